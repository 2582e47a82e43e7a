// The Worker as it ships, with the game of Cairns, a clock that moves only when told, and a view of its storage.
// biome-ignore-all assist/source/organizeImports: the set-up must run before the Worker reads the list of games
import { clock, realNow } from "./probe-setup.ts";
import { directoryOf } from "#worker/env.ts";
import { findRoom } from "#worker/ids.ts";
import app, { Directory as RealDirectory, Room as RealRoom } from "#worker/index.ts";

/** An alarm that is not yet due is stored this much later, so that real time never reaches it. */
const PARKED = 100 * 365 * 86_400_000;
const meters = new Map();
/** While it is on, every write of SQL or of a key throws. */
const fault = { writes: false };

function checkWritable() {
  if (fault.writes) throw new Error("A planted fault of storage");
}

function tooSlow() {
  throw new Error("The Worker read a new game's body, which is for the room to do");
}

function instrument(ctx) {
  const meter = meters.get(`${ctx.id}`) ?? { wakes: 0, alarms: 0, written: 0, read: 0, busy: 0 };
  meters.set(`${ctx.id}`, meter);
  meter.wakes++;
  const { storage } = ctx;
  const exec = storage.sql.exec.bind(storage.sql);
  const [setAlarm, getAlarm] = [storage.setAlarm.bind(storage), storage.getAlarm.bind(storage)];
  const cursors = [];
  storage.sql.exec = (...query) => {
    if (/^(INSERT|DELETE)/.test(query[0])) checkWritable();
    cursors.push(exec(...query));
    return cursors.at(-1);
  };
  const put = storage.kv.put.bind(storage.kv);
  storage.kv.put = (...pair) => {
    checkWritable();
    put(...pair);
  };
  /** The time that the alarm was last set for, and the handler's own while it runs. */
  const alarm = { due: null, running: null, ranAt: null };
  storage.setAlarm = (time) => {
    meter.written++;
    // The platform can lose an alarm that its handler sets to its own time. Here it always does.
    if (time === alarm.running) return Promise.resolve();
    alarm.due = time;
    // This clock stands still, so the moment after a handler has to be let through.
    const soon = time <= clock.now + (alarm.ranAt === clock.now ? 2 : 0);
    return setAlarm(soon ? realNow() : time + PARKED);
  };
  storage.getAlarm = async () => {
    const time = await getAlarm();
    alarm.due = time === null ? null : time > PARKED ? time - PARKED : (alarm.due ?? clock.now);
    return alarm.due;
  };
  const pingedAt = ctx.getWebSocketAutoResponseTimestamp.bind(ctx);
  ctx.getWebSocketAutoResponseTimestamp = (socket) => {
    const pinged = pingedAt(socket);
    return pinged && new Date(clock.moves.findLast(({ real }) => real < pinged.getTime()).now);
  };
  ctx.waitUntil = (work) => {
    meter.busy++;
    work.finally(() => meter.busy--);
  };
  return {
    async handle(handler) {
      meter.alarms++;
      meter.busy++;
      Object.assign(alarm, { running: alarm.due, ranAt: clock.now });
      // The platform would try again six times, and then never. Here it is never.
      await handler().catch(console.error);
      alarm.running = null;
      meter.busy--;
    },
    /** Releases the alarm if its time has come, and says how things stand. */
    async look() {
      for (const { rowsRead, rowsWritten } of cursors.splice(0)) {
        meter.read += rowsRead;
        meter.written += rowsWritten;
      }
      const stored = await getAlarm();
      const due = stored !== null && stored - PARKED <= clock.now;
      if (due && stored > PARKED) await setAlarm(realNow());
      const { busy, ...counts } = meter;
      const names = exec(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf*'",
      ).toArray();
      const plain = (value) => (value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value);
      const rowsIn = (name) => [...exec(`SELECT * FROM ${name}`).raw()].map((row) => row.map(plain));
      const tables = Object.fromEntries(names.map(({ name }) => [name, rowsIn(name)]));
      const bytes = storage.sql.databaseSize;
      return {
        ...counts,
        bytes,
        tables,
        alarm: stored && stored - PARKED,
        handling: alarm.running !== null,
        idle: !due && busy === 0,
      };
    },
  };
}

const probed = (Real) =>
  class extends Real {
    #probe;

    constructor(ctx, env) {
      const probe = instrument(ctx);
      super(ctx, env);
      this.#probe = probe;
    }

    alarm() {
      return this.#probe.handle(() => super.alarm());
    }

    /** Drops the alarm behind the object's back, as the platform does when it gives up. */
    drop() {
      return this.ctx.storage.deleteAlarm();
    }

    sql(query) {
      this.ctx.storage.sql.exec(query);
    }

    look() {
      return this.#probe.look();
    }
  };

export const Room = probed(RealRoom);
export const Directory = probed(RealDirectory);

export default {
  async fetch(request, env, ctx) {
    const [, what, which] = new URL(request.url).pathname.match(/^\/api\/probe\/(\w+)\/(\w+)$/) ?? [];
    // The free plan gives the Worker no time to read a large body, so here it is not let.
    if (request.url.endsWith("/api/games")) {
      for (const way of ["body", "text", "json", "arrayBuffer"])
        Object.defineProperty(request, way, { get: tooSlow });
    }
    if (!what) return app.fetch(request, env, ctx);
    if (what === "writes") fault.writes = which === "fail";
    else if (what === "travel") {
      clock.now += Number(which);
      clock.moves.push({ real: realNow(), now: clock.now });
    } else {
      const object = findRoom(env, which) ?? directoryOf(env);
      return Response.json((await object[what](await request.text())) ?? null);
    }
    return Response.json(clock.now);
  },
};
