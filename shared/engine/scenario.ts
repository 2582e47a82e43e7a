import * as v from "valibot";
import type { Game, Problem } from "./game.ts";
import type { Types } from "./types.ts";

export type Checked<T extends Types = Types> =
  { ok: true; scenario: T["scenario"] } | { ok: false; problems: Problem[] };

/** Fills in a draft's defaults, and finds all that stops so many seats from playing it. */
export function checkScenario<T extends Types>(game: Game<T>, draft: unknown, seats: number): Checked<T> {
  const parsed = v.safeParse(game.scenario, draft);
  if (!parsed.success) {
    const problems = parsed.issues.map((issue): Problem => {
      const path = issue.path?.map(({ key }) => (typeof key === "number" ? key : String(key))) ?? [];
      return { path, text: `${path.join(" › ") || "The scenario"}: ${issue.message}` };
    });
    return { ok: false, problems };
  }
  const { min, max } = game.seats;
  if (!(seats >= min && seats <= max)) {
    const range = min === max ? `${min}` : `${min} to ${max}`;
    return {
      ok: false,
      problems: [{ path: [], text: `${game.name} takes ${range} players, not ${seats}.` }],
    };
  }
  const problems = game.problems(parsed.output, seats);
  return problems.length > 0 ? { ok: false, problems } : { ok: true, scenario: parsed.output };
}
