// Planning a go: men obey, shots miss and brawls are drawn.

import { at } from "#shared/engine/lists.ts";
import { arrowAlong, type Plans } from "#shared/engine/plans/plans.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Automatic, StepOf } from "#shared/engine/steps.ts";
import { checkAction, targetOf } from "./rules/actions.ts";
import { pose } from "./rules/control/lapses.ts";
import { figureOf } from "./rules/figures.ts";
import { activation } from "./rules/turns.ts";
import type { Gunfight } from "./types.ts";

const STANCES = { rise: "standing", duck: "ducked", prone: "prone" } as const;

/** Nobody is tested and nobody is hurt, so all that a plan shows of an action is where it takes the man. */
const perform: Automatic<Gunfight, StepOf<Gunfight, "perform">> = {
  run(play, { who }) {
    const man = at(play.open.men, who);
    const action = play.own(man.seat).orders[who];
    const legal = action && checkAction(play, man, action);
    if (!legal || legal instanceof Refusal) return;
    const { type } = legal.action;
    if (legal.path.length > 1)
      play.emit({ type: "moved", who, path: legal.path, gait: type === "run" ? "run" : "walk" });
    if (type === "rise" || type === "duck" || type === "prone") pose(play, who, STANCES[type]);
  },
};

export const plans: Plans<Gunfight> = {
  ...activation.plans,
  steps: { perform },
  marks({ open }, order, facts) {
    if (order.type !== "act") return [];
    const from = at(open.men, order.who).at;
    const moves = facts.flatMap((fact) => (fact.type === "moved" ? arrowAlong(fact.path) : []));
    const target = targetOf(order.action);
    if (target === undefined) return moves;
    return [...moves, { kind: "aim", from: moves[0]?.to ?? from, to: figureOf(open, target).at }];
  },
};
