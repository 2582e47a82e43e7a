import { type EngineEvent, type Fact, type Frame, isEngineEvent, type Rolled } from "./facts.ts";
import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import { type Audience, leaders, REFEREE, type Result, type Seat, seatsOf, type Types } from "./types.ts";

export interface Go {
  number: number;
  /** `null` between goes, and while everyone decides at once. */
  seat: Seat | null;
  /** It was won by a reaction. */
  seized: boolean;
}

/** The public part of the state that the engine keeps for every game. */
export interface Flow<T extends Types = Types> {
  /** What is left to do, the next step last. */
  steps: readonly Frame<T>[];
  go: Go;
  /** How many reactions have broken into play. An order given before the latest one is stale. */
  breaks: number;
  lastBreaker: Seat | null;
  /** The public rolls of this go, for numbering the next. */
  rolled: readonly string[];
  policies: readonly T["policy"][];
  resigned: readonly Seat[];
  result: Result | null;
}

/** Immutable. On a phone, the secret parts that it was never sent just keep their starting values. */
export interface State<T extends Types = Types> {
  scenario: T["scenario"];
  seats: number;
  open: T["open"];
  own: readonly T["own"][];
  hidden: T["hidden"];
  /** The secret rolls of this go, numbered apart so that public ones betray nothing. */
  rolledSecretly: readonly string[];
  flow: Flow<T>;
}

/** All that one seat may know. */
export interface View<T extends Types = Types> {
  scenario: T["scenario"];
  seats: number;
  seat: Seat;
  open: T["open"];
  own: T["own"];
  flow: Flow<T>;
}

/** All that a question about the table needs. A state, a view and a `Play` are each one. */
export type OpenTable<T extends Types> = Readonly<Pick<State<T>, "scenario" | "open">>;

export function viewOf<T extends Types>(state: State<T>, seat: Seat): View<T> {
  const { scenario, seats, open, flow } = state;
  return { scenario, seats, seat, open, own: state.own[seat], flow };
}

/** The table before anything has happened. It depends on no dice: set-up is the first step. */
export function blankState<T extends Types>(game: Game<T>, scenario: T["scenario"], seats: number): State<T> {
  return {
    scenario,
    seats,
    open: game.blank(scenario, seats),
    own: seatsOf(seats).map(() => game.secrets?.own ?? null),
    hidden: game.secrets?.hidden ?? null,
    rolledSecretly: [],
    flow: {
      steps: [game.firstStep],
      go: { number: 0, seat: null, seized: false },
      breaks: 0,
      lastBreaker: null,
      rolled: [],
      policies: seatsOf(seats).map(() => game.policy?.usual ?? null),
      resigned: [],
      result: null,
    },
  };
}

// These two run for every fact and step, and V8 builds a literal far faster than it spreads an object.
export function stateWith<T extends Types>(state: State<T>, change: Partial<State<T>>): State<T> {
  const { open = state.open, own = state.own, hidden = state.hidden } = change;
  const { rolledSecretly = state.rolledSecretly, flow = state.flow } = change;
  return { scenario: state.scenario, seats: state.seats, open, own, hidden, rolledSecretly, flow };
}

export function flowWith<T extends Types>(flow: Flow<T>, change: Partial<Flow<T>>): Flow<T> {
  const { steps = flow.steps, go = flow.go, breaks = flow.breaks, lastBreaker = flow.lastBreaker } = change;
  const { rolled = flow.rolled, policies = flow.policies, resigned = flow.resigned } = change;
  return { steps, go, breaks, lastBreaker, rolled, policies, resigned, result: change.result ?? flow.result };
}

type Use = Pick<Rolled, "check" | "subject" | "room"> & { secretTo?: Audience };

/** What a roll is for. Rolls are numbered within their use. */
export function useOf({ check, subject, room, secretTo }: Use): string {
  return `${secretTo === undefined ? (room ? "room" : "go") : `secret${secretTo}`}/${check}/${subject}`;
}

