import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { readGameFile } from "#shared/room/files/file-reader.ts";
import { historyOf } from "#shared/room/files/game-file.ts";
import { battleReport } from "#shared/room/files/report.ts";
import { expectInStep, sitDown } from "./kit.ts";

const FOLDER = new URL("../fixtures/format-1/", import.meta.url);
const NAMES = readdirSync(FOLDER);

test("every game has a fixture of today's rules: `node scripts/launch.js fixtures` writes those that are missing", () => {
  expect(NAMES).toEqual(
    expect.arrayContaining(GAMES.map(({ id, version }) => `${id}.rules-${version}.json`)),
  );
});

describe.each(NAMES)("%s", (name) => {
  function open() {
    const opened = readGameFile(readFileSync(new URL(name, FOLDER)), GAMES);
    if (!opened.ok) throw new Error(opened.why);
    return opened.value;
  }

  test("it opens, its dice check out, and its report tells it to the end", () => {
    const { game, file, state } = open();
    const report = battleReport(game, file);
    expect(checkDice(file)).toMatchObject({ verdict: "fair", unverified: 0 });
    expect(report).toContain(game.endings[state.flow.result.ending]);
    expect(report).not.toMatch(/undefined|NaN|\[object|cannot be told/);
  });

  test("it can be played on from half-way to an end", () => {
    const { game, file } = open();
    const history = historyOf(file, Math.ceil(file.entries.length / 2));
    const bots = file.seats.slice(1).map(() => "advise");
    const { table } = sitDown({ names: ["Ann"], bots, scenario: file.scenario, history }, game);
    table.playUntil();
    expect(checkDice(table.referee.fileFor(undefined)).verdict).toBe("fair");
    expectInStep(table);
  });
});

test.each(GAMES)("$id: a game begun under the first rules gains none of the later house rules", (game) => {
  const text = readFileSync(new URL(`${game.id}.rules-1.json`, FOLDER));
  const stored = JSON.parse(text).scenario;
  const { scenario } = readGameFile(text, GAMES).value.state;
  expect(scenario).toMatchObject({ ...game.formerly, ...stored });
});
