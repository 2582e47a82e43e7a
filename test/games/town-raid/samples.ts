import { READY_LISTS } from "#shared/games/town-raid/scenario/lists.ts";
import { PRESETS } from "#shared/games/town-raid/scenario/scenario.ts";

const force = ({ motivation, troops }, more = {}) => ({ motivation, troops, ...more });
const [raiders, militia] = READY_LISTS.raid;

export const samples = [
  { name: "the raid", seats: 2, scenario: {} },
  { name: "a plain battle", seats: 2, scenario: { ...PRESETS[1].scenario, turns: 3 } },
  {
    name: "as written, with every switch thrown",
    seats: 2,
    scenario: {
      turns: 3,
      byHand: true,
      fightOn: false,
      risingCost: false,
      diagonalReach: true,
      raiders: force(raiders[1], { chief: "second" }),
      militia: force(militia[2]),
    },
  },
  {
    name: "a crowded yard",
    seats: 2,
    scenario: {
      turns: 3,
      table: { columns: 8, rows: 8 },
      raid: { cattle: 12, barricade: false, structure: 2, fightUntil: 2 },
      raiders: force(raiders[2]),
      militia: {
        motivation: 1,
        troops: [{ count: 8 }, { count: 5, weapon: "long" }, { count: 3, weapon: "bow" }],
      },
      terrain: [
        { kind: "building", x: 1200, y: 1050, w: 600, h: 300, angle: 0 },
        { kind: "wall", x: 600, y: 1350, w: 900, h: 40, angle: 90 },
        { kind: "crops", x: 1800, y: 1800, w: 600, h: 600, angle: 0 },
      ],
    },
  },
];
