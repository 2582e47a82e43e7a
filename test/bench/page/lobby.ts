import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { playPath } from "#shared/room/protocol/api.ts";
import { createGame } from "#test/kit/client.ts";
import { openUntil } from "./phone.ts";

/** "Sit down" is enabled once the room has answered and the seats are shown. */
const USABLE = ".name-form button:enabled";
const CODE = /\.(js|css)$/;

/** Runs in the page. */
const askedBefore = (time) =>
  performance
    .getEntriesByType("resource")
    .filter(({ startTime }) => startTime <= time)
    .map(({ name }) => new URL(name).pathname);

/**
 * Follows an invitation on a phone that has never seen the site. The weight is that of every script and style
 * sheet asked for before the lobby was usable, whether or not it had arrived, in thousands of gzipped bytes.
 */
export async function followInvitation(server, { page, origin }, game) {
  const id = await createGame(server.url, game);
  const requests = [];
  page.on("request", (request) => CODE.test(request.url()) && requests.push(request));
  const { added, drawn } = await openUntil(page, origin + playPath(game.id, id), USABLE);
  // The page lists a request only once it is over.
  await Promise.all(requests.map(async (request) => (await request.response())?.finished()));
  const asked = await page.evaluate(askedBefore, added);
  const files = new Set(asked.filter((path) => CODE.test(path)));
  const sizes = [...files].map((path) => gzipSync(readFileSync(join(server.dist, "web", path))).length);
  return {
    kilobytes: sizes.reduce((sum, size) => sum + size, 0) / 1000,
    seconds: drawn / 1000,
    files: [...files],
  };
}
