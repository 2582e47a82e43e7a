import { Hono } from "hono";
import { CODE_SHAPE, parseCode } from "#shared/room/protocol/access/codes.ts";
import { API_LIMITS, type GameAddress, type Refused } from "#shared/room/protocol/api.ts";
import { readBytes } from "../bodies.ts";
import { directoryOf } from "../env.ts";
import { findRoom } from "../ids.ts";
import { GONE, granted, refusal } from "../refusals.ts";
import { type App, limitByAddress, roomCalled } from "./requests.ts";

const NO_CODE: Refused = { cause: "gone", why: "No game has that code. Check it, or ask for a new one." };
const NO_MOVE: Refused = {
  cause: "gone",
  why: `That code is mistyped, used or over ${API_LIMITS.moveMinutes} minutes old. Make a new one on the other device.`,
};

export const codes: Hono<App> = new Hono<App>()
  .post("/games/:id/code", async (c) => {
    await limitByAddress(c, c.env.NEW_CODES, "new codes");
    granted(await roomCalled(c).card());
    return c.json(await directoryOf(c.env).codeFor(c.req.param("id")));
  })
  .get("/codes/:code", async (c) => {
    await limitByAddress(c, c.env.GUESSES, "codes tried");
    const code = parseCode(c.req.param("code"));
    if (!code) return refusal({ cause: "unreadable", why: CODE_SHAPE });
    const id = granted(await directoryOf(c.env).lookUp(code));
    if (!id) return refusal(NO_CODE);
    const { game } = granted((await findRoom(c.env, id)?.card()) ?? GONE);
    return c.json({ game, id } satisfies GameAddress);
  })
  .put("/moves/:locator{[0-9a-f]{64}}", async (c) => {
    const sealed = await readBytes(c.req.raw, API_LIMITS.move);
    await limitByAddress(c, c.env.NEW_CODES, "new codes");
    return c.json(await directoryOf(c.env).keepMove(c.req.param("locator"), sealed), 201);
  })
  .post("/moves/:locator{[0-9a-f]{64}}", async (c) => {
    await limitByAddress(c, c.env.GUESSES, "codes tried");
    const sealed = await directoryOf(c.env).takeMove(c.req.param("locator"));
    return sealed ? c.body(sealed, 200, { "content-type": "application/octet-stream" }) : refusal(NO_MOVE);
  });
