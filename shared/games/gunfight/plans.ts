// Planning a go: the card is the highest, men obey, shots miss, brawls are drawn and the chain goes on.

import { isEngineEvent } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import type { PlanMark, Plans } from "#shared/engine/plans/plans.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import type { Automatic, StepOf } from "#shared/engine/steps.ts";
import { RANKS } from "#shared/mechanics/card-initiative.ts";
import { endOf } from "#shared/space/path.ts";
import { planOf, targetOf } from "./rules/actions.ts";
import { fated } from "./rules/activation/fate.ts";
import { pose } from "./rules/control/lapses.ts";
import { figureOf, findFigure, isUp, posseOf } from "./rules/figures.ts";
import { orderInWords } from "./text/words.ts";
import type { Gunfight } from "./types.ts";

const WORDS: Readonly<Record<string, string>> = {
  use: "Use the card",
  bank: "Bank the card",
  stop: "Stop there",
};
const STANCES = { rise: "standing", duck: "ducked", prone: "prone" } as const;

/** Nobody is tested and nobody is hurt, so all that a plan shows of an action is where it takes the man. */
const perform: Automatic<Gunfight, StepOf<Gunfight, "perform">> = {
  run(play, { who }) {
    const man = at(play.open.men, who);
    const action = play.own(man.seat).orders[who];
    const plan = action && planOf(play, man, action);
    if (!plan || plan instanceof Refusal) return;
    const { type } = plan.action;
    if (plan.path.length > 1)
      play.emit({ type: "moved", who, path: plan.path, gait: type === "run" ? "run" : "walk" });
    if (type === "rise" || type === "duck" || type === "prone") pose(play, who, STANCES[type]);
  },
};

export const plans: Plans<Gunfight> = {
  luck: () => "pass",
  steps: { perform },
  nextGo(play, seat) {
    const men = posseOf(play.open, seat).filter(isUp);
    const { activation } = play.scenario;
    if (men.length === 0 || activation === "written") refuse("cards", "There is no go to plan.");
    play.beginGo(seat);
    if (activation === "cards") {
      play.emit({ type: "card-flipped", seat, card: Math.max(...RANKS) });
      return play.next({ kind: "card" });
    }
    // Nobody knows whose card will come, so the plan holds an order for each man.
    play.next(...men.map(({ id }) => ({ kind: "fate-act" as const, seat, unit: id })), { kind: "end-go" });
  },
  fit({ open }, step, order) {
    const another =
      step.kind === "fate-act" &&
      order.type === "act" &&
      !fated(open, step).some(({ id }) => id === order.who);
    return another ? undefined : { order };
  },
  unreached(_view, { at: key }, facts) {
    if (key === "fate-act") return new Refusal("fate", "Another man's card came up.");
    if (key === "card") return new Refusal("cards", "Your hand was full, so the card had to be used.");
    return facts.some(({ type }) => type === "chain-ended")
      ? new Refusal("cards", "The chain ended first.")
      : undefined;
  },
  describe(view, { order }) {
    if (order.type !== "act") return WORDS[order.type] ?? "Hand in";
    const [man, target] = [view.open.men[order.who], targetOf(order.action)];
    const known = man && (target === undefined || findFigure(view.open, target));
    return known ? orderInWords(view, man, order.action) : "Give an order";
  },
  marks({ open }, order, facts) {
    if (order.type !== "act") return [];
    const from = at(open.men, order.who).at;
    const moves = facts.flatMap((fact): PlanMark[] =>
      !isEngineEvent(fact) && fact.type === "moved" ? [{ kind: "move", from, to: endOf(fact.path) }] : [],
    );
    const target = targetOf(order.action);
    if (target === undefined) return moves;
    return [...moves, { kind: "aim", from: moves[0]?.to ?? from, to: figureOf(open, target).at }];
  },
};
