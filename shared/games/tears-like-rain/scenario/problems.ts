import type { Problem } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { pieceProblems, problemsAmong } from "#shared/engine/scenario/problems.ts";
import { onTable } from "#shared/space/point.ts";
import { blank } from "../rules/evolve.ts";
import { routeToEdge } from "../rules/moves.ts";
import type { Terrain } from "../rules/terrain.ts";
import { deploymentZone, freeSpots } from "../rules/zones.ts";
import type { Edge, Field, Figure, Side } from "../types.ts";
import { type Scenario, sizeOf } from "./scenario.ts";

/** A base put down anywhere can spoil this many spots of the lattice. */
const SPOTS_A_BASE = 4;

function hasRoomFor(field: Field, side: Side, figures: readonly Figure[]): boolean {
  const [first] = figures;
  if (!first) return true;
  const spots = [...freeSpots(field.open, deploymentZone(field, side), first)];
  return spots.length >= SPOTS_A_BASE * figures.length;
}

const ENTRIES: readonly (readonly Edge[])[] = [
  ["north", "east"],
  ["north", "west"],
  ["south", "east"],
  ["south", "west"],
];

/** The table before any figure is placed, once for each way that the entry edges can fall. */
function emptyTables(scenario: Scenario, terrain: Terrain): Field[] {
  const open = { ...blank(scenario, 2), terrain };
  return ENTRIES.map((entries) => ({ scenario, open: { ...open, entries } }));
}

/** Why horses could not start on, or leave, a table with this terrain. */
export function mapProblem(scenario: Scenario, terrain: Terrain): string | undefined {
  const fields = emptyTables(scenario, terrain);
  const riders = (figures: readonly Figure[]): Figure[] => figures.filter(({ mounted }) => mounted);
  if (fields.some((field) => !hasRoomFor(field, "soldiers", riders(field.open.soldiers)))) {
    return "Trees and rocks leave too little open ground along the edges for the mounted soldiers.";
  }
  const field = at(fields, 0);
  const rider = field.open.villagers.find(({ mounted }) => mounted);
  if (!rider) return undefined;
  if (!hasRoomFor(field, "villagers", riders(field.open.villagers))) {
    return "Trees and rocks leave too little open ground in the village for the mounted villagers.";
  }
  const spots = [...freeSpots(field.open, deploymentZone(field, "villagers"), rider)];
  const starts = spots.filter((_, index) => index % Math.ceil(spots.length / 6) === 0);
  const barred = (["north", "south"] as const).find((edge) =>
    starts.some((start) => !routeToEdge(field.open, { ...rider, at: start }, edge)),
  );
  return barred && `Trees and rocks leave horses no route to the ${barred} edge, which may be the exit.`;
}

export function problems(scenario: Scenario): Problem[] {
  const { table, villagers, soldiers, terrain } = scenario;
  const troop = soldiers.rifles + soldiers.pistols;
  const bare = at(emptyTables(scenario, []), 0);
  const isCrowded = (side: Side): boolean => !hasRoomFor(bare, side, bare.open[side]);
  const overMounted = villagers.mounted > villagers.perGroup;
  const found = [
    ...problemsAmong([
      [table.width > table.length, ["table", "width"], "The table cannot be wider than it is long."],
      [troop === 0, ["soldiers", "rifles"], "There must be at least one soldier."],
      [soldiers.mounted > troop, ["soldiers", "mounted"], "More soldiers are mounted than there are."],
      [overMounted, ["villagers", "mounted"], "More villagers are mounted than there are in a group."],
      [isCrowded("villagers"), ["villagers"], "So many villagers need a larger table to start on."],
      [isCrowded("soldiers"), ["soldiers"], "So many soldiers need a larger table to start on."],
    ]),
    ...pieceProblems(terrain, (piece) =>
      onTable(piece, sizeOf(scenario)) ? undefined : "This piece of terrain is off the table.",
    ),
  ];
  const text = terrain && found.length === 0 ? mapProblem(scenario, terrain) : undefined;
  return text ? [{ path: ["terrain"], text }] : found;
}
