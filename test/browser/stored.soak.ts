import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { createGame } from "#test/kit/client.ts";
import { seatsFor } from "#test/kit/seats.ts";
import { tokenOf } from "#test/kit/table.ts";
import packageJson from "../../package.json";
import { playUntil, useHall } from "./kit.ts";
import { ALL_SENT, playOffline } from "./seated.ts";

// Made far in the future, so that no test ever finds these games idle enough to be deleted.
const future = (code) => `{ const { now } = Date; Date.now = () => now() + 50 * 365 * 86_400_000; }\n${code}`;
const hall = useHall({ seed: "stored" });
const folder = join(import.meta.dirname, "../fixtures", `release-${packageJson.version}`);

/** Writes what this release stores, for stored.test.ts to open in every later one. It never replaces any. */
test("this release has fixtures of its rooms, a phone and its scenarios", async () => {
  if (!existsSync(folder)) await writeFixtures();
  for (const part of ["rooms", "phone.json", ...GAMES.map(({ id }) => `${id}.scenario.json`)]) {
    expect(existsSync(join(folder, part)), part).toBe(true);
  }
});

async function playSome(phone, game) {
  // A game for one may be over in five moves.
  const enough = phone.taps + (seatsFor(game).min === 1 ? 1 : 5);
  await playUntil([phone], { done: async () => phone.taps >= enough && (await phone.deciding()) });
}

async function writeFixtures() {
  await hall.server.redeploy({ "worker/index.js": future });
  const phone = await hall.phone("Ann");
  await phone.open("/favicon.svg");
  await phone.page.evaluate(
    (token) => localStorage.setItem("sandtable.1.token", JSON.stringify(token)),
    tokenOf("Ann"),
  );
  await phone.open(`/solo/${GAMES[0].id}`);
  await playSome(phone, GAMES[0]);
  await phone.sees("sync", "Saved on this phone");
  const local = { path: new URL(phone.page.url()).pathname, table: await phone.table() };

  const online = [];
  for (const game of GAMES) {
    const bots = Array(seatsFor(game).min - 1).fill("advise");
    const id = await createGame(hall.server.url, game, {
      open: 0,
      bots,
      start: true,
      settings: { hours: 168 },
    });
    phone.wifi.up();
    await phone.open(playPath(game.id, id));
    await playSome(phone, game);
    await phone.sees("sync", new RegExp(`${ALL_SENT.source}|open to undo`));
    phone.wifi.down();
    await playOffline(phone);
    await phone.sees("sync", /^Offline - \d+ moves? saved/);
    await phone.page.goto("about:blank");
    online.push({ game: game.id, id });
  }
  await hall.server.stop();
  const { origins } = await phone.context.storageState({ indexedDB: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "phone.json"),
    `${JSON.stringify({ local, online, storage: { ...origins[0], origin: undefined } })}\n`,
  );
  cpSync(hall.server.dataDir, join(folder, "rooms"), {
    recursive: true,
    filter: (path) => !/-shm$|\/cache$/.test(path),
  });
  for (const game of GAMES) {
    const terrain = game.map.pieces(v.parse(game.scenario, {}), 7);
    const file = makeScenarioFile(game.id, `${game.name}, drawn`, v.parse(game.scenario, { terrain }));
    writeFileSync(join(folder, `${game.id}.scenario.json`), `${JSON.stringify(file)}\n`);
  }
}
