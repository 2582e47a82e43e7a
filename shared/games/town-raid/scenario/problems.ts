import type { Problem } from "#shared/engine/game.ts";
import { type Fault, pieceProblems, problemsAmong } from "#shared/engine/scenario/problems.ts";
import type { Seat } from "#shared/engine/types.ts";
import { neighbour, onGrid, type Square } from "#shared/space/grid.ts";
import { walksTo } from "#shared/space/grid-move.ts";
import { edgesOf, squaresOf } from "#shared/space/grid-terrain.ts";
import { blank } from "../rules/evolve.ts";
import { groundOf } from "../rules/ground.ts";
import { figurePlaces, pasture } from "../rules/places.ts";
import { ATTACKER, DEFENDER, SEATS } from "../types.ts";
import { forceOf, forceProblems, headcount, sideOf } from "./forces.ts";
import { TERRAIN } from "./maps.ts";
import type { Scenario } from "./scenario.ts";

function terrainProblems({ terrain, table }: Scenario): Problem[] {
  const built = new Set<Square>();
  return pieceProblems(terrain, (piece) => {
    const inside =
      piece.kind === "wall"
        ? edgesOf(piece).every(
            ([square, side]) => onGrid(table, square) || onGrid(table, neighbour(square, side)),
          )
        : squaresOf(piece).every((square) => onGrid(table, square));
    if (!inside) return `${TERRAIN[piece.kind].name}: part of it is off the table.`;
    if (piece.kind !== "building") return undefined;
    const squares = squaresOf(piece);
    const overlaps = squares.some((square) => built.has(square));
    for (const square of squares) built.add(square);
    return overlaps ? "Two buildings overlap." : undefined;
  });
}

function roomProblems(scenario: Scenario): Problem[] {
  const table = { scenario, open: blank(scenario) };
  const raid = scenario.mission === "raid";
  const noStart = (seat: Seat): Fault => {
    const needed = raid && seat === ATTACKER ? 1 : headcount(forceOf(scenario, seat));
    const text = `The ${sideOf(seat)} have too few open squares to start from.`;
    return [figurePlaces(table, seat).length < needed, ["terrain"], text];
  };
  const noPasture = raid && pasture(table.open).length < scenario.raid.cattle;
  const cramped = problemsAmong([
    ...SEATS.map(noStart),
    [noPasture, ["raid", "cattle"], "The middle of the table has too few open squares for the cattle."],
  ]);
  if (cramped.length > 0) return cramped;
  const walks = walksTo(groundOf(table.open.field).grid, figurePlaces(table, DEFENDER));
  const barred = !figurePlaces(table, ATTACKER).some((square) => Number.isFinite(walks[square]));
  return problemsAmong([[barred, ["terrain"], "Buildings leave no route from the raiders to the militia."]]);
}

export function problems(scenario: Scenario): Problem[] {
  const found = [...SEATS.flatMap((seat) => forceProblems(scenario, seat)), ...terrainProblems(scenario)];
  return found.length > 0 ? found : roomProblems(scenario);
}
