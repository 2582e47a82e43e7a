// Planning a go: figures obey, and every attack comes to nothing.
import { arrowAlong, type Plans } from "#shared/engine/plans/plans.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { checkAction } from "./rules/actions.ts";
import { figureOf } from "./rules/figures.ts";
import { activation } from "./rules/turns.ts";
import type { Skirmish } from "./types.ts";

export const plans: Plans<Skirmish> = {
  ...activation.plans,
  steps: {
    perform: {
      run(play, { who }) {
        const figure = figureOf(play, who);
        const action = play.own(figure.seat).orders[who];
        const path = action && checkAction(play, figure, action);
        if (path && !(path instanceof Refusal) && path.length > 1) play.emit({ type: "moved", who, path });
      },
    },
  },
  describe(view, planned) {
    const words = { deploy: "Place your figures", report: "Report what happened" };
    const { type } = planned.order;
    return type === "deploy" || type === "report"
      ? words[type]
      : (activation.plans.describe?.(view, planned) ?? "");
  },
  marks(view, order, facts) {
    if (order.type !== "act") return [];
    const moves = facts.flatMap((fact) => (fact.type === "moved" ? arrowAlong(fact.path) : []));
    const from = moves[0]?.to ?? figureOf(view, order.who).at;
    return "target" in order.action
      ? [...moves, { kind: "aim", from, to: figureOf(view, order.action.target).at }]
      : moves;
  },
};
