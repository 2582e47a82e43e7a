import { defenceOf, type Kit } from "#shared/games/town-raid/rules/combat/kit.ts";
import { ATTACKER, type Figure } from "#shared/games/town-raid/types.ts";
import { bowman } from "#web/art/glyphs/arms.ts";
import { axe, crown, pikeman, swordsman, torch } from "#web/art/glyphs/raid.ts";
import type { Look } from "#web/svg-board/base.tsx";
import type { Badge } from "#web/svg-board/figure.tsx";

const WEAPON_GLYPHS = { hand: swordsman, "two-handed": axe, long: pikeman, bow: bowman };

type Soldier = Kit & Pick<Figure, "seat" | "chief" | "torch">;

const armsOf = (figure: Soldier) => (figure.torch ? torch : WEAPON_GLYPHS[figure.weapon]);

export function lookOf(figure: Soldier): Look {
  const glyph = figure.chief ? crown : armsOf(figure);
  return figure.seat === ATTACKER
    ? { colour: "var(--fig-mine)", glyph }
    : { colour: "var(--fig-foe)", glyph, rim: "hex" };
}

/** What the main glyph leaves out: a chief's weapon or a second leader's rank, and any defence. */
export function badgesOf(figure: Soldier): Badge[] {
  const badges: Badge[] = figure.leader > 0 ? [{ content: figure.chief ? armsOf(figure) : crown }] : [];
  const defence = defenceOf(figure);
  return defence > 0 ? [...badges, { content: `${defence}`, colour: "var(--rock-line)" }] : badges;
}

/** "long weapon, heavy armour, shield". */
export function kitWords(kit: Kit): string {
  const weapon = kit.weapon === "bow" ? "bow" : `${kit.weapon === "hand" ? "one-handed" : kit.weapon} weapon`;
  const extras = [kit.armour !== "light" && `${kit.armour} armour`, kit.shield && "shield"];
  return [weapon, ...extras, kit.leader > 0 && `Leader ${kit.leader}`].filter(Boolean).join(", ");
}
