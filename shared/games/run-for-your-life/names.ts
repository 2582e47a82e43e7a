import { at } from "#shared/engine/lists.ts";
import { bearingOf, normalBearing } from "#shared/space/bearing.ts";
import type { Point } from "#shared/space/point.ts";
import type { Name } from "./events.ts";
import { SPECIES } from "./species.ts";
import type { Ground } from "./terrain.ts";

export function nameOf(name: Name): string {
  if (typeof name === "number") return `pursuer ${name + 1}`;
  return name === "runner" ? "the runner" : `the ${SPECIES[name].name}`;
}

/** The river lies to the north. */
const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

export const directionOf = (from: Point, to: Point): string =>
  at(COMPASS, Math.floor(normalBearing(bearingOf(from, to) + 22) / 45));

export const GROUND_NAMES: Readonly<Record<Ground, string>> = {
  open: "in the open",
  forest: "in the forest",
  maize: "in the maize",
  rocks: "among the rocks",
  hut: "inside a hut",
  bank: "at the waterside",
  water: "in the water",
  top: "up high",
};
