import { expect, test } from "vitest";
import { makeCard } from "#shared/engine/random/cards.ts";
import { bearingOf } from "#shared/space/bearing.ts";
import { distance } from "#shared/space/point.ts";
import {
  AWAY,
  animal,
  around,
  BEAST,
  chase,
  END,
  HERE,
  modifierOf,
  p,
  piece,
  pursuerOf,
  QUIET,
  river,
  runnerOf,
} from "./kit.ts";

const BANK = [river(0.5)];
const meet = (pieces, face, dice = {}) =>
  chase({ pieces, move: { dice: [3, 6, 2] } })
    .always({ ...QUIET, fight: 3, "*": 1 })
    .dice({ card: makeCard(10, "clubs"), animal: face, ...dice })
    .order(END);
const met = (...how) => meet(...how).events("appeared")[0].animals;

test.each([
  [
    "forest holds a big cat on 1, a spider on 2 or 3, and else a snake",
    around("forest"),
    "cat spider spider snake snake snake",
  ],
  [
    "a forest's edge holds a big cat on 1 or 2, a spider on 3, and else a snake",
    [piece("forest", 0, 4.5, 10)],
    "cat cat spider snake snake snake",
  ],
  [
    "open ground holds lions on 1 to 3, a scorpion on 4 or 5, and dogs on 6",
    [],
    "lion lion lion scorpion scorpion dog",
  ],
  [
    "rocks hold a scorpion on 1 to 3, and else a snake",
    around("rocks"),
    "scorpion scorpion scorpion snake snake snake",
  ],
  [
    "a field holds a spider on 1 or 2, a scorpion on 3 or 4, and else a snake",
    around("maize"),
    "spider spider scorpion scorpion snake snake",
  ],
  [
    "the waterside holds crocodiles on 1 to 3, hippos on 4 or 5, and a snake on 6",
    BANK,
    "crocodile crocodile crocodile hippo hippo snake",
  ],
  [
    "a building holds a scorpion on 1 to 3, and else a snake",
    around("hut"),
    "scorpion scorpion scorpion snake snake snake",
  ],
])("%s", (_, pieces, species) => {
  expect([1, 2, 3, 4, 5, 6].map((face) => met(pieces, face)[0].species).join(" ")).toBe(species);
});

test("a die gives an animal's direction", () => {
  const bearings = [1, 2, 3, 4, 5, 6].map((face) =>
    bearingOf(HERE, met([], 1, { "animal-direction": face })[0].at),
  );
  expect(bearings).toEqual([270, 330, 30, 90, 150, 210]);
});

const range = (pieces, face) => distance(HERE, met(pieces, face, { "animal-distance": [2, 3, 4] })[0].at);

test("cats and dogs are three dice away", () => {
  expect([range(around("forest"), 1), range([], 1), range([], 6)]).toEqual([900, 900, 900]);
});

test("crocodiles and hippos are two dice away", () => {
  expect([range(BANK, 1), range(BANK, 4)]).toEqual([500, 500]);
});

test("snakes, scorpions and spiders are adjacent and alone", () => {
  for (const face of [1, 3, 5]) expect(met(around("maize"), face)).toMatchObject([{ at: p(0, 0.9) }]);
});

const count = (pieces, face, ...faces) => met(pieces, face, { "animal-number": faces }).length;

test("there is a die of crocodiles", () => expect(count(BANK, 1, 5)).toBe(5));
test("there is one hippo on 1 to 3, and else two", () =>
  expect([count(BANK, 4, 3), count(BANK, 4, 4)]).toEqual([1, 2]));
test("there is a die of lions, three dice of dogs, and one big cat", () => {
  expect([count([], 1, 4), count([], 6, 2, 3, 4), count(around("forest"), 1, 6)]).toEqual([4, 9, 1]);
});

test("scorpions and spiders always strike, once, and are gone", () => {
  for (const face of [1, 3]) {
    const table = meet(around("maize"), face);
    expect([table.events("clashed").length, runnerOf(table).animals]).toEqual([1, []]);
  }
});

const herd = (species, size, more, north = 12) =>
  Array.from({ length: size }, (_, id) => animal(species, p(id, north), { id, ...more }));
