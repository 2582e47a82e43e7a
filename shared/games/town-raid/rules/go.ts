import { at } from "#shared/engine/lists.ts";
import { enforce, refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import { counted } from "#shared/engine/words.ts";
import type { Raid } from "../types.ts";
import { isAction, refusalOf, ruleOf } from "./actions.ts";
import { goChoices } from "./choices.ts";

export const goRules: Rules<Raid, "act"> = {
  act: {
    who: (_, { seat }) => [seat],
    ask: ({ open }) => `Spend ${counted(open.go?.points ?? 0, "action point")}`,
    choices: (view, { seat }) => goChoices(view, seat),
    take(play, _, order) {
      if (order.type === "finish") return play.emit({ type: "go-ended" });
      if (!isAction(order)) refuse("goes", "Spend a point on one of your figures, or finish the go.");
      enforce(refusalOf(play, order));
      ruleOf(order).take(play, at(play.open.figures, order.figure), order);
    },
  },
};
