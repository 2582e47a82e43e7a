import { tearsLikeRain as game } from "#shared/games/tears-like-rain/game.ts";
import { SPECIAL } from "#shared/games/tears-like-rain/rules/specials/specials.ts";
import { comesUp, firstBotWins, winOf } from "#test/kit/figures.ts";

/** How many soldiers stood, at the worst of it. */
function fewestSoldiers({ facts, open }) {
  const dead = new Set();
  let most = 0;
  for (const { type, soldier } of facts) {
    if (type === "soldier-killed") most = Math.max(most, dead.add(soldier).size);
    if (type === "reinforced" || type === "flanked") dead.delete(soldier);
  }
  return open.soldiers.length - most;
}

const AT_STAKE = ["soldier-shot", "villager-shot", "linked", "escaped"];

/** The longest run of goes in which every villager could move, and nobody shot, was helped or escaped. */
function longestLull({ facts, open }) {
  const gone = new Set();
  let [longest, lull, choice] = [0, 0, false];
  for (const fact of facts) {
    if (fact.type === "villager-killed" || fact.type === "villager-wounded") gone.add(fact.villager);
    if (fact.type === "escaped") for (const id of fact.villagers) gone.add(id);
    if (fact.type === "counted" && fact.side === "villagers")
      choice ||= fact.count < open.villagers.length - gone.size;
    choice ||= AT_STAKE.includes(fact.type);
    if (fact.type !== "go-ended") continue;
    [lull, choice] = [choice ? 0 : lull + 1, false];
    longest = Math.max(longest, lull);
  }
  return longest;
}

const escapes = ({ open: { villagers } }) =>
  villagers.filter(({ status }) => status === "escaped").length / villagers.length;

const flight = {
  "the soldiers are wiped out": [(played) => fewestSoldiers(played) === 0, 0, 0.15],
  "over 3 goes in a row hold no choice": [(played) => longestLull(played) > 3, 0, 0],
  "villagers who escape": [escapes, 0.3],
  ...Object.fromEntries(
    Object.entries(SPECIAL).map(([special, { name }]) => [
      `${name} is tried`,
      [comesUp("attempted", (fact) => fact.special === special), 0.1],
    ]),
  ),
};

const places = (players) =>
  Object.fromEntries(
    Array.from({ length: players }, (_, place) => [
      `place ${place + 1} wins`,
      [(played) => winOf(played.open.order[place])(played), 1 / players - 0.08, 1 / players + 0.08],
    ]),
  );

export const runs = [
  ...[2, 4].map((players) => ({
    name: `${players} players`,
    game,
    players,
    figures: { ...flight, ...places(players) },
  })),
  {
    name: "one player holds villagers back",
    game,
    players: 2,
    bots: ["hold back", "advise"],
    games: 500,
    figures: { "he wins": [firstBotWins, 0, 0.5] },
  },
  {
    name: "all four hold villagers back",
    game,
    players: 4,
    bots: ["hold back"],
    games: 500,
    figures: { "it ends on the idle limit": [({ result }) => result.ending === "quiet", 0, 0.1] },
  },
];
