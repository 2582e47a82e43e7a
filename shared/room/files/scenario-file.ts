import * as v from "valibot";
import { type Parsed, parseValue } from "../protocol/json.ts";
import { readJsonFile } from "./file-reader.ts";

const SCENARIO_FILE = { format: "sandtable-scenario", version: 1 } as const;

export const UNTITLED = "Untitled";

/** A scenario as plain JSON. Whether its game can play it is for `checkScenario` to say. */
export interface ScenarioFile {
  format: typeof SCENARIO_FILE.format;
  version: number;
  game: string;
  name: string;
  scenario: object;
}

const ScenarioFileSchema: v.GenericSchema<unknown, ScenarioFile> = v.object({
  format: v.literal(SCENARIO_FILE.format),
  version: v.literal(SCENARIO_FILE.version),
  game: v.string(),
  name: v.pipe(v.string(), v.maxLength(200)),
  scenario: v.looseObject({}),
});

export const makeScenarioFile = (game: string, name: string, scenario: object): ScenarioFile => ({
  ...SCENARIO_FILE,
  game,
  name,
  scenario,
});

/** `why` is a whole sentence, for the player. */
export function parseScenarioFile(bytes: Uint8Array): Parsed<ScenarioFile> {
  const json = readJsonFile(bytes);
  if (!json.ok) return json;
  const { format, version } = json.value;
  if (format !== SCENARIO_FILE.format) return { ok: false, why: "This is not a Sandtable scenario file." };
  if (typeof version === "number" && version > SCENARIO_FILE.version) {
    return { ok: false, why: "This scenario was saved by a newer Sandtable. Update to open it." };
  }
  const parsed = parseValue(ScenarioFileSchema, json.value);
  return parsed.ok ? parsed : { ok: false, why: `This scenario file is damaged (${parsed.why}).` };
}
