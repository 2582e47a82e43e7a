// The game that a loan goes on as. Its address comes from a key that only the loan's players know.
import { Hono } from "hono";
import { type App, limitByAddress, whoCalls } from "./requests.ts";

const KEY = "/:key{[0-9a-f]{64}}";

export const loans: Hono<App> = new Hono<App>()
  .put(KEY, async (c) => {
    const host = whoCalls(c);
    await limitByAddress(c, c.env.NEW_GAMES, "new games");
    return await c.env.ROOMS.getByName(c.req.param("key")).open(host, c.req.raw);
  })
  .get(KEY, async (c) => await c.env.ROOMS.getByName(c.req.param("key")).created());
