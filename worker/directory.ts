import { DurableObject } from "cloudflare:workers";
import { API_LIMITS, type GameCode, type MoveKept, type Refused } from "#shared/room/protocol/api.ts";
import { makeCode } from "#shared/room/protocol/codes.ts";
import type { Env } from "./env.ts";
import { makeVapidKeys, type VapidKeys } from "./push/vapid.ts";

const CODE_LIFE = API_LIMITS.codeMinutes * 60_000;
const MOVE_LIFE = API_LIMITS.moveMinutes * 60_000;
/** Of 6.8 million codes. With so few taken, a free one is found at once. */
const DRAWS = 20;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS codes (code TEXT PRIMARY KEY, id TEXT UNIQUE NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS moves (locator TEXT PRIMARY KEY, expires INTEGER NOT NULL, sealed BLOB NOT NULL)`;

/** The little that belongs to no one game: short codes, players on the move, and the key that signs pushes. */
export class Directory extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    this.#sql.exec(SCHEMA);
  }

  /** A game keeps its code for as long as someone keeps asking, so one written on a whiteboard stays good. */
  async codeFor(id: string): Promise<GameCode | Refused> {
    const now = Date.now();
    const query = "SELECT code, expires FROM codes WHERE id = ? AND expires > ?";
    const [held] = this.#sql.exec<{ code: string; expires: number }>(query, id, now);
    if (held && held.expires - now > CODE_LIFE / 2) {
      return { code: held.code, expiresIn: Math.floor((held.expires - now) / 1000) };
    }
    const code = held?.code ?? Array.from({ length: DRAWS }, makeCode).find((drawn) => !this.gameAt(drawn));
    if (!code) return { cause: "limit", why: "No code is free just now. Share the link instead." };
    this.#sql.exec("INSERT OR REPLACE INTO codes VALUES (?, ?, ?)", code, id, now + CODE_LIFE);
    await this.#sweepBy(now + CODE_LIFE);
    return { code, expiresIn: CODE_LIFE / 1000 };
  }

  gameAt(code: string): string | undefined {
    const query = "SELECT id FROM codes WHERE code = ? AND expires > ?";
    return this.#sql.exec<{ id: string }>(query, code, Date.now()).toArray()[0]?.id;
  }

  async keepMove(locator: string, sealed: Uint8Array): Promise<MoveKept> {
    const expires = Date.now() + MOVE_LIFE;
    this.#sql.exec("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", locator, expires, sealed.slice().buffer);
    await this.#sweepBy(expires);
    return { expiresIn: MOVE_LIFE / 1000 };
  }

  takeMove(locator: string): ArrayBuffer | undefined {
    const query = "DELETE FROM moves WHERE locator = ? AND expires > ? RETURNING sealed";
    return this.#sql.exec<{ sealed: ArrayBuffer }>(query, locator, Date.now()).toArray()[0]?.sealed;
  }

  /** Made when first wanted and never changed, since every subscription is bound to it. */
  async vapidKeys(): Promise<VapidKeys> {
    const { kv } = this.ctx.storage;
    const fresh = kv.get<VapidKeys>("vapid") ?? (await makeVapidKeys());
    // Another request may have made one in the meantime.
    const kept = kv.get<VapidKeys>("vapid");
    if (!kept) kv.put("vapid", fresh);
    return kept ?? fresh;
  }

  override async alarm(): Promise<void> {
    const now = Date.now();
    for (const table of ["codes", "moves"]) this.#sql.exec(`DELETE FROM ${table} WHERE expires <= ?`, now);
    const query =
      "SELECT min(expires) AS next FROM (SELECT expires FROM codes UNION ALL SELECT expires FROM moves)";
    const { next } = this.#sql.exec<{ next: number | null }>(query).one();
    // A sweep reads every row, so they are spaced out. What has expired is already out of reach.
    if (next !== null) await this.ctx.storage.setAlarm(Math.max(next, now + MOVE_LIFE));
  }

  async #sweepBy(time: number): Promise<void> {
    const alarm = await this.ctx.storage.getAlarm();
    if (alarm === null || time < alarm) await this.ctx.storage.setAlarm(time);
  }
}
