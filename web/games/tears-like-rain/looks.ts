import type { Figure, Kind, Weapon } from "#shared/games/tears-like-rain/types.ts";
import type { Look } from "#web/svg-board/base.tsx";
import { bowman, revolver } from "#web/art/glyphs/arms.ts";
import { elder, rifle, spear, wounded } from "#web/art/glyphs/original.ts";

export const LOOKS: Readonly<Record<Kind | Weapon, Look>> = {
  civilian: { colour: "var(--fig-civilian)", glyph: elder, pale: true },
  warrior: { colour: "var(--fig-warrior)", glyph: spear, pale: true },
  brave: { colour: "var(--fig-brave)", glyph: bowman, rim: "pointed" },
  rifle: { colour: "var(--fig-soldier)", glyph: rifle, rim: "hex" },
  pistol: { colour: "var(--fig-soldier)", glyph: revolver, rim: "hex" },
};

/** A villager whose type has not been rolled yet. */
const UNKNOWN: Look = {
  colour: "var(--fig-animal)",
  glyph: { box: 12, solid: "M6 .8a2.3 2.3 0 1 1 0 4.6A2.3 2.3 0 0 1 6 .8zM2 11c0-3.2 1.6-5 4-5s4 1.8 4 5z" },
};

export function lookOf(figure: Figure): Look {
  if ("weapon" in figure) return LOOKS[figure.weapon];
  if (!figure.kind) return UNKNOWN;
  return figure.status === "wounded" ? { ...LOOKS[figure.kind], glyph: wounded } : LOOKS[figure.kind];
}

/** A figure's id on the board. */
export const keyOf = (figure: Figure): string => `${"weapon" in figure ? "s" : "v"}${figure.id}`;
