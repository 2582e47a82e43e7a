import type { Problem } from "#shared/engine/game.ts";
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

function pieceProblems({ terrain, table }: Scenario): Problem[] {
  const built = new Set<Square>();
  return (terrain ?? []).flatMap((piece, index) => {
    const path = ["terrain", index];
    const inside =
      piece.kind === "wall"
        ? edgesOf(piece).every(
            ([square, side]) => onGrid(table, square) || onGrid(table, neighbour(square, side)),
          )
        : squaresOf(piece).every((square) => onGrid(table, square));
    if (!inside) return [{ path, text: `${TERRAIN[piece.kind].name}: part of it is off the table.` }];
    if (piece.kind !== "building") return [];
    const squares = squaresOf(piece);
    const overlaps = squares.some((square) => built.has(square));
    for (const square of squares) built.add(square);
    return overlaps ? [{ path, text: "Two buildings overlap." }] : [];
  });
}

function roomProblems(scenario: Scenario): Problem[] {
  const table = { scenario, open: blank(scenario) };
  const raid = scenario.mission === "raid";
  const problems: Problem[] = [];
  for (const seat of SEATS) {
    const needed = raid && seat === ATTACKER ? 1 : headcount(forceOf(scenario, seat));
    if (figurePlaces(table, seat).length >= needed) continue;
    problems.push({
      path: ["terrain"],
      text: `The ${sideOf(seat)} have too few open squares to start from.`,
    });
  }
  if (raid && pasture(table.open).length < scenario.raid.cattle) {
    problems.push({
      path: ["raid", "cattle"],
      text: "The middle of the table has too few open squares for the cattle.",
    });
  }
  const walks = walksTo(groundOf(table.open.field).grid, figurePlaces(table, DEFENDER));
  if (
    problems.length === 0 &&
    !figurePlaces(table, ATTACKER).some((square) => Number.isFinite(walks[square]))
  ) {
    problems.push({ path: ["terrain"], text: "Buildings leave no route from the raiders to the militia." });
  }
  return problems;
}

export function problems(scenario: Scenario): Problem[] {
  const found = [...SEATS.flatMap((seat) => forceProblems(scenario, seat)), ...pieceProblems(scenario)];
  return found.length > 0 ? found : roomProblems(scenario);
}
