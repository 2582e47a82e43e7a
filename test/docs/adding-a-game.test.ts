import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#scripts/command.ts";
import { testPresentation } from "#test/kit/presentation.ts";
import { testProperties } from "#test/kit/properties.ts";
import { Table } from "#test/kit/table.ts";
import { code, writeGame } from "./hilltop.ts";

const { game: hilltop, presentation, rulebook } = await import(writeGame("hilltop"));

test("the game is under 150 lines, and passes the strict type check", () => {
  expect(code.split("\n").length).toBeLessThan(150);
  const folder = join(ROOT, ".cache/hilltop");
  const config = {
    extends: "../../shared/tsconfig.json",
    compilerOptions: { incremental: false, tsBuildInfoFile: null },
    include: ["game.ts"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(execFileSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" })).toBe("");
});

const samples = [
  { name: "two players", seats: 2, scenario: {} },
  { name: "four players, to five points", seats: 4, scenario: { target: 5 } },
];
testProperties(hilltop, { rulebook, samples });
testPresentation(hilltop, presentation, { rulebook, samples });

test("it plays through a room, with a go taken offline", () => {
  const table = new Table(hilltop, { bots: ["search"] });
  const [ann, bo] = table.phones;
  ann.offline().follow();
  ann.reload().online();
  expect(bo.replica.deciding).toEqual([1]);
  table.playUntil();
  expect(bo.replica.shown.state.flow.result).toMatchObject({ ending: "held" });
});
