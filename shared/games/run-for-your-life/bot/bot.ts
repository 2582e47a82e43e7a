import type { Bot } from "#shared/engine/game.ts";
import type { Rng } from "#shared/engine/random/rng.ts";
import { endOf } from "#shared/space/path.ts";
import { clampToTable, INCH, within } from "#shared/space/point.ts";
import { effectOf } from "../rules/cards.ts";
import type { Order } from "../rules/orders.ts";
import { planFor } from "../rules/pursuers/automaton.ts";
import { SEARCH_RANGE } from "../rules/pursuers/senses.ts";
import { gaitsOf, pointsLeft } from "../rules/runner/gaits.ts";
import { isAiling } from "../rules/runner/jobs.ts";
import { planMove } from "../rules/runner/movement.ts";
import { worksOf } from "../rules/runner/tasks.ts";
import { FAR_BANK, landOf } from "../rules/terrain.ts";
import type { Chase, Open, Situation } from "../types.ts";
import { errandOf } from "./errands.ts";
import { optionsOf } from "./options.ts";
import { outlookOf, worthOf } from "./outlook.ts";

const END: Order = { type: "end" };

/** A pursuers' seat is played as the solo game plays it, but on the bot's own dice. */
function hunt(open: Open, id: number, rng: Rng): Order {
  const { pace, aim } = planFor(open, id, () => rng.between(1, 6));
  return {
    type: "pursue",
    pace,
    aim: typeof aim === "object" ? clampToTable(aim, open.size) : aim,
    shouts: true,
  };
}

function cardToPlay({ open, own }: Situation): Order | undefined {
  for (const card of own.held) {
    const effect = effectOf(card);
    if (effect === "reroll") return { type: "card", card, jinx: own.hidden ? "search" : "trail" };
    const wanted = effect === "refresh" ? isAiling(own) : open.quarry !== null && !own.move.halted;
    if (wanted) return { type: "card", card, jinx: null };
  }
  return undefined;
}

/** Weighs each move by who would see it, what tracks it would leave, and who could then outrun him. */
function careful(situation: Situation): Order {
  const { own } = situation;
  const errand = cardToPlay(situation) ?? errandOf(situation);
  if (errand) return errand;

  const outlook = outlookOf(situation);
  const [option] = pointsLeft(own) >= INCH ? optionsOf(situation, outlook) : [];
  const tracks = own.tracks.some((track) => within(endOf(track), own.at, SEARCH_RANGE));
  const staying = (hidden: boolean): number => worthOf(outlook, { at: own.at, hidden, tracks, passed: [] });
  const moving = option?.worth ?? 0;
  if (!own.hidden && staying(true) > Math.max(moving, staying(false))) {
    const hide = worksOf(situation).find((work) => work.task.kind === "hide");
    if (hide) return { type: "task", task: hide.task };
  }
  return option && moving >= staying(own.hidden) ? option.order : END;
}

export const advise: Bot<Chase> = (view, step, rng) =>
  step.kind === "command" ? hunt(view.open, step.id, rng) : careful(view);

/** Flat out for the far bank by the shortest way, whoever is watching. */
export const straight: Bot<Chase> = (view, step, rng) => {
  if (step.kind === "command") return hunt(view.open, step.id, rng);
  const { own } = view;
  const land = landOf(view.open);
  const [gait] = gaitsOf(land, own);
  const path = gait && planMove(land, own, gait, { x: own.at.x, y: FAR_BANK / 2 })?.path;
  return gait && path ? { type: "move", gait, path, after: "end" } : END;
};