const faced = (animals, dice, { runner, gait = null, ...setting } = {}) =>
  chase({ ...setting, runner: { ...runner, animals }, move: { gait } })
    .always({ ...QUIET, decision: 1, "*": 1 })
    .dice(dice)
    .order(END);
const moods = (table) => runnerOf(table).animals.map(({ mood }) => mood);

test("crocodiles stir one by one on 3, and attack on 4", () => {
  expect(
    moods(faced(herd("crocodile", 3), { "animal-active": [2, 3, 3], "animal-attacks": [3, 4] })),
  ).toEqual(["asleep", "standing", "attacking"]);
});

test("hippos stir one by one on 3, and attack on 3", () => {
  expect(moods(faced(herd("hippo", 3), { "animal-active": [2, 3, 3], "animal-attacks": [2, 3] }))).toEqual([
    "asleep",
    "standing",
    "attacking",
  ]);
});

test("a snake stirs on 3, and strikes on 4", () => {
  const strikes = (active, attacks) =>
    faced(herd("snake", 1, {}, 0.9), { "animal-active": active, "animal-attacks": attacks }).events("clashed")
      .length;
  expect([strikes(2, 6), strikes(3, 3), strikes(3, 4)]).toEqual([0, 0, 1]);
});

test.each([
  ["moving adds 1 for a snake", "snake", "walk", 1],
  ["moving adds 1 for a crocodile", "crocodile", "run", 1],
  ["moving adds 2 for a hippo", "hippo", "walk", 2],
  ["creeping takes 2 for a crocodile or snake", "crocodile", "creep", -2],
  ["creeping takes 2 for a hippo", "hippo", "creep", -2],
])("%s", (_, species, gait, amount) => {
  const table = faced(herd(species, 1), { "animal-active": 6 }, { gait });
  expect([modifierOf(table, "animal-active"), modifierOf(table, "animal-attacks")]).toEqual([amount, amount]);
});

const trespass = (species, ...pieces) =>
  modifierOf(faced(herd(species, 1, {}, 7), { "animal-active": 6 }, { pieces }), "animal-attacks");

test("being within an inch of its own water adds 4 to a crocodile's attack", () => {
  const other = piece("pool", 0, -2, 3);
  expect([
    trespass("crocodile", river(1)),
    trespass("crocodile", river(1.1)),
    trespass("crocodile", river(4), other),
  ]).toEqual([4, 0, 0]);
});

test("being within 3 inches of its water adds 4 to a hippo's attack", () => {
  expect([trespass("hippo", river(3)), trespass("hippo", river(3.1))]).toEqual([4, 0]);
});

test("cats and dogs are active on a 6, as a pride or pack", () => {
  expect(moods(faced(herd("lion", 2), { "animal-active": 5 }))).toEqual(["asleep", "asleep"]);
  expect(moods(faced(herd("dog", 2), { "animal-active": 6, "animal-reaction": 3 }))).toEqual([
    "standing",
    "standing",
  ]);
});

const dozing = (dice, setting, north = 2) =>
  faced(herd("cat", 1, { idle: 1 }, north), { "animal-wakes": dice, "animal-reaction": 2 }, setting);

test("a sleeper wakes on 9 or more, each move that it is in sight", () => {
  expect([...moods(dozing([4, 4])), ...moods(dozing([4, 5]))]).toEqual(["asleep", "standing"]);
  expect(dozing([6, 6], { pieces: [piece("hut", 0, 1, 1)] }).rolls("animal-wakes")).toEqual([]);
});

test.each([
  ["every 3 inches takes 1 from waking", -2, null, 7],
  ["running adds 3 to waking", 3, "run", 2],
  ["walking adds 2 to waking", 2, "walk", 2],
])("%s", (_, amount, gait, north) => {
  expect(modifierOf(dozing([1, 1], { gait }, north), "animal-wakes")).toBe(amount);
});

const reactions = (species, size, setting) =>
  [1, 2, 3, 4, 5, 6]
    .map(
      (face) =>
        (moods(faced(herd(species, size, { mood: "standing" }), { "animal-reaction": face }, setting))[0] ??
          "fled")[0],
    )
    .join("");
