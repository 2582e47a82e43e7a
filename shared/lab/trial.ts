import { checkOf, type Fact, isEngineEvent, isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { type Result, type Seat, seatsOf } from "#shared/engine/types.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { messageOf } from "#shared/room/protocol/json.ts";
import { type BotGame, playBotGame } from "./bot-game.ts";

/** A run of bot games. Each game follows from this and its number alone, so any thread can play any of them. */
export interface Plan {
  scenario: object;
  seats: number;
  /** They move round one seat with each game. */
  bots: readonly string[];
  seed: string;
}

export interface Tries {
  tries: number;
  passes: number;
}

/** What is kept of one bot game. */
export interface Trial {
  number: number;
  /** By seat. */
  bots: string[];
  orderOfPlay: readonly Seat[];
  /** `null` if it did not finish, and then `fault` says why. */
  result: Result | null;
  fault?: string;
  orders: number;
  checks: Record<string, Tries>;
  /** The name of every roll that was made, whether or not it could pass or fail. */
  rolled: string[];
  /** How often each of the game's measured events came up. */
  events: Record<string, number>;
  /** Where figures fell. */
  falls: { x: number; y: number }[];
}

function measure(
  game: Game,
  { file, falls }: BotGame,
): Pick<Trial, "checks" | "rolled" | "events" | "falls"> {
  const checks: Trial["checks"] = {};
  const events: Trial["events"] = {};
  const rolled = new Set<string>();
  function count(fact: Fact): void {
    if (isEngineEvent(fact)) {
      if (isRoll(fact)) rolled.add(fact.check);
      const made = checkOf(fact);
      if (!made) return;
      const tally = checks[made.check] ?? { tries: 0, passes: 0 };
      tally.tries++;
      tally.passes += Number(made.passed);
      checks[made.check] = tally;
    } else if (fact.secretTo === undefined && fact.type in game.measures.events) {
      events[fact.type] = (events[fact.type] ?? 0) + 1;
    }
  }
  for (const { facts } of file.entries) facts?.forEach(count);
  return { checks, rolled: [...rolled], events, falls };
}

export interface Played {
  trial: Trial;
  file?: GameFile;
  /** The seat that gave each order. */
  givers?: Seat[];
}

/** Plays one game of a plan, counted from 0. Rules that throw give an unfinished trial and no file. */
export function playTrial(game: Game, plan: Plan, number: number): Played {
  const seats = seatsOf(plan.seats);
  const bots = seats.map((seat) => at(plan.bots, (seat + number) % plan.bots.length));
  try {
    const played = playBotGame(game, plan.scenario, bots, `${plan.seed}/${number}`);
    const { state, orders, file, givers } = played;
    const { result } = state.flow;
    const orderOfPlay = game.measures.orderOfPlay?.(state.open) ?? seats;
    const trial: Trial = { number, bots, orderOfPlay, result, orders, ...measure(game, played) };
    if (!result) trial.fault = `It had not ended after ${orders} orders`;
    return { trial, file, givers };
  } catch (thrown) {
    const nothing = { result: null, orders: 0, checks: {}, rolled: [], events: {}, falls: [] };
    return { trial: { number, bots, orderOfPlay: seats, fault: messageOf(thrown), ...nothing } };
  }
}
