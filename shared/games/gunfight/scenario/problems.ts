import type { Problem } from "#shared/engine/game.ts";
import { pieceProblems, problemsAmong } from "#shared/engine/scenario/problems.ts";
import { counted } from "#shared/engine/words.ts";
import { onTable, within } from "#shared/space/point.ts";
import { overlaps } from "#shared/space/shape.ts";
import { blankOpen } from "../rules/evolve.ts";
import { routeTo } from "../rules/movement.ts";
import { MOST_BYSTANDERS, startingPlaces } from "../rules/starts.ts";
import { hasFooting, piecesOf, type Town, townAtStart } from "../rules/town.ts";
import { MOST_MEN } from "./posses.ts";
import type { Scenario } from "./scenario.ts";
import { type Kind, TERRAIN, TOWN_SIZE, type TownPiece } from "./terrain.ts";

const SMALLEST_ROOM = 240;

const indicesOf = (scenario: Scenario, kind: Kind): number[] =>
  piecesOf(scenario).flatMap((piece, index) => (piece.kind === kind ? [index] : []));

function countProblems(scenario: Scenario, seats: number): Problem[] {
  const count = (kind: Kind): number => indicesOf(scenario, kind).length;
  const path = ["terrain"];
  return problemsAmong([
    [count("prize") !== 1, path, `The map needs one prize to fight over, and has ${count("prize")}.`],
    [count("start") < seats, path, `The map has ${counted(count("start"), "start")} for ${seats} posses.`],
    [count("bystander") > MOST_BYSTANDERS, path, `A town has ${MOST_BYSTANDERS} bystanders at most.`],
  ]);
}

function faultOf(town: Town, piece: TownPiece, index: number): string | undefined {
  const { name, cover, door } = TERRAIN[piece.kind];
  if (!onTable(piece, town.size)) return `${name}: it is off the table.`;
  if (cover === "none")
    return hasFooting(town, piece) ? undefined : `${name}: there is no room to stand here.`;
  if (door && Math.min(piece.w, piece.h) < SMALLEST_ROOM) {
    return `${name}: a building must be at least ${SMALLEST_ROOM / 100}" each way.`;
  }
  const solid = town.solids.find((other) => other.index === index);
  const clash = town.rooms.some((room) => room.index !== index && solid && overlaps(room.shape, solid.shape));
  return clash ? `${name}: it overlaps a building.` : undefined;
}

function startProblems(scenario: Scenario, seats: number): Problem[] {
  const town = townAtStart(scenario);
  const doorsOpen = { scenario, open: { ...blankOpen(seats), opened: town.rooms.map(({ index }) => index) } };
  const starts = indicesOf(scenario, "start");
  return startingPlaces(scenario, seats).flatMap((places, seat) => {
    const path = ["terrain", starts[seat] ?? 0];
    const problem = (text: string): Problem[] => [{ path, text: `Posse ${seat + 1} ${text}` }];
    if (places.length < MOST_MEN) return problem(`has no room for ${MOST_MEN} men at its start.`);
    if (!places.every((place) => routeTo(doorsOpen, place, town.prize)))
      return problem("has no route to the prize.");
    const start = town.starts[seat];
    const handy =
      scenario.objective === "payroll" && start && within(start, town.prize, scenario.distances.home);
    return handy ? problem("starts with the payroll already home.") : [];
  });
}

export function problems(scenario: Scenario, seats: number): Problem[] {
  const { terrain, table, distances } = scenario;
  if (distances.run < distances.walk)
    return [{ path: ["distances", "run"], text: "A run is shorter than a walk." }];
  if (!terrain && (table.w < TOWN_SIZE.w || table.h < TOWN_SIZE.h)) {
    const size = `${TOWN_SIZE.w / 100}" by ${TOWN_SIZE.h / 100}"`;
    return [{ path: ["table"], text: `The town needs a table of ${size}. For a smaller one, edit the map.` }];
  }
  const town = townAtStart(scenario);
  const misplaced = pieceProblems(piecesOf(scenario), (piece, index) => faultOf(town, piece, index));
  const found = [...countProblems(scenario, seats), ...misplaced];
  return found.length > 0 ? found : startProblems(scenario, seats);
}
