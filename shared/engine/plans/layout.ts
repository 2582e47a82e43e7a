// Lays a plan out on assumed results. Nothing here has happened, and no real die is touched.

import { decide, type Outcome, runOn } from "../decide.ts";
import type { Game } from "../game.ts";
import { deciders } from "../prompts.ts";
import type { Dice, Throw } from "../random/dice.ts";
import { keyedDice } from "../random/dice.ts";
import { Rng } from "../random/rng.ts";
import { attempt, Refusal } from "../refusal.ts";
import { type Authority, Run } from "../run.ts";
import { flowWith, nthIn, type State, stateWith, viewOf } from "../state.ts";
import type { Rule, Rules } from "../steps.ts";
import type { Seat, Types } from "../types.ts";
import { chooseFromPlan } from "./choose.ts";
import type { Luck, PlanMark, PlanStep } from "./plans.ts";

export interface LaidStep<Step> {
  step: Step;
  marks: readonly PlanMark[];
  /** Why it would be set aside, if the results are as assumed. */
  refusal?: Refusal;
}

export interface Layout<T extends Types, Step> {
  /** The table as the plan assumes it. */
  state: State<T>;
  /** The orders, in the plan's order. */
  steps: LaidStep<Step>[];
  /** The seat has a decision left to plan. */
  open: boolean;
  /** Why the next order would be refused. */
  refusal(order: T["order"]): Refusal | undefined;
}

function facesFor(luck: Luck, { count, sides, needs }: Throw): number[] {
  const lowIsGood = needs !== undefined && "atMost" in needs;
  const [good, bad] = lowIsGood ? [1, sides] : [sides, 1];
  // Half the dice round up and half down, so that 2d6 come to 7.
  const average = (die: number): number => (sides + (die % 2 === 0 ? 2 : 1)) >> 1;
  return Array.from({ length: count }, (_, die) =>
    luck === "average" ? average(die) : { highest: sides, pass: good, fail: bad }[luck],
  );
}

/** Rules that roll again until a tie is broken would never stop on assumed dice, so in the end they get imagined ones. */
const MOST_REPEATS = 40;

const assumedDice =
  <T extends Types>({ plans }: Game<T>): Dice =>
  (wanted) =>
    nthIn(wanted.label) > MOST_REPEATS
      ? keyedDice("plan")(wanted)
      : facesFor(plans?.luck?.(wanted) ?? (wanted.needs ? "fail" : "average"), wanted);

function assumedRules<T extends Types>({ steps, plans }: Game<T>): Rules<T> {
  const rules = Object.entries<Rule<T>>({ ...steps, ...plans?.steps }).map(([kind, rule]) => {
    if (!("take" in rule)) return [kind, rule];
    const take: typeof rule.take = (play, step, order, seat) => {
      if (!plans?.miss?.(play, step, order)) rule.take(play, step, order, seat);
    };
    return [kind, { ...rule, take }];
  });
  return Object.fromEntries(rules);
}

function withAssumedSecrets<T extends Types>(game: Game<T>, state: State<T>, seat: Seat): State<T> {
  const view = viewOf(state, seat);
  const secrets = game.plans?.secrets?.(view) ?? game.secrets?.imagine(view, new Rng("plan"));
  return secrets ? stateWith(state, secrets) : state;
}

function skipToNextGo<T extends Types>(
  game: Game<T>,
  state: State<T>,
  seat: Seat,
  powers: Authority<T>,
): State<T> | undefined {
  const nextGo = game.plans?.nextGo;
  if (!nextGo) return undefined;
  const run = new Run(game, stateWith(state, { flow: flowWith(state.flow, { steps: [] }) }), powers);
  const refusal = attempt(() =>
    run.step(() => {
      run.handover();
      nextGo(run, seat);
    }),
  );
  return refusal instanceof Refusal ? undefined : run.state;
}

/** The plan for a seat's present go, or with `next` for its next one. Nothing, if that go cannot be planned. */
export function layOut<T extends Types, Step extends PlanStep<T>>(
  real: Game<T>,
  start: State<T>,
  seat: Seat,
  plan: readonly Step[],
  next: boolean,
): Layout<T, Step> | undefined {
  const game = { ...real, steps: assumedRules(real) };
  const dice = assumedDice(game);
  const lastGo = start.flow.go.number + (next ? 2 : 0);
  const powers: Authority<T> = { dice: { room: dice, go: () => dice }, answers: () => [], lastGo };
  const known = withAssumedSecrets(game, start, seat);
  const first = next ? skipToNextGo(game, known, seat, powers) : known;
  if (!first) return undefined;

  let { state } = runOn(game, first, powers);
  const isOpen = (): boolean => state.flow.go.number === lastGo && deciders(game, state).includes(seat);
  const play = (order: T["order"]): Outcome<T> | Refusal => decide(game, state, seat, order, powers);
  const laid = new Map<Step, Omit<LaidStep<Step>, "step">>();
  while (isOpen()) {
    const left = plan.filter((step) => !laid.has(step));
    const { refused, played } = chooseFromPlan(game, state, seat, left, play);
    for (const { step, refusal } of refused) laid.set(step, { marks: [], refusal });
    if (!played?.step.order) break;
    const marks = game.plans?.marks?.(viewOf(state, seat), played.step.order, played.result.facts) ?? [];
    laid.set(played.step, { marks });
    state = played.result.state;
  }
  return {
    state,
    steps: plan.flatMap((step) => (step.order ? [{ step, marks: [], ...laid.get(step) }] : [])),
    open: isOpen(),
    refusal(order) {
      const outcome = play(order);
      return outcome instanceof Refusal ? outcome : undefined;
    },
  };
}
