import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { measure, type Square } from "#shared/space/grid.ts";
import { walksTo } from "#shared/space/grid-move.ts";
import { rangeOf } from "./bows.ts";
import { type Ground, groundOf } from "./ground.ts";
import { attackOf } from "./kit.ts";
import { buildingName, cowName, figureName } from "./names.ts";
import { scoresOf } from "./scoring.ts";
import { ATTACKER, type Building, type Figure, rivalOf, type Table } from "./types.ts";
import { buildingWorth, COW, cowRisk, lifeWorth, meleeWorth } from "./worth.ts";
import { figuresIn, grazing, hasReach, onBoard, standing } from "./zones.ts";

/** Somewhere worth going. */
export interface Aim {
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

const walked = new WeakMap<Ground, Map<number, Float32Array>>();

/** `key` is a square, or the complement of a building's id. */
function walksOn(ground: Ground, key: number): Float32Array {
  const known = walked.get(ground) ?? new Map<number, Float32Array>();
  let walks = known.get(key);
  if (!walks) {
    walks = walksTo(ground.grid, key < 0 ? at(ground.sites, ~key).beside : [key]);
    walked.set(ground, known.set(key, walks));
  }
  return walks;
}

/** What one try at lighting (1) or dousing (−1) is expected to gain. */
export const fireGain = (table: Table, building: Building, change: 1 | -1): number =>
  Math.abs(buildingWorth(table, building, change) - buildingWorth(table, building)) / 2;

/** Roughly, from a full pack. */
export const cowKillChance = (figure: Figure, shot: boolean): number =>
  shot ? 0.27 : 0.39 + attackOf(figure) * 0.07;

const there = (): number => 0;
const striking = (figure: Figure): number => (hasReach(figure) ? 1 : 0);

export function survey(table: Table, seat: Seat): Survey {
  const { scenario, open } = table;
  const ground = groundOf(open.field);
  const [raiders = 0, militia = 0] = scoresOf(table);
  const chief = open.figures.find((figure) => figure.chief && figure.seat === seat && onBoard(open, figure));
  const menace = (figure: Figure): number =>
    chief && figure.seat !== seat && measure(figure.at, chief.at) <= 4 ? 1.5 : 0;
  const worths = open.figures.map((figure) => lifeWorth(table, figure, raiders - militia) + menace(figure));
  const worth = (figure: Figure): number => worths[figure.id] ?? 0;
  const enemies = standing(open, rivalOf(seat));
  const threatened = (square: Square): boolean => enemies.some((enemy) => measure(enemy.at, square) <= 3);
  const aiming = (figure: Figure): number =>
    figure.weapon === "bow" ? rangeOf(table) - 2 : striking(figure);
  const aims: Aim[] = [];

  for (const other of open.figures) {
    if (!onBoard(open, other) || (other.seat === seat && other.status === "standing")) continue;
    const walks = walksOn(ground, other.at);
    const name = (): string => figureName(other);
    const guarded = other.status === "downed" && figuresIn(open, other.at, other.seat).length > 1;
    if (other.status === "standing") {
      const gain = (figure: Figure): number =>
        figure.weapon === "bow"
          ? 0.3 * worth(other)
          : meleeWorth(table, figure, other, hasReach(figure) && !hasReach(other), worth);
      aims.push({ name, walks, gain, within: aiming });
    } else if (other.seat !== seat) {
      aims.push({ name, walks, gain: () => worth(other) * (guarded ? 0.1 : 0.55), within: striking });
    } else if (!guarded && threatened(other.at)) {
      aims.push({ name, walks, gain: () => Math.max(1, worth(other)) * 0.6, within: there });
    }
  }
  if (scenario.mission === "battle") return { aims, worth };

  for (const building of open.buildings) {
    const place = {
      name: () => buildingName(open, building.id),
      walks: walksOn(ground, ~building.id),
      within: there,
    };
    if (seat === ATTACKER) {
      const lighting = fireGain(table, building, 1);
      const keeping = building.fires > 0 ? 0.25 : 0;
      aims.push({ ...place, gain: (figure) => (figure.torch ? lighting : keeping) });
    } else if (building.fires > 0) {
      const dousing = fireGain(table, building, -1);
      aims.push({ ...place, gain: () => dousing });
    }
  }
  for (const cow of grazing(open)) {
    const place = { name: () => cowName(cow), walks: walksOn(ground, cow.at) };
    const risk = cowRisk(table, cow.at);
    if (seat !== ATTACKER) aims.push({ ...place, gain: () => risk * COW * 0.45, within: there });
    else
      aims.push({
        ...place,
        gain: (figure) => cowKillChance(figure, figure.weapon === "bow") * COW,
        within: aiming,
      });
  }
  return { aims, worth };
}
