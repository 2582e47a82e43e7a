import { gunfight as game } from "#shared/games/gunfight/game.ts";
import { roomAt, townAtStart } from "#shared/games/gunfight/rules/town.ts";
import { comesUp, winOf } from "#test/kit/figures.ts";

const indoors = (played) =>
  comesUp("moved", ({ path }) => roomAt(townAtStart(played.scenario), path.at(-1)))(played);

const promise = {
  "it is decided before the clock": [({ result }) => result.ending !== "clock", 0.5],
  "a building is entered": [indoors, 0.25],
  "Recognition is rolled": [comesUp("$roll", ({ check }) => check === "recognition"), 0.25],
  "there is a brawl": [comesUp("brawled"), 0.25],
};

const seats = (players) =>
  Object.fromEntries(
    Array.from({ length: players }, (_, seat) => [
      `seat ${seat + 1} wins`,
      [winOf(seat), 1 / players - 0.06, 1 / players + 0.06],
    ]),
  );

export const runs = [
  { name: "2 posses", game, players: 2, figures: { ...promise, ...seats(2) } },
  ...[3, 4].map((players) => ({
    name: `${players} posses`,
    game,
    players,
    games: 500,
    figures: seats(players),
  })),
];
