import { describe, expect, test } from "vitest";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { cowPlaces } from "#shared/games/town-raid/rules/places.ts";
import { PRESETS } from "#shared/games/town-raid/scenario/scenario.ts";
import { columnOf, measure, rowOf } from "#shared/space/grid.ts";
import { Scripted } from "#test/kit/scripted.ts";
import { cards, sq } from "./position.ts";

const start = (scenario, seed = 1) =>
  new Scripted(townRaid, { scenario }).always({ deployment: seed, "*": 20 });
const side = (table, seat) => table.open.figures.filter((figure) => figure.seat === seat);

test.each([1, 2, 3])("automatic deployment %i keeps every rule, and the raiders go first", (seed) => {
  const table = start({ garrison: false }, seed).run();
  const { cows, field } = table.open;
  const militia = side(table, 1).map(({ at }) => at);
  expect(rowOf(field.barricade.square)).toBeLessThanOrEqual(9);
  expect(new Set(militia).size).toBe(militia.length);
  expect(militia.filter((square) => rowOf(square) > 6).length).toBeLessThanOrEqual(2);
  expect(side(table, 0).map(({ at }) => rowOf(at))).toEqual(side(table, 0).map(() => 13));
  expect(cows).toHaveLength(10);
  for (const cow of cows) {
    for (const line of [rowOf(cow.at), columnOf(cow.at)]) expect(line >= 3 && line <= 10).toBe(true);
    expect(cows.filter((other) => measure(other.at, cow.at) < 2)).toEqual([cow]);
  }
  expect([
    table.deciders,
    table.rolls("initiative"),
    table.game.scores(table.open, table.state.scenario),
  ]).toEqual([[0], [], [0, 25]]);
});

describe("by hand", () => {
  const byHand = (more) =>
    start({
      byHand: true,
      terrain: [{ kind: "building", x: 150, y: 150, w: 300, h: 300, angle: 0 }],
      ...more,
    }).run();
  const barricade = (square, way = "south") => ({ type: "barricade", square: sq(square), side: way });
  const place = (table, square) => {
    const { id } = side(table, table.deciders[0]).find(({ at }) => at === 0);
    return { type: "place", figure: id, square: sq(square) };
  };
  const cow = (square) => ({ type: "place-cow", square: sq(square) });
  const rest = { type: "place-rest" };

  test("the barricade, the militia, the raiders, then the cattle by turns with the militia first", () => {
    const table = byHand({ raid: { cattle: 3 } });
    const asked = [];
    for (; table.step.kind === "deploy"; table.order(rest))
      asked.push(`${table.step.what} ${table.step.seat}`);
    expect(asked).toEqual(["barricade 1", "figures 1", "figures 0", "cow 1", "cow 0", "cow 1"]);
  });

  test.each([["E10"], ["E9", "east"], ["L5"], ["L5", "east"], ["A1"]])(
    "no barricade at %s %s",
    (square, way) => {
      expect(byHand().refusal(barricade(square, way)).why).toMatch(/northern three quarters/);
    },
  );

  test("the militia start in rows 1 to 6, one to a square, but two may man the barricade", () => {
    const table = byHand().order(barricade("E8"));
    table.order(place(table, "C6"));
    for (const square of ["C6", "C7"])
      expect(table.refusal(place(table, square)).why).toMatch(/northern half/);
    expect(table.refusal(place(table, "A1")).why).toMatch(/A house stands there/);
    table.order(place(table, "E8")).order(place(table, "F8"));
    expect(table.refusal(place(table, "E9")).why).toMatch(/Two may man/);
    expect(table.refusal({ type: "place", figure: 0, square: sq("C3") }).why).toMatch(/still to place/);
  });

  test("raiders wait below a column", () => {
    const table = byHand().order(rest).order(rest);
    expect(table.refusal(place(table, "C12")).why).toMatch(/south of the board/);
    expect(table.order(place(table, "C13")).open.figures[0].at).toBe(sq("C13"));
  });

  test("cattle keep two squares from the edges and from each other, diagonals included", () => {
    const table = byHand().order(rest).order(rest).order(rest).order(cow("E5"));
    for (const square of ["B5", "K5", "E2", "E11", "E5", "F5", "F6"])
      expect(table.refusal(cow(square)).why).toMatch(/A cow starts/);
    expect(table.order(cow("G5")).open.cows).toHaveLength(2);
  });

  test("once no such square is left, a cow may go beside another", () => {
    const table = byHand({ table: { columns: 8, rows: 8 } })
      .order(rest)
      .order(rest)
      .order(rest);
    for (const square of ["C3", "F3", "C6", "F6"]) table.order(cow(square));
    expect(cowPlaces(table.open)).toHaveLength(12);
    expect(table.order(cow("D3")).refusal(cow("D3")).rule).toBe("deployment");
  });
});

test("a plain battle has no cattle, torches or barricade, and starts with a cut", () => {
  const table = start(PRESETS[1].scenario)
    .dice({ initiative: cards("2c 9c") })
    .run();
  expect(table.open).toMatchObject({ cows: [], field: { barricade: null }, go: { seat: 1 } });
  expect(
    table.open.figures.filter(
      ({ torch, seat, at }) => torch || (seat === 0 ? rowOf(at) < 10 : rowOf(at) > 3),
    ),
  ).toEqual([]);
});

test("a game keeps the house map that it was played on", () => {
  const table = start({}).run();
  const redrawn = townRaid.blank({ ...table.state.scenario, terrain: [] }, 2);
  expect(table.events().reduce(townRaid.evolve, redrawn)).toEqual(table.open);
});
