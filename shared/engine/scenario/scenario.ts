import * as v from "valibot";
import type { Game, Problem } from "../game.ts";
import type { Types } from "../types.ts";
import { labelOf } from "./field-of.ts";
import { isRecord } from "./fields.ts";
import { isStray, plainMessage } from "./issues.ts";

export type Checked<T extends Types = Types> =
  { ok: true; scenario: T["scenario"] } | { ok: false; problems: Problem[] };

function misfitOf(schema: object, issue: v.BaseIssue<unknown>, whole: string): Problem {
  const path = issue.path?.map(({ key }) => (typeof key === "number" ? key : String(key))) ?? [];
  const label = labelOf(schema, path) || whole;
  const text = isStray(issue)
    ? `${label} has no field called "${String(path.at(-1)).slice(0, 40)}".`
    : `${label}: ${issue.message}.`;
  return { path, text };
}

/** A value with its defaults filled in, or all in it that does not fit, each named as the editor names it. */
export function fit<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  whole = "The scenario",
): { ok: true; value: Value } | { ok: false; problems: Problem[] } {
  const parsed = v.safeParse(schema, value, { message: plainMessage, abortPipeEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  return { ok: false, problems: parsed.issues.map((issue) => misfitOf(schema, issue, whole)) };
}

/** Fills in a draft's defaults, and finds all that stops so many seats from playing it. */
export function checkScenario<T extends Types>(game: Game<T>, draft: unknown, seats: number): Checked<T> {
  const parsed = fit(game.scenario, draft);
  if (!parsed.ok) return parsed;
  const { min, max } = game.seats;
  if (!(seats >= min && seats <= max)) {
    const range = min === max ? `${min}` : `${min} to ${max}`;
    return {
      ok: false,
      problems: [{ path: [], text: `${game.name} takes ${range} players, not ${seats}.` }],
    };
  }
  const problems = game.problems(parsed.value, seats);
  return problems.length > 0 ? { ok: false, problems } : { ok: true, scenario: parsed.value };
}

/** The scenario of a game that has begun, with whatever its rules have gained since then left as it was. */
export const asBegun = ({ formerly }: Game, scenario: unknown): unknown =>
  formerly && isRecord(scenario) ? { ...formerly, ...scenario } : scenario;
