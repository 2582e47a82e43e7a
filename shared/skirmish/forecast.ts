// What an order would do, found by playing it on the rules themselves.

import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { promptOf, ruleFor, stepOf } from "#shared/engine/prompts.ts";
import { type Dice, imaginedDice } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import { Run } from "#shared/engine/run.ts";
import { type State, type View, viewOf } from "#shared/engine/state.ts";
import { seatsOf, type Types } from "#shared/engine/types.ts";
import { Chance, type Happens, type Trial } from "./chance.ts";
import { outcomesOf, type Weighted } from "./outcomes.ts";

/** A view as it might be. With a `step`, a trial plays that step and what it sets going, and nothing after. */
export function supposing<T extends Types>(
  view: View<T>,
  { step, ...change }: { step?: T["step"]; open?: T["open"]; own?: T["own"] },
): View<T> {
  return { ...view, ...change, flow: step ? { ...view.flow, steps: [step] } : view.flow };
}

/** The state as this seat's phone has it. */
function stateOf<T extends Types>(game: Game<T>, view: View<T>): State<T> {
  const { scenario, seats, open, flow } = view;
  const own = seatsOf(seats).map((seat) => (seat === view.seat ? view.own : game.secrets?.own));
  return { scenario, seats, open, flow, own, hidden: game.secrets?.hidden ?? null, rolledSecretly: [] };
}

/** Why an order would be refused at a view's decision. Only its own step is played, on imagined dice. */
export function refusalOf<T extends Types>(
  game: Game<T>,
  view: View<T>,
  order: T["order"],
): Refusal | undefined {
  const prompt = promptOf(game, view);
  if (!prompt || prompt.window) return undefined;
  const run = new Run(game, stateOf(game, view), { seat: view.seat, dice: imaginedDice(0), listeners: [] });
  const taken = attempt(() => run.step(() => prompt.rule.take(run, prompt.step, order, view.seat)));
  return taken instanceof Refusal ? taken : undefined;
}

function playOut<T extends Types>(game: Game<T>, run: Run<T>, trial: Trial<T>): void {
  for (let first = true; ; first = false) {
    const { state } = run;
    const step = stepOf(state);
    if (!step || (!first && trial.until?.includes(step.kind))) return;
    const rule = ruleFor(game, step);
    const given = first ? trial.order : undefined;
    if ("run" in rule) run.step(() => rule.run(run, step));
    else if ("resolve" in rule) {
      const answers = rule.rivals(state.open, step).flatMap((seat) => {
        const order =
          (seat === trial.view.seat && given) || rule.byPolicy?.(state.open, step, run.policy(seat));
        return order ? [{ seat, order }] : [];
      });
      run.step(() => rule.resolve(run, step, answers));
    } else {
      const seat = given ? trial.view.seat : at(rule.who(state.open, step), 0);
      const order = given ?? trial.answer?.(viewOf(state, seat), step);
      if (!order) return;
      run.step(() => rule.take(run, step, order, seat));
    }
  }
}

export interface Played<T extends Types> {
  facts: readonly Fact<T>[];
  state: State<T>;
}

/** Secrets that the view lacks are imagined, once. */
const startOf = <T extends Types>(game: Game<T>, { view }: Trial<T>): State<T> => ({
  ...stateOf(game, view),
  ...game.secrets?.imagine(view, new Rng("odds")),
});

/** The one way that a trial goes if every die shows 1, which passes any test of rolling under. */
export function factsIfLowest<T extends Types>(game: Game<T>, trial: Trial<T>): readonly Fact<T>[] {
  const dice: Dice = ({ count }) => Array.from({ length: count }, () => 1);
  const run = new Run(game, startOf(game, trial), {
    dice: { go: () => dice, room: dice },
    answers: () => [],
  });
  playOut(game, run, trial);
  return run.facts;
}

/** Every way that a trial could go. */
export function outcomesOfTrial<T extends Types>(game: Game<T>, trial: Trial<T>): Weighted<Played<T>>[] {
  return outcomesOf(game, startOf(game, trial), (run): Played<T> => {
    playOut(game, run, trial);
    return run;
  });
}

/** Gives the chance of anything that a trial may lead to. However many are asked for, it is played out once. */
export function forecast<T extends Types>(
  game: Game<T>,
  trial: Trial<T>,
  playAll = outcomesOfTrial<T>,
): (happens: Happens<T>) => Chance {
  let outcomes: Weighted<Played<T>>[] | undefined;
  return (happens) =>
    Chance.of(trial, happens, () => {
      outcomes ??= playAll(game, trial);
      return sum(outcomes.map(({ chance, result }) => (happens(result.facts, result.state) ? chance : 0)));
    });
}

/** A fact of this type comes up, with these values if any are given. */
export function fact<T extends Types>(
  type: Fact<T>["type"],
  values: Readonly<Record<string, string | number | boolean>> = {},
): Happens<T> {
  const wanted = Object.entries(values);
  const matches = (one: Fact<T>): boolean =>
    one.type === type && wanted.every(([key, value]) => Reflect.get(one, key) === value);
  return (facts) => facts.some(matches);
}

export function not<T extends Types>(happens: Happens<T>): Happens<T> {
  return (facts, state) => !happens(facts, state);
}
