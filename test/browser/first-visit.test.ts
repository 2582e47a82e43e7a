import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { followInvitation } from "#test/bench/page/lobby.ts";
import { createGame } from "#test/kit/client.ts";
import { expectSameTable, useHall } from "./kit.ts";

const hall = useHall();

test.each(GAMES)("an invitation to $name needs at most 130 KB of gzipped script and style", async (game) => {
  const { kilobytes, files } = await followInvitation(hall.server, await hall.phone("Bo"), game);
  expect(files.filter((path) => GAMES.some(({ id }) => path.includes(id)))).toEqual([
    expect.stringContaining(`${game.id}-lobby`),
  ]);
  expect(kilobytes).toBeLessThanOrEqual(130);
});

test.each(GAMES)("the code of $name imports no other game's", ({ id }) => {
  const assets = join(hall.server.dist, "web/assets");
  const own = readdirSync(assets).filter((file) => file.startsWith(`${id}-`));
  const imported = own.flatMap((file) => readFileSync(join(assets, file), "utf8").match(/"\.\/[\w-]+\.js"/g));
  expect(own).toHaveLength(2);
  expect(
    imported.filter((file) => GAMES.some((other) => other.id !== id && file.includes(other.id))),
  ).toEqual([]);
});

test("a lobby outlives the loss of all that loads after it, and the app is then cached for offline use", async () => {
  const [game] = GAMES;
  const path = playPath(game.id, await createGame(hall.server.url, game));
  const phone = await hall.phone("Bo", { offline: true });
  await phone.page.route(/\/assets\/(cover|qr-squares|screens)-/, (route) => route.abort());
  await phone.sitDown(path);
  await phone.installed();
  await phone.sees("title", /^Waiting for Ann/);

  await phone.page.unrouteAll();
  await phone.loseSignal();
  await phone.page.reload();
  await phone.sees("title", /^Waiting for Ann/);
  await phone.page.locator(".qr-code path").waitFor();
});

test("a game that starts before its rules have arrived is shown once they have", async () => {
  const [ann, bo] = [await hall.phone("Ann"), await hall.phone("Bo")];
  let arrive = () => {};
  const late = new Promise((resolve) => {
    arrive = resolve;
  });
  await bo.page.route(/\/assets\/town-raid-(?!lobby)/, (route) => late.then(() => route.continue()));
  await bo.sitDown(await ann.host("Town Raid"));
  await ann.start();
  await bo.page.getByRole("list", { name: "Seats" }).waitFor({ state: "detached" });
  arrive();
  expect((await expectSameTable([ann, bo])).figures.length).toBeGreaterThan(20);
});
