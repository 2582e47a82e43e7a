import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { useHall } from "./kit.ts";

const hall = useHall();

async function bundle() {
  const entry = join(import.meta.dirname, "game-store-page.ts");
  const lib = { entry, formats: ["iife"], name: "parts" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    publicDir: false,
    build: { lib, write: false },
  });
  return `${output[0].code}; globalThis.parts = parts;`;
}

test("the stores that we write are laid out as y-indexeddb's own, and each reads what the other wrote", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/api/health");
  await phone.page.evaluate(await bundle());
  const { ours, theirs } = await phone.page.evaluate(() => globalThis.parts.compareStores());
  expect(ours.layout).toEqual(theirs.layout);
  expect(theirs.layout.stores.map(({ name }) => name)).toEqual(["custom", "updates"]);
  expect([ours.read, theirs.read]).toEqual([{ by: "us" }, { by: "the library" }]);
});

test("a document of many updates is compacted as it loads, and loses nothing", async () => {
  const phone = await hall.phone("Ann");
  await phone.open("/api/health");
  await phone.page.evaluate(await bundle());
  const rows = [...Array(60).keys()];
  expect(await phone.page.evaluate(() => globalThis.parts.loadLongList(60))).toEqual([
    { updates: 60, rows },
    { updates: 1, rows },
  ]);
});
