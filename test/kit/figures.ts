// The figures of docs/playtests.md. A run is some bot games, and each of its figures is a share with a wanted range.
import { sum } from "#shared/engine/lists.ts";
import { HUNTINGS } from "#shared/games/huntings.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { intervalOf } from "#shared/lab/statistics.ts";

export const FULL_RUN = 2000;

export const winOf =
  (seat) =>
  ({ result: { winners } }) =>
    winners.includes(seat) ? 1 / winners.length : 0;

/** The share of the wins of the run's first bot, which moves round one seat with each game. */
export const firstBotWins = (played) => winOf(played.firstBot)(played);

/** Whether any fact of a game is of this type, and passes this test. */
export const comesUp =
  (type, passes = () => true) =>
  ({ facts }) =>
    facts.some((fact) => fact.type === type && passes(fact));

/**
 * Plays the games of `playtest --seed 1`, in which a bot may also be one of the hunt's styles. A figure is
 * `[measure, least, most]`, and its measure gives a game's share, or `undefined` where that game does not count.
 */
export function figuresOf({ game, scenario = {}, bots = ["advise"], players, figures }, games) {
  const styled = { ...game, bots: { ...game.bots, ...HUNTINGS[game.id].styles } };
  const rows = Array.from({ length: games }, (_, number) => {
    const seated = Array.from({ length: players }, (_, seat) => bots[(seat + number) % bots.length]);
    const { file, state } = playBotGame(styled, scenario, seated, `1/${number}`);
    const { open, flow } = state;
    if (!flow.result) throw new Error(`Game ${number} did not end`);
    const facts = file.entries.flatMap((entry) => entry.facts);
    const played = {
      facts,
      open,
      scenario: state.scenario,
      result: flow.result,
      firstBot: seated.indexOf(bots[0]),
    };
    return Object.values(figures).map(([measure]) => measure(played));
  });
  return Object.entries(figures).map(([name, [, least = 0, most = 1]], column) => {
    const counted = rows.flatMap((row) => row[column] ?? []).map(Number);
    const interval = intervalOf(sum(counted), counted.length);
    return { name, share: sum(counted) / counted.length, interval, least, most };
  });
}
