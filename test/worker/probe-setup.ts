import { GAMES } from "#shared/games/list.ts";
import { cairns } from "#test/kit/cairns.ts";

/** Tests edit this to redeploy with other rules. */
const RULES = { release: "sound" };

const fail = () => {
  throw new Error("A planted fault");
};

const RELEASES = {
  sound: cairns,
  without: { ...cairns, id: "another" },
  newer: { ...cairns, version: 2 },
  broken: { ...cairns, version: 2, evolve: fail, scores: fail, advise: fail, narrate: fail },
};
GAMES.push(RELEASES[RULES.release]);

export const realNow = Date.now;
/** `moves` has the real time of each move of the clock, and what it then showed. */
export const clock = { now: Date.UTC(2040, 0), moves: [] };
clock.moves.push({ real: 0, now: clock.now });
Date.now = () => clock.now;
