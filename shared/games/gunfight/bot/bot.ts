import type { Bot } from "#shared/engine/game.ts";
import type { Rng } from "#shared/engine/random/rng.ts";
import { chainOf, followOnNeeds, myHand } from "#shared/mechanics/activation/cards/deck.ts";
import { flipsLeft } from "#shared/mechanics/activation/cards/steps.ts";
import type { Moment } from "#shared/mechanics/activation/types.ts";
import { carrierOf } from "../rules/scoring.ts";
import { activation, host } from "../rules/turns.ts";
import { readyPosses } from "../scenario/posses.ts";
import type { Gunfight, GunView, Order } from "../types.ts";

const roundsLeft = ({ scenario, open }: GunView): number => scenario.rounds - open.round;

/** A high card is worth more in the hand: it usually gives the same chain later, and costs a rival his. */
function banks(view: GunView, rng: Rng): boolean {
  const card = view.open.initiative.flipped?.card ?? 0;
  const late = roundsLeft(view) === 0 && flipsLeft(view) < 3;
  if (late || carrierOf(view)?.seat === view.seat) return false;
  return card >= 8 ? rng.chance(0.8) : card === 7 && rng.chance(0.3);
}

/** Keeps its cards until the shooting starts, and then spends good ones on chains that have far to run. */
function interrupts(view: GunView, moment: Moment, rng: Rng): Order | null {
  const chain = chainOf(view.open);
  const hand = myHand(view);
  const card = hand.at(-1);
  if (card === undefined) return null;
  const pressing = roundsLeft(view) === 0 || carrierOf(view)?.seat === chain.seat;
  const promising = moment === "card" ? chain.card >= 6 : chain.seized || (followOnNeeds(chain) ?? 0) >= 8;
  const keen = view.open.round > 1 && promising && rng.chance(card >= 7 ? 0.8 : 0.4);
  return pressing || keen ? { type: "interrupt", card } : null;
}

export const advise: Bot<Gunfight> = (view, step, rng) => {
  switch (step.kind) {
    case "muster":
      return { type: "muster", posse: rng.pick(readyPosses(view.scenario, view.seat)).posse };
    case "card":
      return { type: banks(view, rng) ? "bank" : "use" };
    case "interrupt":
      return interrupts(view, step.moment, rng);
    case "wild":
      return roundsLeft(view) === 0 || host.hasAShot(view) ? { type: "wild" } : null;
    default:
      return activation.advise(view, step, rng);
  }
};
