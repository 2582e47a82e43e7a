import type { Bot, Game } from "../game.ts";
import { choicesOf, promptOf } from "../prompts.ts";
import { Rng } from "../random/rng.ts";
import type { View } from "../state.ts";
import type { Types } from "../types.ts";
import { searchBot } from "./search.ts";

/** How often the random bot takes up a window, of which there may be dozens in a go. */
const MEDDLING = 0.15;

/** Steps for one decision. The full budget takes about a second; the others are for long runs of games. */
export const SEARCH_BUDGETS: Readonly<Record<string, number>> = {
  search: 8000,
  "steady-search": 500,
  "quick-search": 200,
};

export function randomBot<T extends Types>(game: Game<T>): Bot<T> {
  return (view, step, rng) => {
    const prompt = promptOf(game, view);
    if (prompt?.window && !rng.chance(MEDDLING)) return null;
    if (prompt?.window === false && prompt.rule.anyOrder) return prompt.rule.anyOrder(view, step, rng);
    const choices = choicesOf(game, view);
    return choices.length > 0 ? rng.pick(choices).order : null;
  };
}

/** Every bot that can play a game, by name. */
export function botsOf<T extends Types>(game: Game<T>): Readonly<Record<string, Bot<T>>> {
  const random = randomBot(game);
  const easy: Bot<T> = (view, step, rng) => (rng.chance(0.35) ? random : game.advise)(view, step, rng);
  const searches = Object.entries(SEARCH_BUDGETS).map(([name, steps]) => [name, searchBot(game, steps)]);
  return { ...game.bots, ...Object.fromEntries(searches), random, easy, advise: game.advise };
}

/** A bot's random numbers for one decision. They come from public state alone, so they carry no secret. */
export function botRng<T extends Types>({ flow, seat }: View<T>, salt: string | number = ""): Rng {
  return new Rng(`${salt}/${seat}/${flow.go.number}/${flow.rolled.length}/${flow.steps.length}`);
}

/**
 * At a table they vary from game to game, by its seal. They rest on the position alone, so that the same orders,
 * given again after a restore, meet the same replies. `events` counts the public ones, and is left out at a window.
 */
export const botRngAt = (view: View, seal: string, events?: number): Rng =>
  botRng(view, `${seal}/${events ?? ""}`);

/** What the normal bot would do in this seat. */
export function suggest<T extends Types>(game: Game<T>, view: View<T>): T["order"] | null {
  const prompt = promptOf(game, view);
  return prompt?.seats.includes(view.seat) ? game.advise(view, prompt.step, botRng(view)) : null;
}