export const labelFor = (go: number, use: string, nth: number): string => `${go}/${use}/${nth}`;

export const nthIn = (label: string): number => Number(label.slice(label.lastIndexOf("/") + 1));

/** What the next such roll is keyed by. Other rolls do not move it, so the order of play steers nothing. */
export function labelOf<T extends Types>(state: State<T>, roll: Use): string {
  const use = useOf(roll);
  let nth = 0;
  for (const earlier of roll.secretTo === undefined ? state.flow.rolled : state.rolledSecretly) {
    if (earlier === use) nth++;
  }
  return labelFor(state.flow.go.number, use, nth);
}

/** Whoever resigned cannot win, whatever the bot that played on for them scored. */
function honoured<T extends Types>(state: State<T>, result: Result): Result {
  const { resigned } = state.flow;
  if (!result.winners.some((seat) => resigned.includes(seat))) return result;
  const stayed = seatsOf(state.seats).filter((seat) => !resigned.includes(seat));
  const winners = result.winners.filter((seat) => stayed.includes(seat));
  return { ...result, winners: winners.length > 0 ? winners : leaders(result.scores, stayed) };
}

function evolveFlow<T extends Types>(state: State<T>, event: EngineEvent<T>): Flow<T> {
  const { flow } = state;
  switch (event.type) {
    case "$roll":
      return flowWith(flow, { rolled: [...flow.rolled, useOf(event)] });
    case "$check":
    case "$lent":
    case "$secrets":
      return flow;
    case "$go": {
      const go = { number: flow.go.number + 1, seat: event.seat, seized: event.seized ?? false };
      return flowWith(flow, { go, rolled: [] });
    }
    case "$handover":
      return flowWith(flow, { go: { number: flow.go.number + 1, seat: null, seized: false }, rolled: [] });
    case "$policy":
      return flowWith(flow, { policies: flow.policies.with(event.seat, event.policy) });
    case "$reacted":
      return flowWith(flow, { breaks: flow.breaks + 1, lastBreaker: event.seat });
    case "$steps":
      return flowWith(flow, { steps: [...flow.steps.slice(0, event.keep), ...event.push] });
    case "$resigned":
      return flowWith(flow, { resigned: [...flow.resigned, event.seat] });
    case "$end":
      return flowWith(flow, { result: honoured(state, event.result) });
  }
}

/** Applies one fact. It checks nothing and rolls nothing. */
export function apply<T extends Types>(game: Game<T>, state: State<T>, fact: Fact<T>): State<T> {
  const to = fact.secretTo;
  if (isEngineEvent(fact)) {
    if (to !== undefined) {
      if (fact.type === "$lent") return stateWith(state, { rolledSecretly: [] });
      if (fact.type === "$secrets" && to !== REFEREE)
        return stateWith(state, { own: state.own.with(to, fact.own) });
      if (fact.type !== "$roll") return state;
      return stateWith(state, { rolledSecretly: [...state.rolledSecretly, useOf(fact)] });
    }
    const fresh = fact.type === "$go" || fact.type === "$handover";
    return stateWith(state, {
      flow: evolveFlow(state, fact),
      rolledSecretly: fresh ? [] : state.rolledSecretly,
    });
  }
  if (to === undefined) return stateWith(state, { open: game.evolve(state.open, fact) });
  if (!game.secrets) throw new Error(`${game.name} has no secrets, but "${fact.type}" is one`);
  if (to === REFEREE) return stateWith(state, { hidden: game.secrets.evolveHidden?.(state.hidden, fact) });
  return stateWith(state, { own: state.own.with(to, game.secrets.evolveOwn(at(state.own, to), fact)) });
}

export function fold<T extends Types>(game: Game<T>, state: State<T>, facts: readonly Fact<T>[]): State<T> {
  let folded = state;
  for (const fact of facts) folded = apply(game, folded, fact);
  return folded;
}
