import * as v from "valibot";
import { type EngineEvent, type Fact, isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { type Parsed, parseValue } from "#shared/engine/parse.ts";
import { choicesOf, promptOf, ruleFor } from "#shared/engine/prompts.ts";
import { MOST_DICE, MOST_SIDES } from "#shared/engine/random/dice.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { apply, blankState, type State, viewOf } from "#shared/engine/state.ts";
import { REFEREE, seatsOf } from "#shared/engine/types.ts";
import { messageOf } from "../protocol/json.ts";
import { LIMITS } from "../protocol/limits.ts";
import { Count } from "../protocol/rows.ts";

/** More steps on the stack, or rolls in one go, than any game has. Each one makes the next dearer. */
const PILE = 5000;

const upTo = (most: number, least = 0): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

type Schemas = Readonly<Record<EngineEvent["type"], v.GenericSchema>>;

/** The shape of each of the engine's own events. A game's events are judged by whether they fold. */
function engineSchemas(game: Game, seats: number): Schemas {
  const seat = upTo(seats - 1);
  const yes = v.optional(v.literal(true));
  const amounts = v.optional(listOf(v.tuple([v.string(), v.number()]), PILE));
  const frame = v.looseObject({ kind: v.string(), rival: v.optional(seat) });
  // A stored chase for one that was resigned has the pursuers' score too.
  const scores = v.pipe(listOf(v.number(), Math.max(seats, 2)), v.minLength(seats));
  return {
    $roll: v.object({
      check: v.string(),
      subject: v.union([v.string(), v.number()]),
      sides: upTo(MOST_SIDES, 1),
      faces: listOf(Count, MOST_DICE),
      room: yes,
      pick: yes,
      needs: v.optional(
        v.union([v.strictObject({ atLeast: v.number() }), v.strictObject({ atMost: v.number() })]),
      ),
      reckoning: amounts,
      modifiers: amounts,
      passed: v.optional(v.boolean()),
    }),
    $check: v.object({ check: v.string(), passed: v.boolean() }),
    $go: v.object({ seat, seized: yes }),
    $handover: v.object({}),
    $policy: v.object({ seat, policy: game.policy?.schema ?? v.null() }),
    $reacted: v.object({ seat }),
    $steps: v.object({ keep: Count, push: listOf(frame, PILE) }),
    $resigned: v.object({ seat }),
    $lent: v.object({}),
    $secrets: v.object({ own: v.unknown(), secretTo: seat }),
    $end: v.object({ result: v.object({ winners: listOf(seat, seats), scores, ending: v.string() }) }),
  };
}

function holdsHugeNumber(value: unknown): boolean {
  if (typeof value === "number") return !(Math.abs(value) <= LIMITS.historyNumber);
  if (typeof value !== "object" || value === null) return false;
  // A seed is only ever hashed, so it may be of any size.
  return Object.entries(value).some(([key, inner]) => key !== "seed" && holdsHugeNumber(inner));
}

function applyChecked(game: Game, schemas: Schemas, state: State, fact: Fact): State {
  const { secretTo = REFEREE } = fact;
  if (!(Number.isInteger(secretTo) && secretTo >= REFEREE && secretTo < state.seats)) {
    throw new Error("it is secret to a seat that is not there");
  }
  if (state.flow.result && fact.type !== "$steps") throw new Error("it comes after the end of the game");
  if (isEngineEvent(fact)) {
    if (!Object.hasOwn(schemas, fact.type)) throw new Error("there is no such event");
    const parsed = parseValue(schemas[fact.type], fact);
    if (!parsed.ok) throw new Error(parsed.why);
  }
  if (fact.type !== "$roll" && holdsHugeNumber(fact)) {
    throw new Error(`it holds a number beyond ${LIMITS.historyNumber}`);
  }
  const next = apply(game, state, fact);
  if (next.open === undefined) throw new Error("there is no such event");
  const { steps, rolled, resigned } = next.flow;
  if (Math.max(steps.length, rolled.length, next.rolledSecretly.length) > PILE) {
    throw new Error(`it piles up more than ${PILE} steps or rolls`);
  }
  if (new Set(resigned).size < resigned.length) throw new Error("that seat had already resigned");
  return next;
}

/** Folds facts that nobody vouches for, entry by entry, or says which one does not fit. */
export function foldHistory(
  game: Game,
  scenario: unknown,
  seats: number,
  history: readonly (readonly Fact[])[],
): Parsed<State> {
  if (history.reduce((count, facts) => count + facts.length, 0) > LIMITS.history) {
    return { ok: false, why: `it has more than ${LIMITS.history} events, which is the limit` };
  }
  const schemas = engineSchemas(game, seats);
  let number = 0;
  try {
    let state = blankState(game, scenario, seats);
    for (const facts of history) {
      if (JSON.stringify(facts).length > LIMITS.historyEntry) {
        return { ok: false, why: `one of its entries is over ${LIMITS.historyEntry / 1024} KB` };
      }
      for (const fact of facts) {
        number++;
        state = applyChecked(game, schemas, state, fact);
      }
    }
    return { ok: true, value: state };
  } catch (thrown) {
    const cause = messageOf(thrown).slice(0, 200);
    return { ok: false, why: `event ${number} does not fit the rules of ${game.name} (${cause})` };
  }
}

/** Why play cannot go on from a state that was folded from such facts, if it cannot. */
export function hitchIn(game: Game, state: State): string | undefined {
  try {
    for (const step of state.flow.steps) ruleFor(game, step);
    const prompt = promptOf(game, state);
    if (!prompt || prompt.window) return undefined;
    const seats = seatsOf(state.seats);
    const playable = (seat: number): boolean =>
      seats.includes(seat) && choicesOf(game, viewOf(state, seat)).length > 0;
    return prompt.seats.length > 0 && prompt.seats.every(playable) ? undefined : "nobody has a legal order";
  } catch (thrown) {
    return `its last position does not fit the rules (${messageOf(thrown).slice(0, 200)})`;
  }
}
