import * as v from "valibot";
import { type Parsed, parseJson, parseValue } from "./json.ts";
import { LIMITS } from "./limits.ts";

const SCENARIO_FILE = { format: "sandtable-scenario", version: 1 } as const;

/** A scenario as plain JSON. Whether its game can play it is for `checkScenario` to say. */
export interface ScenarioFile {
  format: typeof SCENARIO_FILE.format;
  version: number;
  game: string;
  name: string;
  scenario: object;
}

const LabelSchema = v.looseObject({ format: v.optional(v.unknown()), version: v.optional(v.unknown()) });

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

/** Editors and mail programs add byte-order marks and switch to UTF-16. JSON starts with ASCII, which shows which. */
function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder(first === 0xfe || first === 0 ? "utf-16be" : "utf-8").decode(bytes);
}

export function parseScenarioFile(bytes: Uint8Array): Parsed<ScenarioFile> {
  if (bytes.length > LIMITS.file) return { ok: false, why: `it is over ${LIMITS.file / 1024 / 1024} MB` };
  const label = parseJson(LabelSchema, textOf(bytes));
  if (!label.ok) return label;
  const { format, version } = label.value;
  if (format !== SCENARIO_FILE.format) return { ok: false, why: "it is not a Sandtable scenario" };
  if (typeof version === "number" && version > SCENARIO_FILE.version) {
    return { ok: false, why: "it was saved by a newer Sandtable" };
  }
  return parseValue(ScenarioFileSchema, label.value);
}
