import { type Fact, isRoll } from "./facts.ts";
import type { Game } from "./game.ts";
import { deciders, promptOf, ruleFor, stepOf } from "./prompts.ts";
import { attempt, Refusal } from "./refusal.ts";
import { type Authority, type Hand, Run } from "./run.ts";
import { same } from "./same.ts";
import type { State } from "./state.ts";
import type { Answer, Window } from "./steps.ts";
import type { Seat, Types } from "./types.ts";

/** Why play went no further. At "referee", a phone has met a handover, or a secret or dice that it lacks. */
export type Stop = "prompt" | "window" | "referee" | "end";

export interface Outcome<T extends Types = Types> {
  state: State<T>;
  facts: Fact<T>[];
  stop: Stop;
  /** False if the phone could not even play the order's own step. */
  taken: boolean;
  /** The answers that were acted on. */
  used: readonly Answer<T>[];
  /** Each window that a phone played past, and how many facts came before it. */
  passed: readonly { state: State<T>; count: number }[];
}

/** No run of steps between two prompts is nearly this long. */
const ENDLESS = 10_000;

/** Ends some facts with the change to the stack, so that folding them gives `after`. */
export function withSteps<T extends Types>(facts: Fact<T>[], before: State<T>, after: State<T>): Fact<T>[] {
  const old = before.flow.steps;
  const { steps } = after.flow;
  let keep = 0;
  while (keep < old.length && keep < steps.length && same(old[keep], steps[keep])) keep++;
  if (keep === old.length && keep === steps.length) return facts;
  return [...facts, { type: "$steps", keep, push: steps.slice(keep) }];
}

function resolve<T extends Types>(
  run: Run<T>,
  rule: Window<T, T["step"]>,
  step: T["step"],
  rivals: readonly Seat[],
  given: readonly Answer<T>[],
): void {
  const answers: Answer<T>[] = [];
  for (const seat of rivals) {
    const answer = given.find((other) => other.seat === seat);
    const standing = rule.byPolicy?.(run.open, step, run.policy(seat));
    // A phone that played on assumed the policy, so any other answer is a break in its go.
    if (answer && standing && !same(answer.order, standing)) run.emit({ type: "$reacted", seat });
    if (answer) answers.push(answer);
    else if (standing) answers.push({ seat, order: standing });
  }
  rule.resolve(run, step, answers);
}

function playOn<T extends Types>(
  game: Game<T>,
  start: State<T>,
  powers: Hand | Authority<T>,
  first?: (run: Run<T>) => void,
): Outcome<T> {
  const run = new Run(game, start, powers);
  const lastGo = "seat" in powers ? start.flow.go.number : (powers.lastGo ?? Number.POSITIVE_INFINITY);
  const passed: { state: State<T>; count: number }[] = [];
  const stopAt = (stop: Stop, taken = true): Outcome<T> => {
    const { state, facts, used } = run;
    return { state, facts: withSteps(facts, start, state), stop, taken, used, passed };
  };
  if (first && !run.step(() => first(run))) return stopAt("referee", false);

  for (let steps = 0; steps < ENDLESS; steps++) {
    const { state } = run;
    if (state.flow.result) return stopAt("end");
    if (state.flow.go.number > lastGo) return stopAt("referee");
    const step = stepOf(state);
    if (!step) throw new Error(`${game.name} ran out of steps before its end`);
    const rule = ruleFor(game, step);
    if ("take" in rule) return stopAt("prompt");
    if ("run" in rule) {
      if (!run.step(() => rule.run(run, step))) return stopAt("referee");
      continue;
    }

    const rivals = rule.rivals(state.open, step);
    let given: readonly Answer<T>[] = [];
    if (rivals.length > 0 && "seat" in powers) {
      const mine = state.flow.go.seat === powers.seat && step.rival === undefined;
      if (!mine || rule.stops) return stopAt("referee");
      if (rivals.some((seat) => powers.listeners.includes(seat))) return stopAt("window");
      passed.push({ state, count: run.facts.length });
    } else if (rivals.length > 0 && "answers" in powers) {
      const answers = powers.answers(state, run.used);
      if (answers === "wait") return stopAt("window");
      given = answers;
    }
    if (!run.step(() => resolve(run, rule, step, rivals, given))) return stopAt("referee");
  }
  throw new Error(`${game.name} never reached a prompt`);
}

/** Plays on through all that needs no decision. From a blank state, this sets the game up. */
export const runOn = <T extends Types>(
  game: Game<T>,
  state: State<T>,
  powers: Hand | Authority<T>,
): Outcome<T> => playOn(game, state, powers);

/** Refuses an order, or plays it out as far as these powers reach. Phone and referee both call this. */
export function decide<T extends Types>(
  game: Game<T>,
  state: State<T>,
  seat: Seat,
  order: T["order"],
  powers: Hand | Authority<T>,
): Outcome<T> | Refusal {
  if (state.flow.result) return new Refusal("turn", "The game is over.");
  const prompt = promptOf(game, state);
  if (!prompt || prompt.window || !prompt.seats.includes(seat)) {
    return new Refusal("turn", "It is not your turn to decide.");
  }
  return attempt(() => playOn(game, state, powers, (run) => prompt.rule.take(run, prompt.step, order, seat)));
}

/** Whether a phone's order is past undoing: it rolled, revealed something, or gave play away. */
export function seals<T extends Types>(game: Game<T>, seat: Seat, outcome: Outcome<T>): boolean {
  if (outcome.stop !== "prompt" || outcome.facts.some(isRoll)) return true;
  return !deciders(game, outcome.state).includes(seat);
}
