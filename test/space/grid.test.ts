import { describe, expect, test } from "vitest";
import {
  centreOf,
  directionName,
  directionTo,
  EAST,
  inSquares,
  measure,
  SOUTH,
  squareAt,
  squareName,
  squareUnder,
} from "#shared/space/grid.ts";
import { roomLeft, zoneOf } from "#shared/space/grid-control.ts";
import { nearestSquare, pathOf, routesFrom, walksTo } from "#shared/space/grid-move.ts";
import { sight } from "#shared/space/grid-sight.ts";
import { edgesOf, makeGrid, squaresOf } from "#shared/space/grid-terrain.ts";

/** Letters name squares and `#` is solid. `|` after a square walls its east side, and `_` its south. */
function drawn(drawing) {
  const rows = drawing
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const [solid, walls, named] = [[], [], {}];
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      const square = squareAt(column + 1, row + 1);
      if (cell[0] === "#") solid.push(square);
      if (cell.includes("|")) walls.push([square, EAST]);
      if (cell.includes("_")) walls.push([square, SOUTH]);
      named[cell[0]] = square;
    }
  }
  return { grid: makeGrid({ columns: rows[0].length, rows: rows.length }, solid, walls), ...named };
}

const cost = ({ grid, A, B }) => routesFrom(grid, A, 9).get(B)?.cost;

test.each([
  [50, 0],
  [100, 0],
  [200, 1],
  [600, 2],
  [900, 3],
  [3600, 12],
])("a length of %i is %i squares", (length, squares) => {
  expect(inSquares(length)).toBe(squares);
});

test("a square has a name and a centre", () => {
  expect([squareName(305), centreOf(305), squareUnder({ x: 1499, y: 600 })]).toEqual([
    "E3",
    { x: 1350, y: 750 },
    305,
  ]);
});

test("a direction is the nearest of eight", () => {
  const names = [506, 107, 209, 901].map((square) => directionName(directionTo(505, square)));
  expect([names, directionTo(505, 505)]).toEqual([
    ["east", "north-east", "north-east", "south-west"],
    undefined,
  ]);
});

describe("moving and measuring", () => {
  const field = drawn(`
    A . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . B`);

  test("four diagonals are 1 + 2 + 1 + 2 = 6 squares", () => {
    expect([202, 303, 404, 505].map((square) => measure(field.A, square))).toEqual([1, 3, 4, 6]);
    expect([measure(field.A, field.B), cost(field)]).toEqual([6, 6]);
  });

  test("on open ground every route costs what it measures", () => {
    const routes = routesFrom(field.grid, 202, 4);
    const within = field.grid.open.filter((square) => square !== 202 && measure(202, square) <= 4);
    expect([...routes.keys()].toSorted()).toEqual(within);
    for (const route of routes.values())
      expect([route.cost, pathOf(route).at(-1)]).toEqual([measure(202, route.to), route.to]);
  });

  test.each([
    ["a wall costs one more", "A| B", 2],
    ["no cutting a building's corner", "A #\n. B", 2],
    ["nor a wall's", "A| .\n. B", 2],
    ["a long wall is crossed squarely", "A_ ._\n. B", 3],
    ["no squeezing between two buildings", "A #\n# B", undefined],
  ])("%s", (_, drawing, expected) => {
    expect(cost(drawn(drawing))).toBe(expected);
  });

  test("a move ends in a square that halts it, unless it starts there", () => {
    const { grid, A, B } = drawn("A . B .");
    expect([...routesFrom(grid, A, 3, (square) => square === A || square === B).keys()]).toEqual([102, B]);
  });

  test("walks go round what is solid, and start from just off the grid too", () => {
    const { grid, A, B, C } = drawn(`
      A # B # C
      . . . # .`);
    const walks = walksTo(grid, [A]);
    expect([walks[B], walks[302], walks[C]]).toEqual([4, 3, Number.POSITIVE_INFINITY]);
    expect(nearestSquare(grid, A, (square) => square !== A)).toBe(201);
  });
});

describe("sight", () => {
  const clear = { wallAtTarget: false, wallBetween: false };
  test.each([
    ["A . # B", undefined],
    ["A # .\n. . B", undefined],
    ["A #\n. B", clear],
    ["A #\n# B", undefined],
    ["A| . . B", clear],
    ["A .| . B", { ...clear, wallBetween: true }],
    ["A . .| B", { ...clear, wallAtTarget: true }],
    ["A_ ._\n. B", { ...clear, wallAtTarget: true }],
    ["A_ .\n. B", clear],
  ])("%j", (drawing, expected) => {
    const { grid, A, B } = drawn(drawing);
    expect(sight(grid, A, B)).toEqual(expected);
  });

  test("is the same both ways", () => {
    const { grid } = drawn(`
      . . . . .
      . # . . .
      . . # . #
      . . . . .`);
    const oneWay = grid.open.flatMap((a) =>
      grid.open.filter((b) => !sight(grid, a, b) !== !sight(grid, b, a)),
    );
    expect(oneWay).toEqual([]);
  });
});

test("a zone passes over walls, but not into buildings, round them or off the grid", () => {
  const { grid, A } = drawn(`
    # A| .
    . .  .`);
  const names = (spread) => zoneOf(grid, A, spread).map(squareName).toSorted().join(" ");
  expect(["own", "straight", "all"].map(names)).toEqual(["B1", "B1 B2 C1", "B1 B2 C1 C2"]);
});

test("a square holds two friends, less one for each neutral", () => {
  expect([roomLeft(0, 0), roomLeft(1, 1), roomLeft(2, 1)]).toEqual([2, 0, -1]);
});

test("pieces snap to squares and edges", () => {
  const piece = (x, y, w, h, angle) => ({ kind: "any", x, y, w, h, angle });
  expect(squaresOf(piece(620, 440, 580, 310, 0))).toEqual([202, 203]);
  expect(squaresOf(piece(450, 600, 600, 300, 90))).toEqual([202, 302]);
  expect(squaresOf(piece(450, 450, 10, 10, 0))).toEqual([202]);
  expect(edgesOf(piece(600, 890, 600, 40, 0))).toEqual([
    [302, SOUTH],
    [303, SOUTH],
  ]);
  expect(edgesOf(piece(600, 450, 300, 40, -90))).toEqual([[202, EAST]]);
});
