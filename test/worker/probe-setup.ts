import { GAMES } from "#shared/games/list.ts";
import { cairns } from "#test/kit/cairns.ts";

/** Tests edit this to redeploy with other rules. */
const RULES = { release: "sound" };

const fail = () => {
  throw new Error("A planted fault");
};

const RELEASES = {
  sound: cairns,
  newer: { ...cairns, version: 2 },
  broken: { ...cairns, version: 2, evolve: fail, scores: fail, advise: fail, narrate: fail },
};
GAMES.push(RELEASES[RULES.release]);

export const realNow = Date.now;
export const clock = { now: Date.UTC(2040, 0) };
Date.now = () => clock.now;
