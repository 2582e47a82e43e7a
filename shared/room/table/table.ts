import * as v from "valibot";
import * as Y from "yjs";
import type { Parsed } from "#shared/engine/parse.ts";
import { messageOf, parseJson } from "../protocol/json.ts";
import { LIMITS } from "../protocol/limits.ts";
import { SeatNumber } from "../protocol/rows.ts";
import { type Settings, SettingsSchema } from "../protocol/settings.ts";
import { type Draft, writeDraft } from "./draft.ts";
import { hasPending } from "./pending.ts";

/** A pin, or with `to` an arrow, that a player put on the map. */
export interface Mark {
  seat: number;
  at: { x: number; y: number };
  to?: { x: number; y: number };
  text?: string;
}

const Coordinate = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));
const Spot = v.object({ x: Coordinate, y: Coordinate });

const MarkSchema: v.GenericSchema<unknown, Mark> = v.object({
  seat: SeatNumber,
  at: Spot,
  to: v.optional(Spot),
  text: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.name))),
});

export const draftIn = (table: Y.Doc): Draft => table.getMap("scenario");
export const settingsIn = (table: Y.Doc): Y.Map<unknown> => table.getMap("settings");
export const marksIn = (table: Y.Doc): Y.Map<Mark> => table.getMap("marks");

export const readSettings = (table: Y.Doc): Settings => v.parse(SettingsSchema, settingsIn(table).toJSON());

const TableSchema = v.strictObject({
  scenario: v.record(
    v.pipe(
      v.string(),
      v.maxLength(200),
      v.check((key) => key.split("/").length <= LIMITS.nesting, "is nested too deep"),
    ),
    v.unknown(),
  ),
  settings: SettingsSchema,
  marks: v.record(v.string(), MarkSchema),
});

const TOO_LONG = { ok: false, why: `it holds a list of more than ${LIMITS.scenarioList} items` } as const;
const TOO_LARGE = { ok: false, why: `the table would be over ${LIMITS.table / 1024} KB` } as const;

export function tableFrom(...updates: (Uint8Array | undefined)[]): Y.Doc {
  const table = new Y.Doc();
  for (const open of [draftIn, settingsIn, marksIn]) open(table);
  for (const update of updates) if (update) Y.applyUpdate(table, update);
  return table;
}

/** A new game's table, if the scenario is sound as a draft. */
export function newTable(scenario: object, settings: Settings): Parsed<Uint8Array> {
  if (holdsLongList(scenario)) return TOO_LONG;
  if (JSON.stringify(scenario).length > LIMITS.table) return TOO_LARGE;
  const table = tableFrom();
  // Fixed, so that the same game makes the same bytes.
  table.clientID = 0;
  writeDraft(draftIn(table), "", scenario);
  for (const [key, value] of Object.entries(settings)) settingsIn(table).set(key, value);
  return mergeTable(undefined, Y.encodeStateAsUpdate(table));
}

function isJson(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  if (typeof value !== "object" || depth >= LIMITS.nesting) return false;
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.values(value).every((inner) => isJson(inner, depth + 1));
}

function holdsLongList(value: unknown): boolean {
  if (Array.isArray(value) && value.length > LIMITS.scenarioList) return true;
  return typeof value === "object" && value !== null && Object.values(value).some(holdsLongList);
}

/** The table is maps of plain values: a nested type, a text or a subdocument is nothing we wrote. */
function isPlain(struct: Y.Item | Y.GC | object): boolean {
  if (!(struct instanceof Y.Item)) return struct instanceof Y.GC;
  const { content } = struct;
  if (content instanceof Y.ContentDeleted) return true;
  return content instanceof Y.ContentAny && content.arr.every((value) => isJson(value));
}

/** Schemas pass over these keys, so whatever they held would go unchecked. */
const UNCHECKED = ["__proto__", "prototype", "constructor"];

/** Tries an untrusted update on a scratch copy of the table, and returns the whole merged table if it is sound. */
export function mergeTable(stored: Uint8Array | undefined, update: Uint8Array): Parsed<Uint8Array> {
  try {
    const bytes = update.slice();
    if (!Y.decodeUpdate(bytes).structs.every(isPlain))
      return { ok: false, why: "it holds more than plain values" };
    const scratch = tableFrom(stored, bytes);
    if (hasPending(scratch)) {
      return { ok: false, why: "it builds on edits that the room has not seen" };
    }
    const merged = Y.encodeStateAsUpdate(scratch);
    if (merged.length > LIMITS.table) return TOO_LARGE;
    // What is checked is what will be loaded, which a crafted update can make differ from the scratch copy.
    const loaded = tableFrom(merged);
    const maps = [draftIn(loaded), settingsIn(loaded), marksIn(loaded)];
    if (
      Object.keys(loaded.toJSON()).length > maps.length ||
      maps.some((map) => UNCHECKED.some((key) => map.has(key)))
    ) {
      return { ok: false, why: "it holds something that is no part of a table" };
    }
    if (holdsLongList(loaded.toJSON())) return TOO_LONG;
    const parsed = parseJson(TableSchema, JSON.stringify(loaded.toJSON()));
    return parsed.ok ? { ok: true, value: merged } : parsed;
  } catch (thrown) {
    return { ok: false, why: `it could not be read (${messageOf(thrown).slice(0, 80)})` };
  }
}
