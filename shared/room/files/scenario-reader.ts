import leven from "leven";
import type { Game, Problem } from "#shared/engine/game.ts";
import type { Parsed } from "#shared/engine/parse.ts";
import { fieldOf, fieldsAlong, labelOf, titleOf } from "#shared/engine/scenario/field-of.ts";
import { type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import { fit } from "#shared/engine/scenario/scenario.ts";
import { listed } from "#shared/engine/words.ts";
import type { Piece } from "#shared/space/piece.ts";
import { INCH } from "#shared/space/point.ts";
import { LIMITS } from "../protocol/limits.ts";
import { failure, fileText } from "./file-text.ts";
import { SCENARIO_BOUNDS, type ScenarioFile, ScenarioFileSchema } from "./scenario-file.ts";
import { LENGTH_UNIT, parseTypedJson, type TypedJson } from "./typed-json.ts";

const MOST_TOLD = 3;
/** The map editor makes no side shorter than this, and no form offers a length between 0 and half an inch. */
const [SHORTEST_SIDE, HALF_INCH] = [10, INCH / 2];

/** The first step in reading a scenario file. `gameOfScenario` then names the game to read it for. */
export function parseScenarioText(bytes: Uint8Array): Parsed<TypedJson> {
  const text = fileText(bytes, LIMITS.table);
  if (!text.ok) return text;
  if (!text.value.includes("{")) return failure("This is not a Sandtable scenario file.");
  return parseTypedJson(text.value, SCENARIO_BOUNDS);
}

/** The path of every field of a schema that is not in a list. */
const pathsIn = (schema: object, path: string[]): string[][] =>
  Object.entries(fieldOf(schema).entries ?? {}).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsIn(inner, [...path, key]),
  ]);

/** What was most likely meant by a key that is not among `entries`. */
function guess(game: Game, entries: Readonly<Record<string, object>>, key: string): string {
  const typed = key.slice(0, 40).toLowerCase();
  const [nearest] = Object.entries(entries)
    .map(([known, inner]) => {
      const spellings = [known, titleOf(fieldOf(inner), known)];
      return { known, gap: Math.min(...spellings.map((name) => leven(name.toLowerCase(), typed))) };
    })
    .sort((a, b) => a.gap - b.gap);
  const homes = pathsIn(game.scenario, ["scenario"]).flatMap((path) =>
    path.at(-1) === key ? [`"${path.at(-2)}"`] : [],
  );
  if (nearest && nearest.gap <= (homes.length > 0 ? 0 : Math.min(2, typed.length / 2)))
    return `Did you mean "${nearest.known}"?`;
  if (homes.length > 0) return `It belongs inside ${homes.join(" or ")}.`;
  return `The fields here are ${listed(Object.keys(entries))}.`;
}

/** Adds what a person with only the file needs: the key, the unit, or the field that they meant. */
function explained(game: Game, schema: object, whole: unknown, { path, text }: Problem): Problem {
  const fields = [fieldOf(schema), ...fieldsAlong(schema, path)];
  const [field, key, value] = [fields.at(-1), String(path.at(-1)), valueAt(whole, path)];
  const advice = (): string => {
    if (fields.length <= path.length) return guess(game, field?.entries ?? {}, key);
    if (value === undefined) return `Add "${key}".`;
    if (typeof value === "string" && field?.type !== "string" && /^(-?\d+|true|false)$/.test(value))
      return "Take away its quotation marks.";
    if (field?.options && typeof value === "string") return `It says "${value.slice(0, 40)}".`;
    return field?.length ? LENGTH_UNIT : "";
  };
  return { path, text: `${text} ${advice()}`.trim() };
}

/** The side of a piece that was typed in inches, if one was. */
function inchSide({ x, y, w, h }: Piece, snap: number): "w" | "h" | undefined {
  const offGrid = Math.max(w, h) < HALF_INCH && (w % snap !== 0 || h % snap !== 0);
  const slip = Math.min(w, h) < SHORTEST_SIDE || offGrid || Math.max(x, y, w, h) < INCH;
  return slip ? (h < SHORTEST_SIDE && w >= SHORTEST_SIDE ? "h" : "w") : undefined;
}

/** Lengths that fit the schema, but that are too short to be anything but inches. Stored games may hold them. */
function inchSlips(game: Game, scenario: unknown): Problem[] {
  const lengths = pathsIn(game.scenario, []).filter((path) => {
    const value = Number(valueAt(scenario, path));
    return fieldsAlong(game.scenario, path).at(-1)?.length && value > 0 && value < HALF_INCH;
  });
  const pieces = (valueAt(scenario, ["terrain"]) ?? []) as Piece[];
  const sides = pieces.flatMap((piece, index): Path[] => {
    const side = inchSide(piece, game.map.snap);
    return side ? [["terrain", index, side]] : [];
  });
  return [...lengths, ...sides].map((path) => ({
    path,
    text: `${labelOf(game.scenario, path)}: is only ${Number(valueAt(scenario, path)) / INCH}". ${LENGTH_UNIT}`,
  }));
}

/** A typed file as a scenario of its game, with every default filled in. `why` gives the line of each slip. */
export function readScenario(game: Game, { value, lineOf }: TypedJson): Parsed<ScenarioFile> {
  const refuse = (problems: Problem[], within: Path): Parsed<never> => {
    const told = problems
      .slice(0, MOST_TOLD)
      .map(({ path, text }) => `Line ${lineOf([...within, ...path])}: ${text}`);
    const more = problems.length - told.length;
    return failure([...told, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n"));
  };
  const file = fit(ScenarioFileSchema, value, "The file");
  if (!file.ok)
    return refuse(
      file.problems.map((problem) => explained(game, ScenarioFileSchema, value, problem)),
      [],
    );
  const typed = file.value.scenario;
  const fitted = fit(game.scenario, typed);
  const problems = fitted.ok
    ? inchSlips(game, fitted.value)
    : fitted.problems.map((problem) => explained(game, game.scenario, typed, problem));
  if (!fitted.ok || problems.length > 0) return refuse(problems, ["scenario"]);
  return { ok: true, value: { ...file.value, game: game.id, scenario: fitted.value as object } };
}
