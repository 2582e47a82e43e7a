import { GAMES } from "#shared/games/list.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { historyOf } from "#shared/room/files/game-file.ts";
import { cairns } from "#test/kit/cairns.ts";

const SAMPLES = import.meta.glob("../games/*/samples.ts", { eager: true, import: "samples" });

const CAIRNS = [
  { name: "two", seats: 2, scenario: { rounds: 6, charms: 6 } },
  { name: "three, bidding", seats: 3, scenario: { rounds: 5, charms: 4, bidding: true } },
];

/** A game with its samples. The tests' own small game can be asked for too. */
export function subjectOf(id) {
  if (id === cairns.id) return { game: cairns, samples: CAIRNS };
  const samples = SAMPLES[`../games/${id}/samples.ts`];
  if (!samples) throw new Error(`The fuzzer needs test/games/${id}/samples.ts`);
  return { game: GAMES.find((game) => game.id === id), samples };
}

const pool = new Map();

/** One of a few bot games for each sample, entry by entry. Runs start part-way through them, which is cheap. */
export function pooledGame(game, sample, seed) {
  const key = `${game.id}/${sample.name}/${seed}`;
  if (!pool.has(key)) {
    const bots = Array(sample.seats).fill("easy");
    pool.set(key, historyOf(playBotGame(game, sample.scenario, bots, key).file));
  }
  return pool.get(key);
}

/** The same table in one entry, without the rolls of earlier goes, on which nothing depends. */
export function condensed(history) {
  const facts = history.flat();
  const go = facts.findLastIndex(({ type }) => type === "$go" || type === "$handover");
  const kept = [];
  let steps = [];
  for (const [index, fact] of facts.entries()) {
    if (fact.type === "$steps") steps = [...steps.slice(0, fact.keep), ...fact.push];
    else if (fact.type !== "$check" && (fact.type !== "$roll" || index > go)) kept.push(fact);
  }
  return [[...kept, { type: "$steps", keep: 0, push: steps }]];
}