const company = (...wounds) => ({
  runner: { hidden: true },
  pursuers: wounds.map((count) => ({ at: p(0, -2.5), wounds: count })),
});

test.each([
  ["active animals flee on 1 or 2, stand on 3 or 4, and attack on 5 or 6", "dog", 3, {}, "ffssaa"],
  ["each cat adds 1 to their reaction", "lion", 2, {}, "ssaaaa"],
  ["every four dogs add 2 to their reaction", "dog", 7, {}, "ssaaaa"],
  ["each companion takes 2 from their reaction", "dog", 1, company(0), "ffffss"],
  ["a man wounded and alone adds 3 to their reaction", "dog", 1, { runner: { wounds: 1 } }, "saaaaa"],
  ["each wounded man in a group adds 1 to their reaction", "dog", 1, company(1), "fffssa"],
])("%s", (_, species, size, setting, expected) => {
  expect(reactions(species, size, setting)).toBe(expected);
});

const pelted = (species, mood) =>
  runnerOf(
    chase({ runner: { pack: ["stone"], animals: herd(species, 2, { mood }, 2) } })
      .dice({ throw: 1 })
      .order({ type: "throw", item: "stone", target: BEAST }),
  ).animals.length;

test("crocodiles run from a thrower unless they are attacking", () => {
  expect([
    pelted("crocodile", "standing"),
    pelted("crocodile", "attacking"),
    pelted("hippo", "standing"),
  ]).toEqual([0, 2, 2]);
});

test("cats and dogs run from a thrower unless they are attacking", () => {
  expect([pelted("lion", "asleep"), pelted("dog", "standing"), pelted("dog", "attacking")]).toEqual([
    0, 0, 2,
  ]);
});

const ATTACKING = { mood: "attacking" };

test.each([
  ["a scorpion, snake or spider fights with two dice", ["scorpion", "snake", "spider"], 2],
  ["a big cat fights with four dice", ["cat", "lion"], 4],
  ["a wild dog fights with two dice", ["dog"], 2],
  ["a crocodile fights with five dice", ["crocodile"], 5],
  ["a hippo fights with eight dice", ["hippo"], 8],
])("%s", (_, kinds, dice) => {
  for (const species of kinds) {
    const table = faced(herd(species, 1, ATTACKING, 0.9), {}, { runner: { pack: ["spear", "shield"] } });
    expect(table.events("clashed")[0].totals).toEqual([2 + 4 - 1, dice - 1]);
  }
});

test("a small creature's hit is a poisoned wound, and one wound kills it", () => {
  const snake = herd("snake", 1, ATTACKING, 0.9);
  expect(runnerOf(faced(snake, { fight: [1, 1, 6, 6] }))).toMatchObject({ wounds: 1, poisoned: 1 });
  expect(faced(snake, { fight: [6, 6, 1, 1] }).events("gone")).toMatchObject([{ how: "killed" }]);
});

test("a large animal takes four wounds, and in the long chase leaves a carcass", () => {
  const table = faced(
    herd("dog", 1, { ...ATTACKING, wounds: 3 }, 0.9),
    { fight: [6, 6, 1, 1] },
    { scenario: { longChase: true } },
  );
  expect(runnerOf(table)).toMatchObject({ animals: [], lying: [{ item: "carcass" }] });
});

test("an attacker approaches by two dice, or a crocodile ashore by one", () => {
  const place = (species) =>
    runnerOf(faced(herd(species, 1, ATTACKING), { "animal-move": [3, 4] })).animals[0].at;
  expect([place("lion"), place("crocodile")]).toEqual([p(0, 5), p(0, 9)]);
});

test("an animal attacks the nearest man, even a pursuer", () => {
  const table = faced(herd("hippo", 1, ATTACKING), {}, { runner: AWAY, pursuers: [{ at: p(0, 11) }] });
  expect(table.events("clashed")[0].between).toEqual([0, "hippo"]);
  expect(pursuerOf(table).at).not.toEqual(p(0, 11));
});

test("animals leave after three idle moves", () => {
  const table = faced(herd("hippo", 1), {}).order(END);
  expect([runnerOf(table).animals.length, runnerOf(table.order(END)).animals.length]).toEqual([1, 0]);
});
