import type { Badge, GlyphName, Look } from "#shared/skirmish/looks.ts";
import { defenceOf, type Kit } from "../rules/combat/kit.ts";
import { ATTACKER, type Figure } from "../types.ts";

const WEAPON_GLYPHS = { hand: "swordsman", "two-handed": "axe", long: "pikeman", bow: "bowman" } as const;

type Soldier = Kit & Pick<Figure, "seat" | "chief" | "torch">;

const armsOf = (figure: Soldier): GlyphName => (figure.torch ? "torch" : WEAPON_GLYPHS[figure.weapon]);

export const sideLook = (seat: number, glyph: GlyphName): Look =>
  seat === ATTACKER ? { colour: "fig-mine", glyph } : { colour: "fig-foe", glyph, rim: "hex" };

export function lookOf(figure: Soldier): Look {
  return sideLook(figure.seat, figure.chief ? "crown" : armsOf(figure));
}

/** What the main glyph leaves out: a chief's weapon or a second leader's rank, and any defence. */
export function badgesOf(figure: Soldier): Badge[] {
  const badges: Badge[] = figure.leader > 0 ? [{ glyph: figure.chief ? armsOf(figure) : "crown" }] : [];
  const defence = defenceOf(figure);
  return defence > 0 ? [...badges, { text: `${defence}`, colour: "rock-line" }] : badges;
}
