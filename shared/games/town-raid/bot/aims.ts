import { leadOf } from "#shared/engine/bots/lead.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { memoBy } from "#shared/engine/memo.ts";
import type { Seat } from "#shared/engine/types.ts";
import { measure, type Square } from "#shared/space/grid.ts";
import { walksTo } from "#shared/space/grid-move.ts";
import { rangeOf } from "../rules/combat/bows.ts";
import { attackOf } from "../rules/combat/kit.ts";
import { lastTurn } from "../rules/endings.ts";
import { type Ground, groundOf } from "../rules/ground.ts";
import { scoresOf } from "../rules/scoring.ts";
import { figuresIn, grazing, hasReach, onBoard, standing } from "../rules/zones.ts";
import { buildingName, cowName, figureName } from "../text/names.ts";
import { ATTACKER, type Building, DEFENDER, type Figure, rivalOf, type Table } from "../types.ts";
import { buildingWorth, COW, cowRisk, lifeWorth, meleeWorth, piercing } from "./worth.ts";

/** Somewhere worth going. */
export interface Aim {
  /** `downed` is an enemy, and `friend` one of the side's own who is down. */
  kind: "enemy" | "downed" | "friend" | "building" | "cow";
  name(): string;
  /** How far each square is from it. */
  walks: Float32Array;
  /** What a point spent there gains this figure. */
  gain(figure: Figure): number;
  /** How near is near enough for him. */
  within(figure: Figure): number;
}

/** A side's reading of the table, made once for each decision. */
export interface Survey {
  aims: Aim[];
  worth(figure: Figure): number;
}

/** `key` is a square, or the complement of a building's id. */
const walksOn = memoBy((ground: Ground, key: number) =>
  walksTo(ground.grid, key < 0 ? at(ground.sites, ~key).beside : [key]),
);

/** What one try at dousing is expected to gain. */
export const douseGain = (table: Table, building: Building): number =>
  (buildingWorth(table, building) - buildingWorth(table, building, -1)) / 2;

/** What one try at lighting is expected to gain: little, while the militia have the hands and the time. */
export function torchGain(table: Table, building: Building): number {
  const walks = walksOn(groundOf(table.open.field), ~building.id);
  const hands = standing(table.open, DEFENDER).map((figure) => {
    const walk = walks[figure.at] ?? 0;
    return walk <= 3 ? 1 : walk <= 6 ? 0.6 : 0.3;
  });
  const dousing = sum(hands) * (0.1 + 0.3 * (lastTurn(table) - table.open.turn));
  return ((buildingWorth(table, building, 1) - buildingWorth(table, building)) * 0.75) / (1 + dousing);
}

/** What attacking a cow is expected to gain. It is rated above its bare odds, which plays better. */
export const slaughterGain = (figure: Figure, shot: boolean): number =>
  (shot ? 0.43 : 0.62 + attackOf(figure) * 0.11) * COW;

const slaughtering = (figure: Figure): number => slaughterGain(figure, figure.weapon === "bow");
const there: Aim["within"] = () => 0;
const striking = (figure: Figure): number => (hasReach(figure) ? 1 : 0);

export function survey(table: Table, seat: Seat): Survey {
  const { scenario, open } = table;
  const ground = groundOf(open.field);
  const lead = leadOf(scoresOf(table), ATTACKER);
  const chief = open.figures.find((figure) => figure.chief && figure.seat === seat && onBoard(open, figure));
  const menace = (figure: Figure): number =>
    chief && figure.seat !== seat && measure(figure.at, chief.at) <= 4 ? (seat === ATTACKER ? 4 : 1.5) : 0;
  const worths = open.figures.map((figure) => lifeWorth(table, figure, lead) + menace(figure));
  const worth = (figure: Figure): number => worths[figure.id] ?? 0;
  const enemies = standing(open, rivalOf(seat));
  const threatened = (square: Square): boolean => enemies.some((enemy) => measure(enemy.at, square) <= 3);
  const aiming = (figure: Figure): number =>
    figure.weapon === "bow" ? rangeOf(table) - 2 : striking(figure);
  const aims: Aim[] = [];
  function add(kind: Aim["kind"], key: number, name: Aim["name"], gain: Aim["gain"], within = there): void {
    aims.push({ kind, name, walks: walksOn(ground, key), gain, within });
  }

  for (const other of open.figures) {
    if (!onBoard(open, other) || (other.seat === seat && other.status === "standing")) continue;
    const name = (): string => figureName(other);
    const guarded = other.status === "downed" && figuresIn(open, other.at, other.seat).length > 1;
    if (other.status === "standing") {
      const gain = (figure: Figure): number =>
        figure.weapon === "bow"
          ? 0.55 * piercing(table, other) * worth(other)
          : meleeWorth(table, figure, other, hasReach(figure) && !hasReach(other), worth);
      add("enemy", other.at, name, gain, aiming);
    } else if (other.seat !== seat) {
      add("downed", other.at, name, () => worth(other) * (guarded ? 0.1 : 0.55), striking);
    } else if (!guarded && threatened(other.at)) {
      add("friend", other.at, name, () => Math.max(1, worth(other)) * 0.6);
    }
  }
  if (scenario.mission === "battle") return { aims, worth };

  for (const building of open.buildings) {
    const name = (): string => buildingName(open, building.id);
    if (seat === ATTACKER) {
      const lighting = torchGain(table, building);
      add("building", ~building.id, name, (figure) => (figure.torch ? lighting : 0));
    } else if (building.fires > 0) {
      const dousing = douseGain(table, building);
      add("building", ~building.id, name, () => dousing);
    }
  }
  for (const cow of grazing(open)) {
    const name = (): string => cowName(cow);
    const saving = cowRisk(table, cow.at) * COW * 0.45;
    if (seat === ATTACKER) add("cow", cow.at, name, slaughtering, aiming);
    else add("cow", cow.at, name, () => saving);
  }
  return { aims, worth };
}
