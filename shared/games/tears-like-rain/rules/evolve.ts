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

const withVillager = (open: Open, id: number, change: Partial<Villager>): Open =>
  changed(open, { villagers: patch(open.villagers, id, change) });

const withSoldier = (open: Open, id: number, change: Partial<Soldier>): Open =>
  changed(open, { soldiers: patch(open.soldiers, id, change) });

const scored = (open: Open, seat: Seat, points: number): Open =>
  changed(open, { scores: open.scores.with(seat, at(open.scores, seat) + points), lastLoss: open.goes + 1 });

const letGo = (helper: Villager, wounded: number): Villager =>
  helper.carrying.includes(wounded)
    ? changed(helper, { carrying: helper.carrying.filter((id) => id !== wounded) })
    : helper;

/** Whoever is wounded or removed stops carrying, and stops being carried. */
function parted(open: Open, id: number, status: Villager["status"]): Open {
  const villagers = open.villagers.map((helper) => letGo(helper, id));
  return changed(open, {
    villagers: patch(villagers, id, { status, carrying: [] }),
    lastLoss: open.goes + 1,
  });
}

function movedTo(
  open: Open,
  { villager, path, guide }: Event & { type: "villager-moved" },
): Partial<Villager> {
  const [{ at: from, led }, to] = [at(open.villagers, villager), endOf(path)];
  if (guide === undefined) return { at: to };
  return { at: to, led: led.with(guide, at(led, guide) + toSafety(open, from) - toSafety(open, to)) };
}

export function evolve(open: Open, event: Event): Open {
  switch (event.type) {
    case "terrain-laid":
      return changed(open, { terrain: [...open.terrain, ...event.pieces] });
    case "placed": {
      const put = event.side === "villagers" ? withVillager : withSoldier;
      return put(open, event.id, { at: event.at, status: "standing" });
    }
    case "initiative":
      return changed(open, { order: event.order });
    case "kinds-known":
      return changed(open, {
        villagers: open.villagers.map((one) => changed(one, { kind: at(event.kinds, one.group) })),
      });
    case "edges-known":
      return changed(open, { entries: event.entries, exit: event.exit });
    case "turn-began":
      return changed(open, { tried: [] });
    case "go-ended":
      return changed(open, { goes: open.goes + 1, ghost: false, flankers: null });
    case "soldier-moved":
      return withSoldier(open, event.soldier, { at: endOf(event.path) });
    case "villager-wounded":
      return withVillager(parted(open, event.villager, "wounded"), event.villager, { mounted: false });
    case "villager-killed":
      return parted(open, event.villager, "dead");
    case "villager-moved":
      return (event.carried ?? []).reduce(
        (moved, spot) => withVillager(moved, spot.id, { at: spot.at }),
        withVillager(open, event.villager, movedTo(open, event)),
      );
    case "linked": {
      const { carrying } = at(open.villagers, event.helper);
      return withVillager(open, event.helper, { carrying: [...carrying, event.wounded] });
    }
    case "dropped":
      return changed(open, { villagers: open.villagers.map((helper) => letGo(helper, event.wounded)) });
    case "escaped":
      return event.villagers.reduce(
        (left, id) => parted(left, id, "escaped"),
        scored(open, event.seat, event.points),
      );
    case "guided":
      return scored(open, event.seat, event.points);
    case "reinforced":
      return withSoldier(open, event.soldier, { at: event.at, status: "standing" });
    case "soldier-killed":
      return withSoldier(scored(open, event.seat, event.points), event.soldier, { status: "dead" });
    case "attempted":
      return changed(open, { tried: [...open.tried, event.seat] });
    case "strengthened":
      return withVillager(open, event.villager, { strong: true });
    case "ghost-rode":
      return changed(open, { ghost: true });
    case "flank-began":
      return changed(open, { flankers: [] });
    case "flanked": {
      const placed = withSoldier(open, event.soldier, { at: event.at, status: "standing" });
      return changed(placed, { flankers: [...(open.flankers ?? []), event.soldier] });
    }
    case "rain-fell":
      return changed(open, { rain: true });
    case "counted":
    case "attempt-failed":
    case "soldier-shot":
    case "save-chosen":
    case "villager-unhurt":
    case "villager-shot":
    case "soldier-unhurt":
    case "rolled-off":
    case "withdrew":
    case "lapsed":
    case "braves-rose":
    case "civilians-ran":
      return open;
  }
}
