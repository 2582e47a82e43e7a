import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { Hono } from "hono";
import * as v from "valibot";
import { listOf } from "#shared/engine/fields.ts";
import { GAMES } from "#shared/games/list.ts";
import { HistorySchema } from "#shared/room/files/game-file.ts";
import { API_LIMITS, type Created, PACKED, type Statuses } from "#shared/room/protocol/api.ts";
import { LIMITS } from "#shared/room/protocol/limits.ts";
import { SitterSchema } from "#shared/room/protocol/rows.ts";
import { SettingsSchema } from "#shared/room/protocol/settings.ts";
import { findRoom, gameIdOf } from "./ids.ts";
import { GONE, granted, refusal, refusedSocket } from "./refusals.ts";
import { type App, limitByAddress, readBytes, readJson, roomCalled, whoCalls } from "./requests.ts";

const GAME_IDS = GAMES.map(({ id }) => id);

const NewGameSchema = v.object({
  game: v.picklist(GAME_IDS, `the games are ${GAME_IDS.join(", ")}`),
  sitters: listOf(SitterSchema, 32, "seats"),
  scenario: v.optional(v.looseObject({}), {}),
  settings: v.optional(SettingsSchema, {}),
  start: v.optional(v.boolean()),
  history: v.optional(HistorySchema),
});

const StatusSchema = v.object({
  ids: listOf(v.pipe(v.string(), v.maxLength(64)), API_LIMITS.statusGames, "games"),
});

export const games: Hono<App> = new Hono<App>()
  .post("/", async (c) => {
    const host = whoCalls(c);
    await limitByAddress(c, c.env.NEW_GAMES, "new games");
    const { game, ...asked } = await readJson(c, NewGameSchema, LIMITS.file);
    const id = c.env.ROOMS.newUniqueId();
    const opening = { ...asked, host, secret: bytesToHex(randomBytes(32)), local: false };
    granted(await c.env.ROOMS.get(id).open(game, JSON.stringify(opening)));
    return c.json({ id: gameIdOf(id) } satisfies Created, 201);
  })
  .post("/status", async (c) => {
    const who = whoCalls(c);
    const { ids } = await readJson(c, StatusSchema);
    const asked = [...new Set(ids)].map(
      async (id) => [id, (await findRoom(c.env, id)?.status(who)) ?? "gone"] as const,
    );
    const known = (await Promise.allSettled(asked)).flatMap((answer) => {
      if (answer.status === "fulfilled") return [answer.value];
      console.error(answer.reason);
      return [];
    });
    return c.json({ games: Object.fromEntries(known) } satisfies Statuses);
  })
  .get("/:id/socket", (c) => {
    if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
      return refusal({ cause: "unreadable", why: "This address takes only WebSockets." }, 426);
    }
    return findRoom(c.env, c.req.param("id"))?.fetch(c.req.raw) ?? refusedSocket(GONE);
  })
  .post("/:id/sync", async (c) => {
    const body = await readBytes(c, API_LIMITS.syncBytes);
    const answer = granted(await roomCalled(c).sync(whoCalls(c), body));
    return new Response(answer, { headers: { "content-type": PACKED } });
  })
  .get("/:id/file", async (c) => {
    const who = c.req.header("authorization") === undefined ? undefined : whoCalls(c);
    return await roomCalled(c).file(who);
  })
  .delete("/:id", async (c) => {
    granted(await roomCalled(c).delete(whoCalls(c)));
    return c.body(null, 204);
  });
