import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#scripts/command.ts";
import { GAMES } from "#shared/games/list.ts";
import { sitDown } from "#test/kit/client.ts";
import { launch, scratchFolder } from "./kit.ts";

test("the dev server plays a game through the gateway, and serves no file that is not the app's", async () => {
  const printed = await launch(["dev"], { PORT: "0", DATA_DIR: scratchFolder() }).prints(/localhost:\d+\n/);
  const url = `http://127.0.0.1:${printed.match(/localhost:(\d+)/)[1]}`;
  const statusOf = async (path) => (await fetch(url + path)).status;
  expect(await statusOf("/main.tsx")).toBe(200);
  expect(await statusOf(`/@fs${join(ROOT, "shared/games/list.ts")}`)).toBe(200);
  expect(await statusOf(`/@fs${join(ROOT, "wrangler.toml")}`)).toBe(403);
  const { clients } = await sitDown(url, GAMES[0]);
  for (const client of clients) expect(client.offline().replica.room.state).not.toBeNull();
});
