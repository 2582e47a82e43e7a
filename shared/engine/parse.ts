import * as v from "valibot";
import type { Game } from "./game.ts";
import { Refusal } from "./refusal.ts";
import { plainMessage } from "./scenario/issues.ts";
import type { Types } from "./types.ts";

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; why: string };

/** Checks an untrusted value against a schema, and words the first thing wrong with it. */
export function parseValue<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Parsed<Value> {
  const parsed = v.safeParse(schema, value, { abortEarly: true, message: plainMessage });
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  return { ok: false, why: `${path ? `${path}: ` : ""}${issue.message}`.slice(0, 200) };
}

/** An order that fits its game's schema, or the refusal that the sheet, the phone and the referee all give. */
export function parseOrder<T extends Types>(game: Game<T>, given: unknown): T["order"] | Refusal {
  const parsed = parseValue(game.order, given);
  return parsed.ok ? parsed.value : new Refusal("sync", `That is no order of this game (${parsed.why}).`);
}
