// A game between bots, played on the bare engine. A referee would make the same game of it, at twice the cost.

import { botRngAt, botsOf } from "#shared/engine/bots/bots.ts";
import { decide, type Outcome, runOn } from "#shared/engine/decide.ts";
import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import { choicesFor, deciders, promptOf } from "#shared/engine/prompts.ts";
import { diceBox, sealOf, secretFromSeed } from "#shared/engine/random/dice.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Authority } from "#shared/engine/run.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { blankState, type State, viewOf } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import { type GameFile, makeGameFile } from "#shared/room/files/game-file.ts";
import { HOST, type Place } from "#shared/room/protocol/entry.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { placeFor } from "#shared/room/referee/seating.ts";
import { isCounted } from "#shared/room/state/fold.ts";
import { BLANK_ROOM } from "#shared/room/state/room-state.ts";
import type { Point } from "#shared/space/point.ts";

export interface BotGame {
  file: GameFile;
  state: State;
  orders: number;
  /** The seat that gave each order. */
  givers: Seat[];
  /** Where figures fell. */
  falls: Point[];
}

/** A playtest plays thousands of games of one scenario. */
const checkedOnce = memoBy((scenario: object, _key: string, game: Game, seats: number) =>
  checkScenario(game, scenario, seats),
);

/** Plays one whole game, with a bot in each seat. The same seed gives the same game. */
export function playBotGame(game: Game, scenario: object, bots: readonly string[], seed: string): BotGame {
  const checked = checkedOnce(scenario, `${game.id}/${bots.length}`, game, bots.length);
  if (!checked.ok) throw new Error(at(checked.problems, 0).text);
  const places: Place[] = [];
  for (const bot of bots) places.push(placeFor(game, { kind: "bot", bot }, HOST, places));
  const secret = secretFromSeed(seed);
  const [seal, known] = [sealOf(secret), botsOf(game)];

  function ask(state: State, seat: Seat, events?: number): Types["order"] | null {
    const [view, step] = [viewOf(state, seat), state.flow.steps.at(-1)];
    const bot = known[at(bots, seat)] ?? game.advise;
    return step ? bot(view, step, botRngAt(view, seal, events)) : null;
  }
  const authority: Authority = {
    dice: diceBox(secret),
    answers(state) {
      const answers = [];
      for (const seat of promptOf(game, state)?.seats ?? []) {
        const order = ask(state, seat);
        if (order) answers.push({ seat, order });
      }
      return answers;
    },
  };

  // Falls are noted as each event is first applied, so that no game need be folded again to find them.
  const falls: Point[] = [];
  const watched: Game = {
    ...game,
    evolve(open, event) {
      const fell = game.measures.fell(event, open);
      if (fell) falls.push({ x: fell.x, y: fell.y });
      return game.evolve(open, event);
    },
  };
  function tryOrder(state: State, seat: Seat, order: Types["order"] | null): Outcome | undefined {
    const fallen = falls.length;
    const outcome = order && decide(watched, state, seat, order, authority);
    if (outcome && !(outcome instanceof Refusal)) return outcome;
    falls.length = fallen;
    return undefined;
  }
  const givers: Seat[] = [];
  /** A bot whose own order is refused gives the first on offer that is not. */
  function playOrder(state: State, events: number): Outcome {
    const [seat] = deciders(game, state);
    if (seat === undefined) throw new Error("Play waits for nobody");
    givers.push(seat);
    const own = tryOrder(state, seat, ask(state, seat, events));
    if (own) return own;
    for (const { order } of choicesFor(game, state, seat)) {
      const other = tryOrder(state, seat, order);
      if (other) return other;
    }
    throw new Error("No legal order was on offer");
  }

  let { state, facts } = runOn(watched, blankState(game, checked.scenario, bots.length), authority);
  const entries: { at: number; facts: Fact[] }[] = [{ at: 0, facts }];
  for (let events = 0; !state.flow.result && entries.length < LIMITS.entries; ) {
    for (const fact of facts) if (isCounted(fact)) events++;
    ({ state, facts } = playOrder(state, events));
    if (facts.length > 0) entries.push({ at: 0, facts });
  }
  const file = makeGameFile(game, { ...BLANK_ROOM, places, state, seal, secret }, entries, true);
  // Every entry is a bot's order, but for the set-up.
  return { file, state, falls, givers, orders: entries.length - 1 };
}
