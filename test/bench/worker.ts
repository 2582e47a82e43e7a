// The Worker as it ships, with the small game in its list, and a way to copy a long game into a room.
// biome-ignore-all assist/source/organizeImports: the set-up must run before the Worker reads the list of games
import "./worker-setup.ts";
import { gameIdOf } from "#worker/ids.ts";
import app, { Room as RealRoom } from "#worker/index.ts";
import { SqlLedger } from "#worker/room/sql-ledger.ts";

export { Directory } from "#worker/index.ts";

let wakes = 0;

export class Room extends RealRoom {
  constructor(ctx, env) {
    super(ctx, env);
    wakes++;
  }

  /** Returns the bytes stored. The room finds the game when it next wakes. */
  async copy(body) {
    const { table, ...writes } = await new Response(body).json();
    new SqlLedger(this.ctx.storage).write({ ...writes, from: 0, table: new Uint8Array(table) });
    return this.ctx.storage.sql.databaseSize;
  }
}

export default {
  async fetch(request, env, ctx) {
    if (request.url.endsWith("/api/bench/wakes")) return Response.json(wakes);
    if (!request.url.endsWith("/api/bench/copy")) return app.fetch(request, env, ctx);
    const id = env.ROOMS.newUniqueId();
    return Response.json({ id: gameIdOf(id), bytes: await env.ROOMS.get(id).copy(request.body) });
  },
};
