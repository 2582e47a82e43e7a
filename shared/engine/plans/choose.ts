import type { Game } from "../game.ts";
import { stepOf } from "../prompts.ts";
import { attempt, Refusal } from "../refusal.ts";
import { type State, viewOf } from "../state.ts";
import type { Seat, Types } from "../types.ts";
import { type PlanStep, promptKeyOf } from "./plans.ts";

export interface Chosen<Step, Played> {
  /** The steps whose turn had come, but which cannot be played. */
  refused: { step: Step; refusal: Refusal }[];
  played?: { step: Step; result: Played; remark?: string };
}

/**
 * Plays the first order of a plan that is legal at a seat's prompt. Orders for other prompts keep their place.
 * The phone lays a plan out with this, and the referee plays it with this.
 */
export function chooseFromPlan<T extends Types, Step extends PlanStep<T>, Played>(
  game: Game<T>,
  state: State<T>,
  seat: Seat,
  plan: readonly Step[],
  play: (order: T["order"], step: Step) => Played | Refusal,
): Chosen<Step, Played> {
  const refused: Chosen<Step, Played>["refused"] = [];
  const prompt = stepOf(state);
  if (!prompt) return { refused };
  const key = promptKeyOf(game, prompt);
  for (const step of plan) {
    const { order, at = key } = step;
    if (order === null || at !== key) continue;
    const fitted = attempt(() =>
      game.plans?.fit ? game.plans.fit(viewOf(state, seat), prompt, order) : { order },
    );
    if (!fitted) continue;
    if (fitted instanceof Refusal) {
      refused.push({ step, refusal: fitted });
      continue;
    }
    const result = play(fitted.order, step);
    if (!(result instanceof Refusal)) return { refused, played: { step, result, remark: fitted.remark } };
    refused.push({ step, refusal: result });
  }
  return { refused };
}
