import { describe, expect, test } from "vitest";
import { act, at, fight, man, piece } from "./kit.ts";

const scenario = { control: false };
const street = (abe = {}, terrain = []) =>
  fight([man(0, 10, 20, abe), man(1, 20, 2), man(0, 10, 30)], { scenario, terrain });
const task = (name) => act(0, "task", { task: name });
const abe = (table) => table.open.men[0];

test.each([
  ["walk", [], 16],
  ["run", [], 12],
  ["run", ["arm"], 12],
  ["run", ["leg"], 14],
  ["walk", ["leg", "leg", "leg"], 18],
])("a %s with wounds %j ends at %i", (gait, hits, y) => {
  const table = street({ hits }).order(act(0, gait, { to: at(10, 1) }));
  expect(abe(table)).toMatchObject({ at: at(10, y), ran: gait === "run" });
});

test("a runner is a hard target only until his next phase", () => {
  expect(abe(street({ ran: true }).order(act(0, "hold"))).ran).toBe(false);
});

test("he goes round what is in the way", () => {
  const table = street({}, [piece("fence", 10, 19)]).order(act(0, "run", { to: at(10, 18) }));
  expect(table.events("moved")[0].path).toHaveLength(4);
  expect(abe(table).at).toEqual(at(10, 18));
});

test("he stops short of another base", () => {
  const table = street({ at: at(10, 26) }).order(act(0, "walk", { to: at(10, 30) }));
  expect(abe(table).at).toEqual(at(10, 29));
});

test.each([
  ["off the table", {}, [], at(0.2, 20), /no room to stand/],
  ["onto barrels", {}, [piece("barrels", 12, 20)], at(12, 20), /no room to stand/],
  ["through a shut door", {}, [piece("house", 10, 16)], at(10, 16), /no nearer/],
  ["while prone", { stance: "prone" }, [], at(10, 18), /get up first/],
])("refuses a move %s", (_name, more, terrain, to, why) => {
  expect(street(more, terrain).refusal(act(0, "walk", { to })).why).toMatch(why);
});

test("ducking needs cover, and going prone does not", () => {
  expect(street().refusal(act(0, "duck")).rule).toBe("cover");
  expect(abe(street({}, [piece("fence", 10, 19.2)]).order(act(0, "duck"))).stance).toBe("ducked");
  expect(abe(street().order(act(0, "prone"))).stance).toBe("prone");
  expect(abe(street({ stance: "prone" }).order(act(0, "rise"))).stance).toBe("standing");
});

describe("tasks", () => {
  test.each([
    ["draw", { gun: "holstered" }, { gun: "ready" }],
    ["draw", { gun: "dropped" }, { gun: "ready" }],
    ["unjam", { gun: "jammed" }, { gun: "ready" }],
    ["reload", { shots: 0, weapon: "rifle" }, { shots: 8 }],
  ])("%s from %j", (name, before, after) => {
    expect(abe(street(before).order(task(name)))).toMatchObject(after);
  });

  test.each(["draw", "unjam", "reload", "door", "lift", "vault", "climb"])(
    "%s needs something to do",
    (name) => {
      expect(street().refusal(task(name)).rule).toBe("dexterity");
    },
  );

  test("an opened door lets him in", () => {
    const table = street({}, [piece("house", 10, 17)])
      .order(task("door"))
      .order(act(2, "hold"));
    expect(abe(table.order(act(0, "walk", { to: at(10, 17) }))).at).toEqual(at(10, 17));
  });

  test("he vaults a fence, and climbs through a window", () => {
    expect(abe(street({}, [piece("fence", 10, 19.2)]).order(task("vault"))).at).toEqual(at(10, 17.82));
    expect(abe(street({}, [piece("house", 10, 23)]).order(task("climb"))).at).toEqual(at(10, 21.2));
  });
});
