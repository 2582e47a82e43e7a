import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import type { Man, Weapon } from "#shared/games/gunfight/types.ts";
import type { Grade } from "#shared/mechanics/control/ratings.ts";
import type { Glyph } from "#web/art/glyph.tsx";
import { revolver } from "#web/art/glyphs/arms.ts";
import { rifle } from "#web/art/glyphs/original.ts";
import { bandit, bystander, hat, shotgun, star } from "#web/art/glyphs/western.ts";
import type { Look } from "#web/svg-board/base.tsx";
import type { CardFace, CardSuit } from "#web/ui/playing-card.tsx";
import { seatColour } from "#web/ui/seat-badge.tsx";

const GUNS: Readonly<Record<Weapon, Glyph>> = { pistol: revolver, rifle, shotgun };
const LEADERS = [star, bandit, hat, bandit];
const RIVAL_RIMS = ["hex", "pointed", "square"] as const;
const SUITS: readonly CardSuit[] = ["spades", "hearts", "clubs", "diamonds"];

export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  pro: "Pro",
  average: "Average",
  novice: "Novice",
};

export const BYSTANDER: Look = { colour: "var(--fig-civilian)", glyph: bystander, pale: true };

/** A man shows his gun, save that a leader with a pistol shows his posse's emblem. Each rival has his own rim. */
export const lookOf = (
  { seat, slot, weapon }: Pick<Man, "seat" | "slot" | "weapon">,
  eyes: Seat | null,
): Look => ({
  colour: seatColour(seat),
  glyph: slot === 0 && weapon === "pistol" ? at(LEADERS, seat) : GUNS[weapon],
  rim: seat === (eyes ?? 0) ? "round" : at(RIVAL_RIMS, seat > (eyes ?? 0) ? seat - 1 : seat),
});

export const faceOf = (seat: Seat, rank: number): CardFace => ({ rank, suit: at(SUITS, seat) });

const STANCES = { standing: "", ducked: "ducking", prone: "prone", down: "down", out: "dead" };

/** What anyone can see of a man. */
export function outwardly({ stance, weapon, gun, shots, hits }: Man): string {
  const arm = gun === "ready" ? `${weapon}, ${counted(shots, "shot")}` : `${weapon} ${gun}`;
  const hurt = hits.length > 0 ? `hit in the ${[...new Set(hits)].join(" and ")}` : "";
  return [STANCES[stance], stance === "out" ? "" : arm, hurt].filter(Boolean).join(", ");
}
