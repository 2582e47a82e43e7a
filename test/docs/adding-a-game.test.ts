import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testProperties } from "#test/kit/properties.ts";
import { Table } from "#test/kit/table.ts";

const root = join(import.meta.dirname, "../..");
const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/adding-a-game.md"), "utf8"));
const folder = join(root, ".cache/hilltop");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "game.ts"), code);
const { hilltop, rulebook } = await import(join(folder, "game.ts"));

test("the game is under 150 lines, and passes the strict type check", () => {
  expect(code.split("\n").length).toBeLessThan(150);
  const config = {
    extends: "../../shared/tsconfig.json",
    compilerOptions: { incremental: false, tsBuildInfoFile: null },
    include: ["game.ts"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  expect(execFileSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" })).toBe("");
});

testProperties(hilltop, {
  rulebook,
  samples: [
    { name: "two players", seats: 2, scenario: {} },
    { name: "four players, to five points", seats: 4, scenario: { target: 5 } },
  ],
});

test("it plays through a room, with a go taken offline", () => {
  const table = new Table(hilltop, { bots: ["search"] });
  const [ann, bo] = table.phones;
  ann.offline().follow();
  ann.reload().online();
  expect(bo.replica.deciding).toEqual([1]);
  table.playUntil();
  expect(bo.replica.shown.state.flow.result).toMatchObject({ ending: "held" });
});
