import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "#scripts/command.ts";

const page = readFileSync(join(ROOT, "docs/adding-a-game.md"), "utf8");

/** The game, and its line in the page's list, as the docs give them. */
export const [code, card] = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, block]) => block);

/** Writes the game into a folder of the cache, and returns its path. */
export function writeGame(name) {
  const folder = join(ROOT, ".cache", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "game.ts"), code);
  return join(folder, "game.ts");
}
