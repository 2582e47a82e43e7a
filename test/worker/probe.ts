// The Worker as it ships, with the game of Cairns, a clock that moves only when told, and a view of its storage.
// biome-ignore-all assist/source/organizeImports: the set-up must run before the Worker reads the list of games
import { clock, realNow } from "./probe-setup.ts";
import { directoryOf } from "#worker/env.ts";
import { findRoom } from "#worker/ids.ts";
import app, { Directory as RealDirectory, Room as RealRoom } from "#worker/index.ts";

/** An alarm that is not yet due is stored this much later, so that real time never reaches it. */
const PARKED = 100 * 365 * 86_400_000;
const meters = new Map();

function instrument(ctx) {
  const meter = meters.get(`${ctx.id}`) ?? { wakes: 0, alarms: 0, written: 0, read: 0, busy: 0 };
  meters.set(`${ctx.id}`, meter);
  meter.wakes++;
  const { storage } = ctx;
  const exec = storage.sql.exec.bind(storage.sql);
  const [setAlarm, getAlarm] = [storage.setAlarm.bind(storage), storage.getAlarm.bind(storage)];
  const cursors = [];
  storage.sql.exec = (...query) => {
    cursors.push(exec(...query));
    return cursors.at(-1);
  };
  const place = (time) => setAlarm(time <= clock.now ? realNow() : time + PARKED);
  storage.setAlarm = (time) => {
    meter.written++;
    return place(time);
  };
  storage.getAlarm = async () => {
    const time = await getAlarm();
    return time === null ? null : time > PARKED ? time - PARKED : clock.now;
  };
  ctx.waitUntil = (work) => {
    meter.busy++;
    work.finally(() => meter.busy--);
  };
  return {
    meter,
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
      return { ...counts, bytes, tables, alarm: stored && stored - PARKED, idle: !due && busy === 0 };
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

    async alarm() {
      this.#probe.meter.alarms++;
      this.#probe.meter.busy++;
      await super.alarm().finally(() => this.#probe.meter.busy--);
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
    if (what === "look") return Response.json(await (findRoom(env, which) ?? directoryOf(env)).look());
    if (what !== "travel") return app.fetch(request, env, ctx);
    clock.now += Number(which);
    return Response.json(clock.now);
  },
};
