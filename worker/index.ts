import { Hono } from "hono";
import { OURS } from "#shared/room/protocol/api.ts";
import { directoryOf } from "./env.ts";
import { push } from "./push/routes.ts";
import { RequestRefused, refusal } from "./refusals.ts";
import { codes } from "./routes/codes.ts";
import { games } from "./routes/games.ts";
import { loans } from "./routes/loans.ts";
import type { App } from "./routes/requests.ts";
import { unfurl } from "./routes/unfurl.ts";

export { Directory } from "./directory.ts";
export { Room } from "./room/room.ts";

const API_HEADERS = {
  [OURS]: "1",
  "cache-control": "no-store",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
};

export default new Hono<App>()
  .use("/api/*", async (c, next) => {
    await next();
    if (c.res.webSocket) return;
    for (const [name, value] of Object.entries(API_HEADERS)) c.header(name, value);
  })
  .get("/api/health", async (c) => {
    try {
      await directoryOf(c.env).checkStorage();
      return c.json({ ok: true });
    } catch (thrown) {
      console.error(thrown);
      return refusal({ cause: "fault", why: "The server cannot store anything just now." });
    }
  })
  .route("/api/games", games)
  .route("/api/loans", loans)
  .route("/api", codes)
  .route("/api", push)
  .all("/api/*", () => refusal({ cause: "unreadable", why: "The API has no such request." }, 404))
  .get("/play/:game/:id/*", unfurl)
  .all("*", (c) => c.env.ASSETS.fetch(c.req.raw))
  .onError((thrown) => {
    if (thrown instanceof RequestRefused) return thrown.response;
    console.error(thrown);
    return refusal({
      cause: "fault",
      why: "The room could not answer just now. Nothing is lost: try again.",
    });
  });
