import { evolveBy } from "#shared/engine/changes.ts";
import { at, changed, patch } from "#shared/engine/lists.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { endOf } from "#shared/space/path.ts";
import { type Scenario, sizeOf } from "../scenario/scenario.ts";
import type { Event, Open, Soldier, Villager } from "../types.ts";
import { toSafety } from "./edges.ts";

const OFF_TABLE = { x: 0, y: 0 };

function villagersOf({ perGroup, mounted }: Scenario["villagers"], seats: number): Villager[] {
  return Array.from({ length: 3 * perGroup }, (_, id) => ({
    id,
    group: Math.floor(id / perGroup),
    kind: null,
    mounted: id % perGroup < mounted,
    at: OFF_TABLE,
    status: "unplaced",
    strong: false,
    carrying: [],
    led: seatsOf(seats).map(() => 0),
  }));
}

/** The horses are shared between rifles and pistols in proportion. */
function soldiersOf({ rifles, pistols, mounted }: Scenario["soldiers"]): Soldier[] {
  const mountedRifles = Math.floor((mounted * rifles) / Math.max(1, rifles + pistols));
  return Array.from({ length: rifles + pistols }, (_, id) => ({
    id,
    weapon: id < rifles ? "rifle" : "pistol",
    mounted: id < rifles ? id < mountedRifles : id - rifles < mounted - mountedRifles,
    at: OFF_TABLE,
    status: "unplaced",
  }));
}

export function blank(scenario: Scenario, seats: number): Open {
  return {
    table: sizeOf(scenario),
    terrain: [],
    villagers: villagersOf(scenario.villagers, seats),
    soldiers: soldiersOf(scenario.soldiers),
    order: seatsOf(seats),
    entries: [],
    exit: null,
    rain: false,
    scores: seatsOf(seats).map(() => 0),
    goes: 0,
    lastLoss: 0,
    tried: [],
    ghost: false,
    flankers: null,
  };
}

type Change = Partial<Open>;

const withVillager = (open: Open, id: number, change: Partial<Villager>): Change => ({
  villagers: patch(open.villagers, id, change),
});

const withSoldier = (open: Open, id: number, change: Partial<Soldier>): Change => ({
  soldiers: patch(open.soldiers, id, change),
});

const scored = (open: Open, { seat, points }: { seat: Seat; points: number }): Change => ({
  scores: open.scores.with(seat, at(open.scores, seat) + points),
  lastLoss: open.goes + 1,
});

const letGo = (villagers: readonly Villager[], wounded: number): Villager[] =>
  villagers.map((helper) =>
    helper.carrying.includes(wounded)
      ? changed(helper, { carrying: helper.carrying.filter((id) => id !== wounded) })
      : helper,
  );

/** Whoever is wounded or removed stops carrying, and stops being carried. */
function parted(open: Open, ids: readonly number[], change: Partial<Villager>): Change {
  let { villagers } = open;
  for (const id of ids) villagers = patch(letGo(villagers, id), id, { ...change, carrying: [] });
  return { villagers, lastLoss: open.goes + 1 };
}

function moved(
  open: Open,
  { villager, path, guide, carried = [] }: Event & { type: "villager-moved" },
): Change {
  const [{ at: from, led: before }, to] = [at(open.villagers, villager), endOf(path)];
  const gained = toSafety(open, from) - toSafety(open, to);
  const led = guide === undefined ? before : before.with(guide, at(before, guide) + gained);
  let villagers = patch(open.villagers, villager, { at: to, led });
  for (const spot of carried) villagers = patch(villagers, spot.id, { at: spot.at });
  return { villagers };
}

export const evolve: (open: Open, event: Event) => Open = evolveBy<Open, Event>({
  "terrain-laid": ({ terrain }, { pieces }) => ({ terrain: [...terrain, ...pieces] }),
  placed(open, event) {
    const put = event.side === "villagers" ? withVillager : withSoldier;
    return put(open, event.id, { at: event.at, status: "standing" });
  },
  initiative: (_, { order }) => ({ order }),
  "kinds-known": ({ villagers }, { kinds }) => ({
    villagers: villagers.map((one) => changed(one, { kind: at(kinds, one.group) })),
  }),
  "edges-known": (_, { entries, exit }) => ({ entries, exit }),
  "turn-began": () => ({ tried: [] }),
  "go-ended": ({ goes }) => ({ goes: goes + 1, ghost: false, flankers: null }),
  "soldier-moved": (open, { soldier, path }) => withSoldier(open, soldier, { at: endOf(path) }),
  "villager-wounded": (open, { villager }) => parted(open, [villager], { status: "wounded", mounted: false }),
  "villager-killed": (open, { villager }) => parted(open, [villager], { status: "dead" }),
  "villager-moved": moved,
  linked: (open, { helper, wounded }) =>
    withVillager(open, helper, { carrying: [...at(open.villagers, helper).carrying, wounded] }),
  dropped: ({ villagers }, { wounded }) => ({ villagers: letGo(villagers, wounded) }),
  escaped: (open, event) => ({
    ...scored(open, event),
    ...parted(open, event.villagers, { status: "escaped" }),
  }),
  guided: scored,
  reinforced: (open, event) => withSoldier(open, event.soldier, { at: event.at, status: "standing" }),
  "soldier-killed": (open, event) => ({
    ...scored(open, event),
    ...withSoldier(open, event.soldier, { status: "dead" }),
  }),
  attempted: ({ tried }, { seat }) => ({ tried: [...tried, seat] }),
  strengthened: (open, { villager }) => withVillager(open, villager, { strong: true }),
  "ghost-rode": () => ({ ghost: true }),
  "flank-began": () => ({ flankers: [] }),
  flanked: (open, event) => ({
    ...withSoldier(open, event.soldier, { at: event.at, status: "standing" }),
    flankers: [...(open.flankers ?? []), event.soldier],
  }),
  "rain-fell": () => ({ rain: true }),
  counted: null,
  "attempt-failed": null,
  "soldier-shot": null,
  "save-chosen": null,
  "villager-unhurt": null,
  "villager-shot": null,
  "soldier-unhurt": null,
  "rolled-off": null,
  withdrew: null,
  lapsed: null,
  "braves-rose": null,
  "civilians-ran": null,
});
