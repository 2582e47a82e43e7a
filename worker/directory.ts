import { DurableObject } from "cloudflare:workers";
import { makeCode, parseCode } from "#shared/room/protocol/access/codes.ts";
import { API_LIMITS, type GameCode, type MoveKept, type Refused } from "#shared/room/protocol/api.ts";
import { Throttle } from "#shared/room/referee/throttle.ts";
import { Alarm } from "./alarm.ts";
import type { Env } from "./env.ts";
import { makeVapidKeys, type VapidKeys } from "./push/vapid.ts";

const CODE_LIFE = API_LIMITS.codeMinutes * 60_000;
const MOVE_LIFE = API_LIMITS.moveMinutes * 60_000;
/** Each check of storage costs a row, and anyone may ask for one. */
const CHECK_EVERY = 30_000;

const TOO_MANY_CODES: Refused = {
  cause: "limit",
  why: "Too many codes are being tried just now. Try again in a moment, or use the link or the QR code.",
};

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS codes (code TEXT PRIMARY KEY, id TEXT UNIQUE NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS moves (locator TEXT PRIMARY KEY, expires INTEGER NOT NULL, sealed BLOB NOT NULL)`;

/** The little that belongs to no one game: short codes, players on the move, and the key that signs pushes. */
export class Directory extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  readonly #alarm = new Alarm(this.ctx);
  readonly #lookUps = new Throttle<null>(API_LIMITS.codeRate);

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    this.#sql.exec(SCHEMA);
  }

  /** A game keeps its code for as long as someone keeps asking, so one written on a whiteboard stays good. */
  codeFor(id: string): GameCode {
    const now = Date.now();
    const query = "SELECT code, expires FROM codes WHERE id = ? AND expires > ?";
    // An earlier release's shorter code could be guessed, so it is never renewed.
    const held = this.#sql
      .exec<{ code: string; expires: number }>(query, id, now)
      .toArray()
      .find(({ code }) => parseCode(code));
    if (held && held.expires - now > CODE_LIFE / 2) {
      return { code: held.code, expiresIn: Math.floor((held.expires - now) / 1000) };
    }
    const code = held?.code ?? this.#freeCode();
    this.#sql.exec("INSERT OR REPLACE INTO codes VALUES (?, ?, ?)", code, id, now + CODE_LIFE);
    this.#alarm.setBy(now + CODE_LIFE);
    return { code, expiresIn: CODE_LIFE / 1000 };
  }

  /** The limit on all look-ups together is what keeps guessing hopeless from any number of addresses. */
  lookUp(code: string): string | Refused | undefined {
    return this.#lookUps.allows(null, Date.now()) ? this.#gameAt(code) : TOO_MANY_CODES;
  }

  #freeCode(): string {
    const code = makeCode();
    return this.#gameAt(code) ? this.#freeCode() : code;
  }

  #gameAt(code: string): string | undefined {
    const query = "SELECT id FROM codes WHERE code = ? AND expires > ?";
    return this.#sql.exec<{ id: string }>(query, code, Date.now()).toArray()[0]?.id;
  }

  keepMove(locator: string, sealed: Uint8Array): MoveKept {
    const expires = Date.now() + MOVE_LIFE;
    this.#sql.exec("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", locator, expires, sealed.slice().buffer);
    this.#alarm.setBy(expires);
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

  /** Fails unless something can be stored. */
  checkStorage(): void {
    const { kv } = this.ctx.storage;
    if (Date.now() - (kv.get<number>("checked") ?? 0) >= CHECK_EVERY) kv.put("checked", Date.now());
  }

  override alarm(): Promise<void> {
    return this.#alarm.handle(() => this.#sweep());
  }

  #sweep(): void {
    const now = Date.now();
    for (const table of ["codes", "moves"]) this.#sql.exec(`DELETE FROM ${table} WHERE expires <= ?`, now);
    const query =
      "SELECT min(expires) AS next FROM (SELECT expires FROM codes UNION ALL SELECT expires FROM moves)";
    const { next } = this.#sql.exec<{ next: number | null }>(query).one();
    // A sweep reads every row, so they are spaced out. What has expired is already out of reach.
    if (next !== null) this.#alarm.setBy(Math.max(next, now + MOVE_LIFE));
  }
}
