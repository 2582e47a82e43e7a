// Profiles from the cells of a spreadsheet. The first row names the columns.
import { dsvFormat } from "d3-dsv";
import type { Edit } from "#shared/engine/scenario/fields.ts";
import { fit } from "#shared/engine/scenario/scenario.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { GRADE_NAMES } from "#shared/mechanics/control/ratings.ts";
import { ICONS } from "../ruleset/forces.ts";
import { MOST } from "../ruleset/limits.ts";
import { isStatName } from "../ruleset/problems.ts";
import { type Ruleset, rulesetSchema } from "../ruleset/schema.ts";
import { set } from "./edits.ts";

const LONGEST = 50_000;

/** The field that each heading means. Any other heading is a stat. */
const HEADINGS = new Map(
  Object.entries({
    name: ["name", "profile", "figure", "unit", "type"],
    move: ["move", "movement", "mv"],
    wounds: ["wounds", "hits", "hp"],
    cost: ["cost", "points", "pts"],
    weapons: ["weapons", "weapon"],
    icon: ["icon"],
    leader: ["leader"],
    grade: ["grade"],
    bravery: ["bravery"],
  }).flatMap(([field, headings]) => headings.map((heading) => [heading, field] as const)),
);

const YES = ["yes", "y", "true", "1", "x"];
const NO = ["no", "n", "false", "0"];

class Unreadable extends Error {}

const alike = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** As the ruleset or an earlier cell spells it. A name that is new is noted in `known`. */
function spelling(known: string[], name: string): string {
  if (!known.some((other) => alike(other, name))) known.push(name);
  return known.find((other) => alike(other, name)) ?? name;
}

/** Nothing, if the cell cannot be read as that field. */
function readCell(field: string, cell: string, weapons: string[]): unknown {
  const keyIn = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find((spellings) => spellings.some((name) => alike(name, cell)))?.[0];
  if (field === "name") return cell;
  if (field === "weapons")
    return cell.split(/[,;+&]| and /).flatMap((name) => (name.trim() ? spelling(weapons, name.trim()) : []));
  if (field === "icon" || field === "grade") return keyIn(field === "icon" ? ICONS : GRADE_NAMES);
  if (field === "leader")
    return [...YES, ...NO].includes(cell.toLowerCase()) ? YES.includes(cell.toLowerCase()) : undefined;
  // Stat lines are written as 4+, +1, 6" and 60%.
  const digits = /^\+?(\d+)(?:[.,]0+)?\s*(?:\+|%|"|″|”|in|pts)?$/.exec(cell)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function rowsOf(text: string): string[][] {
  if (text.length > LONGEST) throw new Unreadable(`That is over ${LONGEST} characters, which is the limit.`);
  const [top = ""] = text.trim().split("\n", 1);
  const separator = ["\t", ";"].find((sign) => top.includes(sign)) ?? ",";
  return dsvFormat(separator)
    .parseRows(text)
    .map((row) => row.map((cell) => cell.trim()));
}

function read(ruleset: Ruleset, text: string): Pasted {
  const rows = rowsOf(text);
  const first = rows.findIndex((row) => row.some(Boolean));
  const headings = rows[first] ?? [];
  const [stats, weapons] = [ruleset.stats.map(({ name }) => name), ruleset.weapons.map(({ name }) => name)];
  const fields = headings.map((heading) =>
    stats.some((name) => alike(name, heading)) ? undefined : HEADINGS.get(heading.toLowerCase()),
  );
  if (!fields.includes("name"))
    throw new Unreadable('The first row must name the columns, and one must be "Name".');
  const columns = headings.map((heading, column) => fields[column] ?? heading.toLowerCase());
  const twice = headings.find(
    (heading, column) => heading && columns.indexOf(columns[column] ?? "") < column,
  );
  if (twice) throw new Unreadable(`Two columns give "${twice}".`);

  const profiles: Record<string, unknown>[] = [];
  for (const [number, row] of rows.entries()) {
    if (number <= first || !row.some(Boolean)) continue;
    const [profile, line]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
    for (const [column, cell] of row.entries()) {
      const [heading = "", field] = [headings[column], fields[column]];
      if (cell === "" || cell === "-") continue;
      if (!field && !(heading && isStatName(heading)))
        throw new Unreadable(`Column ${column + 1} needs a heading with no / # or $ in it.`);
      const value = readCell(field ?? "stat", cell, weapons);
      if (value === undefined)
        throw new Unreadable(
          `Row ${number + 1}, ${heading}: "${cell}" cannot be read as ${["icon", "grade", "leader"].includes(field ?? "") ? "one of its choices" : "a whole number"}.`,
        );
      if (field) profile[field] = value;
      else line[spelling(stats, heading)] = value;
    }
    if (!profile.name) throw new Unreadable(`Row ${number + 1} has no name.`);
    if (profiles.some(({ name }) => alike(String(name), String(profile.name))))
      throw new Unreadable(`Two rows are called "${profile.name}".`);
    const fitted = fit(rulesetSchema, { profiles: [{ ...profile, stats: line }] });
    if (!fitted.ok)
      throw new Unreadable(
        `Row ${number + 1}, ${fitted.problems[0]?.text.replace("Profiles › Profile 1 › ", "")}`,
      );
    profiles.push({ ...profile, stats: line });
  }
  if (profiles.length === 0) throw new Unreadable("There is no row of figures under the headings.");
  return merged(ruleset, profiles, { stats, weapons });
}

function merged(
  ruleset: Ruleset,
  profiles: Record<string, unknown>[],
  names: Record<"stats" | "weapons", string[]>,
): Pasted {
  const indexOf = ({ name }: Record<string, unknown>): number =>
    ruleset.profiles.findIndex((old) => alike(old.name, String(name)));
  const added = profiles.filter((profile) => indexOf(profile) < 0);
  const totals = {
    profiles: ruleset.profiles.length + added.length,
    stats: names.stats.length,
    weapons: names.weapons.length,
  };
  for (const [list, total] of Object.entries(totals) as [keyof typeof totals, number][])
    if (total > MOST[list])
      throw new Unreadable(`That makes ${total} ${list}, and the limit is ${MOST[list]}.`);
  const fresh = (list: "stats" | "weapons"): string[] => names[list].slice(ruleset[list].length);
  const edits = [
    ...(["stats", "weapons"] as const).flatMap((list) =>
      fresh(list).map((name): Edit => ({ type: "append", path: [list], item: { name } })),
    ),
    ...profiles.flatMap((profile): Edit[] => {
      const { name: _name, ...fields } = profile;
      return added.includes(profile)
        ? [{ type: "append", path: ["profiles"], item: profile }]
        : [set(["profiles", indexOf(profile)], fields)];
    }),
  ];
  const unarmed =
    fresh("weapons").length > 0 ? ` New weapons, with no range yet: ${listed(fresh("weapons"))}.` : "";
  return {
    edits,
    words: `${counted(added.length, "profile")} added, and ${profiles.length - added.length} changed.${unarmed}`,
  };
}

interface Pasted {
  edits: Edit[];
  /** What they do, or with no edits, why the text cannot be read. */
  words: string;
}

/** A row with a profile's name changes that profile, and any other adds one. */
export function pasteProfiles(ruleset: Ruleset, text: string): Pasted {
  try {
    return read(ruleset, text);
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { edits: [], words: thrown.message };
    throw thrown;
  }
}
