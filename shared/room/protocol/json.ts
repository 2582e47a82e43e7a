import * as v from "valibot";
import { plainMessage } from "#shared/engine/issues.ts";
import { LIMITS } from "./limits.ts";

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; why: string };

/** Counts brackets without recursion, so that no input can overflow the stack further on. */
function nestsTooDeep(text: string, deepest: number): boolean {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (quoted) {
      if (letter === "\\") i++;
      else if (letter === '"') quoted = false;
    } else if (letter === '"') quoted = true;
    else if (letter === "]" || letter === "}") depth--;
    else if ((letter === "[" || letter === "{") && ++depth > deepest) return true;
  }
  return false;
}

/** Checks an untrusted value against a schema, and words the first thing wrong with it. */
export function parseValue<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Parsed<Value> {
  const parsed = v.safeParse(schema, value, { abortEarly: true, message: plainMessage });
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  return { ok: false, why: `${path ? `${path}: ` : ""}${issue.message}`.slice(0, 200) };
}

export function parseJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
  deepest: number = LIMITS.nesting,
): Parsed<Value> {
  if (nestsTooDeep(text, deepest)) return { ok: false, why: `it is nested more than ${deepest} deep` };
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
