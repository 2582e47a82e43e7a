import { Hono } from "hono";
import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { API_LIMITS, PACKED, type Statuses } from "#shared/room/protocol/api.ts";
import { readBytes, readJson } from "../bodies.ts";
import { findRoom } from "../ids.ts";
import { GONE, granted, refusal, refusedSocket } from "../refusals.ts";
import { type App, limitByAddress, roomCalled, whoCalls } from "./requests.ts";

const StatusSchema = v.object({
  ids: listOf(v.pipe(v.string(), v.maxLength(64)), API_LIMITS.statusGames, "games"),
});

export const games: Hono<App> = new Hono<App>()
  .post("/", async (c) => {
    const host = whoCalls(c);
    await limitByAddress(c, c.env.NEW_GAMES, "new games");
    return await c.env.ROOMS.get(c.env.ROOMS.newUniqueId()).open(host, c.req.raw);
  })
  .post("/status", async (c) => {
    const who = whoCalls(c);
    const { ids } = await readJson(c.req.raw, StatusSchema);
    const asked = [...new Set(ids)].map(async (id) => {
      const room = findRoom(c.env, id);
      return [id, room ? await room.status(who) : "gone"] as const;
    });
    const known = (await Promise.allSettled(asked)).flatMap((answer) => {
      if (answer.status === "rejected") console.error(answer.reason);
      const [id, status] = answer.status === "fulfilled" ? answer.value : [];
      return id !== undefined && status ? [[id, status] as const] : [];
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
    const body = await readBytes(c.req.raw, API_LIMITS.syncBytes);
    const answer = granted(await roomCalled(c).sync(whoCalls(c), body));
    return new Response(answer, { headers: { "content-type": PACKED } });
  })
  .post("/:id/loan", async (c) => await roomCalled(c).loan(whoCalls(c), c.req.raw))
  .get("/:id/file", async (c) => {
    const who = c.req.header("authorization") === undefined ? undefined : whoCalls(c);
    return await roomCalled(c).file(who);
  })
  .delete("/:id", async (c) => {
    granted(await roomCalled(c).delete(whoCalls(c)));
    return c.body(null, 204);
  });
