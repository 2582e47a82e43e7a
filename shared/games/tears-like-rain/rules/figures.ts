import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { along } from "#shared/space/bearing.ts";
import { INCH, type Point, squaredDistance, within } from "#shared/space/point.ts";
import type { Figure, Kind, Open, Soldier, Villager } from "../types.ts";
import { inSight } from "./terrain.ts";

/** The width of a base, and so the distance between the centres of two that touch. */
export const BASE = 100;
export const RADIUS = BASE / 2;

export function kindOf({ kind }: Villager): Kind {
  if (!kind) throw new Error("The villagers' types have not been rolled yet");
  return kind;
}

export const isStanding = (figure: Figure): boolean => figure.status === "standing";
export const isPresent = ({ status }: Figure): boolean => status === "standing" || status === "wounded";

/** Whose go it is, or is about to be. */
export const activeSeat = ({ order, goes }: Open): Seat => at(order, goes % order.length);

/** Everyone else, in order of play from the next. */
export function rivalsOf({ order }: Open, seat: Seat): Seat[] {
  const place = order.indexOf(seat);
  return [...order.slice(place + 1), ...order.slice(0, place)];
}

export const helperOf = (open: Open, wounded: number): Villager | undefined =>
  open.villagers.find(({ carrying }) => carrying.includes(wounded));

/** The wounded whom nobody is helping. */
export const unattended = (open: Open): Villager[] =>
  open.villagers.filter(({ id, status }) => status === "wounded" && !helperOf(open, id));

export const canCarryMore = ({ carrying, strong }: Villager): boolean => carrying.length < (strong ? 2 : 1);

/** Whether a base here would overlap one on the table, leaving aside those that are moving. */
export function isTaken(open: Open, spot: Point, moving: readonly Figure[]): boolean {
  for (const side of [open.villagers, open.soldiers]) {
    for (const other of side)
      if (squaredDistance(spot, other.at) < BASE * BASE && isPresent(other) && !moving.includes(other))
        return true;
  }
  return false;
}

const AROUND = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];

/** Spots in contact with a base, those nearest to a bearing first. */
export const spotsAround = (centre: Point, bearing: number): Point[] =>
  AROUND.map((turn) => along(centre, bearing + turn, BASE + 2));

/** The enemies that can be shot from here. Range is measured between the edges of bases. */
export function inRange<Enemy extends Figure>(
  open: Open,
  from: Point,
  range: number,
  enemies: readonly Enemy[],
): Enemy[] {
  return enemies.filter(
    (enemy) =>
      isPresent(enemy) && within(from, enemy.at, range + BASE) && inSight(open.terrain, from, enemy.at),
  );
}

/** The distance between the centres of a figure and its nearest enemy, or a very long way. */
export function gapTo(from: Point, enemies: readonly Figure[]): number {
  let least = Number.MAX_SAFE_INTEGER;
  for (const enemy of enemies) if (isPresent(enemy)) least = Math.min(least, squaredDistance(from, enemy.at));
  return Math.sqrt(least);
}

export interface Pace {
  dice: number;
  /** Inches taken off the roll. */
  less: number;
}

export const soldierPace = ({ mounted }: Soldier): Pace => ({ dice: mounted ? 2 : 1, less: 0 });

/** Civilians are no faster on horseback. Carrying costs one inch, however many are carried. */
export function villagerPace(villager: Villager): Pace {
  const burden = villager.carrying.length > 0 ? 1 : 0;
  if (villager.kind === "civilian") return { dice: 1, less: 1 + burden };
  return { dice: villager.mounted ? 2 : 1, less: burden };
}

/** The chance that a move of one or two dice covers a length. */
export const chanceToCover = ({ dice, less }: Pace, length: number): number =>
  length <= 0 ? 1 : chanceOfAtLeast(Math.ceil(length / INCH) + less, dice);
