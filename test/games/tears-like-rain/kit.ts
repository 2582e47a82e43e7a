import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { Scripted } from "#test/kit/scripted.ts";

// Places are in inches, on a table 24 wide and 36 long. The exit is south, at y = 36.
export const at = (x, y) => ({ x: Math.round(x * 100), y: Math.round(y * 100) });

const villager = (kind) => (x, y, more) => ({
  group: 0,
  kind,
  mounted: false,
  at: at(x, y),
  status: "standing",
  strong: false,
  carrying: [],
  led: [0, 0],
  ...more,
});
const soldier = (weapon) => (x, y, more) => ({
  weapon,
  mounted: false,
  at: at(x, y),
  status: "standing",
  ...more,
});
const piece =
  (kind) =>
  (x, y, w, h = w) => ({ kind, ...at(x, y), w: w * 100, h: h * 100, angle: 0 });

export const [civilian, warrior, brave] = ["civilian", "warrior", "brave"].map(villager);
export const [rifle, pistol] = ["rifle", "pistol"].map(soldier);
export const [trees, rocks, hill, tipi] = ["trees", "rocks", "hill", "tipi"].map(piece);
export const [mounted, wounded, dead] = [{ mounted: true }, { status: "wounded" }, { status: "dead" }];

/** Far from everything, so that the game does not end with the figure under test. */
export const bystander = warrior(23, 1);

export const soldiersMove = (left = 1) => ({ kind: "soldiers", left, moved: [], queue: [] });
export const soldiersShoot = (...shooters) => ({ kind: "shots", shooters, hits: [] });
export const savesFor = (...hits) => ({ kind: "saves", hits });
export const villagersMove = (left = 1) => ({
  kind: "villagers",
  seat: 0,
  braves: false,
  left,
  moved: [],
  queue: [],
});
export const attacksBy = (...shooters) => ({ kind: "attacks", seat: 0, braves: false, shooters, hits: [] });
export const nextGo = { kind: "next-go" };
export const rest = { kind: "pause", before: "handover" };

/** Seat 0's go, with one step to play before it comes to rest. */
export function table(step, { villagers = [], soldiers = [], seats = 2, scenario, policies, ...more }) {
  const numbered = (figures) => figures.map((figure, id) => ({ id, ...figure }));
  const open = (blank) => ({
    ...blank,
    entries: ["west", "north"],
    exit: "south",
    villagers: numbered(villagers),
    soldiers: numbered(soldiers),
    ...more,
  });
  // The author's rules alone, unless a test asks for ours.
  const rules = { guides: false, fewestSoldiers: 0, ...scenario };
  return new Scripted(tearsLikeRain, { scenario: rules, seats, policies, open, steps: [step, rest].flat() });
}

export const advance = (...soldiers) => ({ type: "advance", soldiers });
export const pick = (id, drop) => ({ type: "pick", villager: id, ...(drop && { drop }) });
export const move = (id, x, y, help) => ({
  type: "move",
  villager: id,
  to: at(x, y),
  ...(help !== undefined && { help }),
});
export const send = (aim, ...ids) => ({ type: "send", errands: ids.map((id) => ({ villager: id, aim })) });
export const attack = (...pairs) => ({
  type: "attack",
  shots: pairs.map(([id, target]) => ({ villager: id, soldier: target })),
});
export const attempt = (special, id) => ({
  type: "attempt",
  special,
  ...(id !== undefined && { villager: id }),
});
export const done = { type: "done" };

/** Villager 0 has been picked, and has rolled these dice. */
export const rolled = (faces, layout) =>
  table(villagersMove(), layout).dice({ "villager-move": faces }).run().order(pick(0));

export const statuses = (game) => game.open.villagers.map(({ status }) => status);
