import type { Problem } from "#shared/engine/game.ts";
import { counted } from "#shared/engine/words.ts";
import { onTable, within } from "#shared/space/point.ts";
import { overlaps } from "#shared/space/shape.ts";
import { blankOpen } from "../rules/evolve.ts";
import { routeTo } from "../rules/movement.ts";
import { MOST_BYSTANDERS, startingPlaces } from "../rules/starts.ts";
import { hasFooting, piecesOf, townAtStart } from "../rules/town.ts";
import { MOST_MEN } from "./posses.ts";
import type { Scenario } from "./scenario.ts";
import { type Kind, TERRAIN, TOWN_SIZE } from "./terrain.ts";

const SMALLEST_ROOM = 240;

const indicesOf = (scenario: Scenario, kind: Kind): number[] =>
  piecesOf(scenario).flatMap((piece, index) => (piece.kind === kind ? [index] : []));

function countProblems(scenario: Scenario, seats: number): string[] {
  const count = (kind: Kind): number => indicesOf(scenario, kind).length;
  const found: string[] = [];
  if (count("prize") !== 1) found.push(`The map needs one prize to fight over, and has ${count("prize")}.`);
  if (count("start") < seats)
    found.push(`The map has ${counted(count("start"), "start")} for ${seats} posses.`);
  if (count("bystander") > MOST_BYSTANDERS) found.push(`A town has ${MOST_BYSTANDERS} bystanders at most.`);
  return found;
}

function pieceProblems(scenario: Scenario): Problem[] {
  const town = townAtStart(scenario);
  return piecesOf(scenario).flatMap((piece, index) => {
    const { name, cover, door } = TERRAIN[piece.kind];
    const problem = (text: string): Problem[] => [{ path: ["terrain", index], text: `${name}: ${text}` }];
    if (!onTable(piece, town.size)) return problem("it is off the table.");
    if (cover === "none") return hasFooting(town, piece) ? [] : problem("there is no room to stand here.");
    if (door && Math.min(piece.w, piece.h) < SMALLEST_ROOM) {
      return problem(`a building must be at least ${SMALLEST_ROOM / 100}" each way.`);
    }
    const solid = town.solids.find((other) => other.index === index);
    const clash = town.rooms.some(
      (room) => room.index !== index && solid && overlaps(room.shape, solid.shape),
    );
    return clash ? problem("it overlaps a building.") : [];
  });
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
  const counts = countProblems(scenario, seats).map((text) => ({ path: ["terrain"], text }));
  const found = [...counts, ...pieceProblems(scenario)];
  return found.length > 0 ? found : startProblems(scenario, seats);
}
