import type * as v from "valibot";
import { type Parsed, parseValue } from "#shared/engine/parse.ts";
import { LIMITS } from "./limits.ts";

/** How large a JSON text may be. */
export interface Bounds {
  deepest: number;
  /** Items in one list, or fields in one object. */
  longest: number;
  values: number;
}

export const USUAL_BOUNDS: Bounds = {
  deepest: LIMITS.nesting,
  longest: LIMITS.entries,
  values: LIMITS.jsonValues,
};

/** The place of the last character of a string or a JSON5 comment that starts here, or else this place. */
function skipped(text: string, start: number): number {
  const mark = text[start];
  if (mark === "/") {
    const close = { "/": "\n", "*": "*/" }[text[start + 1] ?? ""];
    if (!close) return start;
    const end = text.indexOf(close, start + 2);
    return end < 0 ? text.length : end + close.length - 1;
  }
  let end = start + 1;
  while (end < text.length && text[end] !== mark) end += text[end] === "\\" ? 2 : 1;
  return end;
}

/**
 * Counts brackets and commas before any parser runs, since 6 MB of `[{},{},…` parses into hundreds. It returns
 * how many brackets are left open, or the bound that is passed.
 */
export function measureJson(text: string, { deepest, longest, values }: Bounds): Parsed<number> {
  const open: { start: number; commas: number }[] = [];
  let [commas, containers] = [0, 0];
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (letter === '"' || letter === "'" || letter === "/") i = skipped(text, i);
    else if (letter === "]" || letter === "}") open.pop();
    else if (letter === "[" || letter === "{") {
      if (open.push({ start: i, commas: 0 }) > deepest)
        return { ok: false, why: `it is nested more than ${deepest} deep` };
      if (++containers > Math.min(values, LIMITS.jsonContainers))
        return { ok: false, why: `it holds more than ${containers - 1} lists and objects` };
    } else if (letter === ",") {
      if (++commas >= values) return { ok: false, why: `it holds more than ${values} values` };
      const list = open.at(-1);
      if (!list || ++list.commas < longest) continue;
      const [, key] = text.slice(Math.max(0, list.start - 40), list.start).match(/(\w+)["']?\s*:\s*$/) ?? [];
      return { ok: false, why: `${key ? `"${key}"` : "a list in it"} has more than ${longest} items` };
    }
  }
  return { ok: true, value: open.length };
}

export function parseJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
  deepest: number = LIMITS.nesting,
): Parsed<Value> {
  const size = measureJson(text, { ...USUAL_BOUNDS, deepest });
  if (!size.ok) return size;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { ok: false, why: "it is not complete JSON" };
  }
  return parseValue(schema, value);
}

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);
