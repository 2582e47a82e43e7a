import * as v from "valibot";
import { digestOf } from "#shared/engine/facts.ts";
import type { Parsed } from "#shared/engine/parse.ts";
import { isRecord } from "#shared/engine/scenario/fields.ts";
import { ABOUT_LIMITS, type About, aboutField } from "../protocol/about.ts";
import type { Bounds } from "../protocol/json.ts";
import { LIMITS } from "../protocol/limits.ts";

const SCENARIO_FILE = { format: "sandtable-scenario", version: 1 } as const;

export const UNTITLED = "Untitled";

/** The largest scenario has about 1,000 values. */
export const SCENARIO_BOUNDS: Bounds = {
  deepest: LIMITS.nesting,
  longest: LIMITS.scenarioList,
  values: 10_000,
};

/** A scenario as plain JSON. Whether its game can play it is for `checkScenario` to say. */
export interface ScenarioFile extends About {
  format: typeof SCENARIO_FILE.format;
  version: number;
  game: string;
  name: string;
  scenario: object;
}

export const ScenarioFileSchema: v.GenericSchema<unknown, ScenarioFile> = v.strictObject({
  format: v.literal(SCENARIO_FILE.format),
  version: v.optional(v.literal(SCENARIO_FILE.version), SCENARIO_FILE.version),
  game: v.string(),
  name: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(ABOUT_LIMITS.name),
      v.transform((name) => (name.trim() ? name : UNTITLED)),
    ),
    UNTITLED,
  ),
  author: aboutField("author"),
  briefing: aboutField("briefing"),
  scenario: v.custom<object>(isRecord, "must be a group of fields, in { }"),
});

export const makeScenarioFile = (
  game: string,
  name: string,
  scenario: object,
  { author, briefing }: About = {},
): ScenarioFile => ({
  ...SCENARIO_FILE,
  game,
  name,
  ...(author?.trim() && { author }),
  ...(briefing?.trim() && { briefing }),
  scenario,
});

/** Four characters that tell one version of a scenario from another of the same name. */
export const versionOf = (scenario: object): string => digestOf([scenario]).toString(36).slice(-4);

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The game that a scenario file is for, by its id or its title. `why` is a whole sentence, for the player. */
export function gameOfScenario<Listed extends { id: string; name: string }>(
  json: unknown,
  games: readonly Listed[],
): Parsed<Listed> {
  const { format, version, game } = isRecord(json) ? json : {};
  if (format === "sandtable-game")
    return { ok: false, why: 'This file holds a game, not a scenario. Open it with "Import a game".' };
  if (format !== SCENARIO_FILE.format)
    return {
      ok: false,
      why: `This is not a Sandtable scenario file, which has "format": "${SCENARIO_FILE.format}".`,
    };
  if (typeof version === "number" && version > SCENARIO_FILE.version)
    return { ok: false, why: "This scenario was saved by a newer Sandtable. Update to open it." };
  const wanted = typeof game === "string" ? game : "";
  const found = games.find(({ id, name }) => [id, name].map(lettersOf).includes(lettersOf(wanted)));
  if (found) return { ok: true, value: found };
  const fault = wanted
    ? `is for "${wanted.slice(0, 40)}", a game that this Sandtable lacks`
    : 'has no "game"';
  return { ok: false, why: `This scenario ${fault}. The games are ${games.map(({ id }) => id).join(", ")}.` };
}
