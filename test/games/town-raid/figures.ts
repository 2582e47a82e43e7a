import { townRaid as game } from "#shared/games/town-raid/game.ts";
import { costOf } from "#shared/games/town-raid/rules/combat/kit.ts";
import { READY_LISTS } from "#shared/games/town-raid/scenario/lists.ts";
import { figuresOf, winOf } from "#test/kit/figures.ts";

function entered({ facts, open }) {
  const moved = new Set(
    facts.filter(({ type }) => type === "moved" || type === "summoned").map(({ figure }) => figure),
  );
  const raiders = open.figures.filter(({ seat }) => seat === 0);
  return raiders.filter(({ id }) => moved.has(id)).length / raiders.length;
}

const run = (name, games, scenario, figures, bots) => ({
  name,
  game,
  players: 2,
  games,
  scenario,
  figures,
  bots,
});

const FARMHANDS = {
  militia: {
    motivation: 1,
    troops: [{ count: 8 }, { count: 5, weapon: "long" }, { count: 3, weapon: "bow" }],
  },
};

export const runs = [
  run(
    "the raid",
    undefined,
    {},
    { "the raiders win": [winOf(0), 0.4, 0.6], "raiders who enter": [entered, 0.75] },
  ),
  run("the captain is thrown away", 300, {}, { "the militia win": [winOf(1), 0, 0.5] }, ["martyr"]),
  run("16 farmhands", 200, FARMHANDS, { "the militia win": [winOf(1), 0, 0.65] }),
  run(
    "16 farmhands, unpriced",
    100,
    { ...FARMHANDS, ...game.formerly },
    { "the militia win": [winOf(1), 0.8] },
  ),
  ...game.sides.flatMap((side, seat) =>
    READY_LISTS.raid[seat]
      .slice(1)
      .map(({ name, motivation, troops }) =>
        run(name, 200, { [side]: { motivation, troops } }, { [`the ${side} win`]: [winOf(seat), 0.3, 0.65] }),
      ),
  ),
];

export const KITS = [
  { shield: true },
  { armour: "medium" },
  { armour: "heavy" },
  { weapon: "two-handed" },
  { weapon: "long" },
  { weapon: "bow" },
];

/** A side's wins with a leader, half of its other points spent on men with some kit, and the rest on men with none. */
export function winsWithKit(seat, kit, games) {
  const bare = { weapon: "hand", armour: "light", shield: false, leader: 0 };
  const [leader, kitted] = [
    { ...bare, leader: 3, armour: "heavy", shield: true },
    { ...bare, ...kit },
  ];
  const motivation = 2;
  const points = [80, 40][seat] - costOf(leader, motivation);
  const count = Math.floor(points / 2 / costOf(kitted, motivation));
  const rest = Math.floor((points - count * costOf(kitted, motivation)) / costOf(bare, motivation));
  const troops = [leader, { ...kitted, count }, { ...bare, count: rest }];
  const scenario = { [game.sides[seat]]: { motivation, troops } };
  return figuresOf({ game, players: 2, scenario, figures: { wins: [winOf(seat)] } }, games)[0].share;
}
