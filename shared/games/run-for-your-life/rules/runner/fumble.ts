import type { Modifier } from "#shared/engine/facts.ts";
import { without } from "#shared/engine/lists.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { type ChasePlay, RUNNER } from "../../types.ts";
import { type Figure, type Profile, profile, wound } from "../figures.ts";
import { jinxable } from "../pursuers/senses.ts";
import { handsFull, type Item } from "./items.ts";

export const SUCCEEDS_ON = 7;

/** What is being tried. A fast swim is none of these. */
interface Feat {
  throwing?: Item;
  /** A climb, or a jump of so many inches. */
  leap?: number;
}

function fumbleModifiers(man: Profile, { throwing, leap }: Feat): Modifier[] {
  // A pursuer's knife stays in his belt while he has a longer weapon.
  const held = man.name === "runner" || !throwing ? man.kit : without(man.kit, "knife");
  return modifiers(
    ["A run at it", 2, man.running && leap !== undefined],
    ["Throwing on the run", -2, man.running && throwing !== undefined],
    ["Hands full", -handsFull(throwing ? without(held, throwing) : held)],
    ["Wounds", -man.wounds],
    ["Inches jumped", -(leap ?? 0)],
    ["Wet", -1, man.wet],
    ["Exhausted or dehydrated", -2 * man.weary],
  );
}

export const fumbleChance = (man: Profile, feat: Feat): number =>
  chanceOfAtLeast(SUCCEEDS_ON - bonusOf(fumbleModifiers(man, feat)), 2);

/** Gives the score. Failing costs points from the next move, and a score below nothing wounds as well. */
export function fumbleScore(play: ChasePlay, figure: Figure, feat: Feat): number {
  const man = profile(play, figure);
  if (!man) return 0;
  const { id } = figure;
  const his = figure.kind === "runner";
  const test = {
    check: "fumble",
    subject: man.name,
    dice: 2,
    needs: { atLeast: SUCCEEDS_ON },
    modifiers: fumbleModifiers(man, feat),
    ...(his && { secretTo: RUNNER }),
  };
  const { passed, total } = !his && feat.throwing ? jinxable(play, id, "spear", test) : play.test(test);
  if (passed) return total;
  if (his) play.tell(RUNNER, { type: "fumbled" });
  else play.emit({ type: "stumbled", id });
  if (total < 0) wound(play, figure, "fumble");
  return total;
}

export function fumble(play: ChasePlay, figure: Figure, feat: Feat): "made" | "failed" | "hurt" {
  const score = fumbleScore(play, figure, feat);
  return score >= SUCCEEDS_ON ? "made" : score < 0 ? "hurt" : "failed";
}
