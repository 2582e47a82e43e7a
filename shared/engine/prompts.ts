import type { Frame } from "./facts.ts";
import type { Game } from "./game.ts";
import { type State, type View, viewOf } from "./state.ts";
import type { Decision, Rule, Window } from "./steps.ts";
import type { Choice, Seat, Types } from "./types.ts";

export function ruleFor<T extends Types>(game: Game<T>, step: T["step"]): Rule<T> {
  const rules = game.steps as Partial<Record<string, Rule<T>>>;
  const rule = Object.hasOwn(rules, step.kind) ? rules[step.kind] : undefined;
  if (!rule) throw new Error(`${game.name} has no rule for the step "${step.kind}"`);
  return rule;
}

/** The step that play is waiting at. */
export const stepOf = <T extends Types>({ flow }: Pick<State<T>, "flow">): Frame<T> | undefined =>
  flow.result ? undefined : flow.steps.at(-1);

/** What the table is waiting for. */
export type Prompt<T extends Types = Types> = { step: Frame<T>; seats: readonly Seat[] } & (
  | { window: false; rule: Decision<T, T["step"]> }
  | { window: true; rule: Window<T, T["step"]> }
);

/** Nothing, if the game is over, or if this is a phone that has stopped short of the next prompt. */
export function promptOf<T extends Types>(
  game: Game<T>,
  state: Pick<State<T>, "open" | "flow">,
): Prompt<T> | undefined {
  const step = stepOf(state);
  if (!step) return undefined;
  const rule = ruleFor(game, step);
  if ("take" in rule) return { step, rule, window: false, seats: rule.who(state.open, step) };
  if ("resolve" in rule) return { step, rule, window: true, seats: rule.rivals(state.open, step) };
  return undefined;
}

/** The seats that owe an order. */
export function deciders<T extends Types>(game: Game<T>, state: State<T>): readonly Seat[] {
  const prompt = promptOf(game, state);
  return prompt && !prompt.window ? prompt.seats : [];
}

export function choicesOf<T extends Types>(
  game: Game<T>,
  view: View<T>,
  names?: readonly string[],
): Choice<T>[] {
  const prompt = promptOf(game, view);
  return prompt?.seats.includes(view.seat) ? prompt.rule.choices(view, prompt.step, names) : [];
}

export const choicesFor = <T extends Types>(game: Game<T>, state: State<T>, seat: Seat): Choice<T>[] =>
  choicesOf(game, viewOf(state, seat));
