import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readRequest } from "#scripts/playtest/request.ts";
import { GAMES } from "#shared/games/list.ts";
import { readGameFile } from "#shared/room/files/file-reader.ts";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { launch, scratchFolder } from "./kit.ts";

const [game] = GAMES;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const playtest = (...args) => launch(["playtest", game.id, "--players", "2", ...args]).ended;

test("--json prints only the figures, which depend on the seed and not on the cores", async () => {
  const save = join(scratchFolder(), "games");
  const run = ["--games", "4", "--seed", "7", "--bots", "advise,random", "--json"];
  const alone = JSON.parse((await playtest(...run, "--cores", "1", "--save", save)).stdout);
  const shared = JSON.parse((await playtest(...run, "--cores", "2")).stdout);
  expect(Object.keys(alone)).toEqual([
    "games",
    "finished",
    "orders",
    "seconds",
    "wins",
    "winsByBot",
    "checks",
  ]);
  expect({ ...shared, seconds: 0 }).toEqual({ ...alone, seconds: 0, games: 4, finished: 4 });
  expect([sum(alone.wins), sum(Object.values(alone.winsByBot))]).toEqual([4, 4]);

  const saved = readdirSync(save).map((name) => readGameFile(readFileSync(join(save, name)), GAMES).value);
  expect(saved.map(({ file }) => file.seats[0].bot)).toEqual(["advise", "random", "advise", "random"]);
  expect(saved.every(({ state }) => state.flow.result)).toBe(true);
});

test("--hunt gives each seat's best plan, with its share of fresh games", async () => {
  const { hunt } = JSON.parse((await playtest("--hunt", "--games", "2", "--json")).stdout);
  expect(hunt).toMatchObject(
    [0, 1].map((seat) => ({ seat, plan: expect.any(String), wins: expect.any(Number), games: 2 })),
  );
});

test("without it there is a table", async () => {
  const { status, stdout } = await playtest("--games", "1");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /1 bot game with 2 seats.*\n1 finished[\s\S]*Order of play +Wins[\s\S]*advise +1 +100\.0%/,
  );
});

describe("its command line", () => {
  afterEach(() => vi.restoreAllMocks());
  function read(...args) {
    vi.spyOn(process, "argv", "get").mockReturnValue(["node", "playtest", ...args]);
    return readRequest();
  }
  function fileOf(contents) {
    const path = join(scratchFolder(), "scenario.json");
    writeFileSync(path, contents);
    return path;
  }
  const { id, scenario } = game.presets.at(-1);
  const file = makeScenarioFile(game.id, "Ours", scenario);

  test("takes a preset, or a scenario file however it was saved", () => {
    expect(read(game.id, "--preset", id).plan.scenario).toEqual(scenario);
    for (const encoding of ["utf8", "utf16le"]) {
      const path = fileOf(Buffer.from(`\ufeff${JSON.stringify(file, null, 2)}\r\n`, encoding));
      expect(read(game.id, "--scenario", path).plan.scenario).toEqual(v.parse(game.scenario, scenario));
    }
  });

  test.each([
    [[], /Name one game/],
    [["chess"], /no game called "chess"\. Try /],
    [[game.id, "--games", "0"], /--games must be a whole number from 1/],
    [[game.id, "--games", "1.5"], /not "1.5"/],
    [[game.id, "--players", "99"], /--players must be/],
    [[game.id, "--bots", "advise,genius"], /no bot called "genius"\. Try /],
    [[game.id, "--preset", "none"], /has no preset "none"/],
    [[game.id, "--preset", id, "--scenario", "x"], /not both/],
    [[game.id, "--scenario", "missing.json"], /missing.json cannot be read/],
    [[game.id, "--fast"], /Unknown option '--fast'/],
  ])("refuses %j", (args, why) => expect(() => read(...args)).toThrow(why));

  test.each([
    [JSON.stringify(file).slice(0, -9), /cut short/],
    [JSON.stringify({ name: "package" }), /not a Sandtable scenario/],
    [JSON.stringify({ ...file, version: 2 }), /newer Sandtable/],
    [JSON.stringify({ ...file, name: 5 }), /Line 1: Name: must be text/],
    [JSON.stringify({ ...file, game: "chess" }), /is for "chess"/],
    [JSON.stringify({ ...file, game: "Town Raid" }), /is a scenario for town-raid/],
    [JSON.stringify({ ...file, scenario: { terrain: 5 } }), /Line 1: Terrain: must be a list/],
    [JSON.stringify({ ...file, scenario: { soldiers: { mounted: 13 } } }), /cannot be played:\n +/],
  ])("refuses a bad scenario file: %#", (text, why) => {
    expect(() => read(game.id, "--scenario", fileOf(text))).toThrow(why);
  });
});
