import { join } from "node:path";
import { build } from "vite";
import solid from "vite-plugin-solid";
import { expect, test, vi } from "vitest";
import { ROOT } from "#scripts/command.ts";
import { playUntil, useHall } from "#test/browser/kit.ts";
import { card, writeGame } from "./hilltop.ts";

const hall = useHall({ seed: "hilltop" });

/** Makes the two additions that the docs ask for, as the page is built. */
function addingHilltop() {
  const path = JSON.stringify(writeGame("hilltop-page"));
  const additions = {
    "shared/games/list.ts": [`import { game } from ${path};`, "anyGame(game)"],
    "web/games/list.ts": [
      'import { plainCard } from "./plain-card.ts";',
      card.replace('"#shared/games/hilltop/game.ts"', path),
    ],
  };
  return {
    name: "adding-hilltop",
    enforce: "pre",
    transform(source, id) {
      const [imported, line] = Object.entries(additions).find(([file]) => id.endsWith(file))?.[1] ?? [];
      return line && imported + source.replace("[] = [", `[] = [${line},`);
    },
  };
}

test("the game of the docs is played in the page, with no screen code", async () => {
  vi.stubEnv("NODE_ENV", "production");
  await build({
    configFile: false,
    root: join(ROOT, "web"),
    logLevel: "error",
    plugins: [addingHilltop(), solid()],
    worker: { format: "es", plugins: () => [addingHilltop()] },
    build: { outDir: join(hall.server.dist, "web"), emptyOutDir: true, minify: false, assetsInlineLimit: 0 },
  });
  await hall.server.restart();

  const ann = await hall.phone("Ann");
  await ann.open("/");
  await ann.page.locator(".game-card", { hasText: "Hilltop" }).locator("svg path").first().waitFor();
  await ann.open("/solo/hilltop");
  await ann.sees("title", /^Move up to \d inches, or shove/);
  await ann.tapTable({ x: 1100, y: 100 });
  await ann.sees("notices", /further than you rolled/);
  await ann.tapFigure("1");
  await ann.sees("page", /Nobody is there to shove/);
  await ann.sees("page", /Bot's figure/);
  await ann.tapTable({ x: 100, y: 190 });
  await ann.tap("Confirm");
  await expect.poll(async () => Math.abs((await ann.placeOf("0")).y - 190)).toBeLessThan(5);
  await playUntil([ann]);
  await ann.sees("sheet", /The hill was held/);
});
