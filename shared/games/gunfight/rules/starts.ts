// Where the posses and the townsfolk stand at the start.
import { at } from "#shared/engine/lists.ts";
import { bearingOf } from "#shared/space/bearing.ts";
import { type Point, within } from "#shared/space/point.ts";
import { MOST_MEN } from "../scenario/posses.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Bystander } from "../types.ts";
import { FIRST_BYSTANDER } from "./figures.ts";
import { ringsAbout } from "./movement.ts";
import { BASE, hasFooting, piecesOf, roomAt, townAtStart } from "./town.ts";

const TOWNSFOLK = [
  "the barkeep",
  "the card sharp",
  "the parson",
  "the storekeeper",
  "the barber",
  "the clerk",
];
export const MOST_BYSTANDERS = TOWNSFOLK.length;
const SPACING = 210;

export function bystandersOf(scenario: Scenario): Bystander[] {
  const pieces = piecesOf(scenario).filter(({ kind }) => kind === "bystander");
  return pieces.slice(0, MOST_BYSTANDERS).map(({ x, y }, index) => ({
    id: FIRST_BYSTANDER + index,
    seat: null,
    name: at(TOWNSFOLK, index),
    at: { x, y },
    stance: "standing",
  }));
}

/** Where each posse's men stand, abreast about its start. A cramped start has too few places. */
export function startingPlaces(scenario: Scenario, seats: number): Point[][] {
  const town = townAtStart(scenario);
  const taken = bystandersOf(scenario).map((bystander) => bystander.at);
  return town.starts.slice(0, seats).map((start) => {
    const places: Point[] = [];
    for (const spot of ringsAbout(start, SPACING, 3, bearingOf(start, town.prize) + 90)) {
      const free = !taken.some((other) => within(other, spot, 3 * BASE));
      if (
        places.length < MOST_MEN &&
        free &&
        hasFooting(town, spot) &&
        roomAt(town, spot) === roomAt(town, start)
      ) {
        places.push(spot);
        taken.push(spot);
      }
    }
    return places;
  });
}
