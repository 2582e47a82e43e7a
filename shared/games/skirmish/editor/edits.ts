// The edits that keep a ruleset's references true when something in it is renamed, added or removed.
import * as v from "valibot";
import { at } from "#shared/engine/lists.ts";
import { fieldsAlong } from "#shared/engine/scenario/field-of.ts";
import { type Edit, type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import type { Named } from "../ruleset/fields.ts";
import { isStatName } from "../ruleset/problems.ts";
import { namesIn, referencesIn } from "../ruleset/references.ts";
import { type Ruleset, rulesetSchema } from "../ruleset/schema.ts";
import { USUAL_ZONES } from "../ruleset/terrain.ts";

export const set = (path: Path, value: unknown): Edit => ({ type: "set", path, value });

const usesOf = (ruleset: Ruleset, list: string, name: string): Path[] =>
  referencesIn(ruleset).flatMap((use) =>
    use.name === name && use.field.refers?.includes(list) ? [use.path] : [],
  );

/** Terrain and zones share the map, so they share their names too. */
function isTaken(ruleset: Ruleset, list: string, name: string): boolean {
  const onMap = list === "kinds" || list === "zones";
  const names = onMap
    ? [...namesIn(ruleset, ["kinds", "zones"]), ...Object.keys(USUAL_ZONES)]
    : namesIn(ruleset, [list]);
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

/** What a profile keeps under a stat's or a weapon's name. With no `name`, it loses it. */
function profileEdits({ profiles }: Ruleset, list: string, old: string, name?: string): Edit[] {
  return profiles.flatMap(({ stats, weapons }, index) => {
    const path = ["profiles", index, list];
    if (list === "weapons" && weapons.includes(old))
      return set(
        path,
        weapons.flatMap((one) => (one === old ? (name ?? []) : one)),
      );
    if (list !== "stats" || !Object.hasOwn(stats, old)) return [];
    return [set([...path, old], null), ...(name ? [set([...path, name], stats[old])] : [])];
  });
}

/** The edits, or why that name will not do. */
export function renaming(ruleset: Ruleset, list: Named, index: number, typed: string): Edit[] | string {
  const [old, name] = [at<{ name: string }>(ruleset[list], index).name, typed.trim()];
  if (name === old) return [];
  if (name === "") return "It needs a name.";
  if (name.toLowerCase() !== old.toLowerCase() && isTaken(ruleset, list, name)) return `"${name}" is taken.`;
  if (list === "stats" && !isStatName(name)) return `A stat cannot be called "${name}".`;
  const uses = list === "weapons" || old === "" ? [] : usesOf(ruleset, list, old);
  return [
    set([list, index, "name"], name),
    ...uses.map((path) => set(path, name)),
    ...profileEdits(ruleset, list, old, name),
  ];
}

/** Pieces go with their kind, and lines of a force with their profile. Other uses stay, to be shown as problems. */
export function removing(ruleset: Ruleset, path: Path): Edit[] {
  const [list, name] = [String(path[0]), path.length === 2 ? valueAt(ruleset, [...path, "name"]) : undefined];
  if (typeof name !== "string") return [{ type: "remove", path }];
  const items = usesOf(ruleset, list, name).filter((use) => use[0] === "terrain" || use[2] === "force");
  return [
    ...profileEdits(ruleset, list, name),
    ...items.toReversed().map((use): Edit => ({ type: "remove", path: use.slice(0, -1) })),
    { type: "remove", path },
  ];
}

/** A new item for a list, which has a name of its own and refers to things that exist. */
export function newItem(ruleset: Ruleset, list: Path): object {
  const schema = fieldsAlong(rulesetSchema, list).at(-1)?.item as v.GenericSchema<
    unknown,
    Record<string, unknown>
  >;
  const item = v.parse(schema, {});
  const key = String(list.at(-1));
  const first = (named: Named): string => ruleset[named][0]?.name ?? "";
  if (typeof item.name === "string" && list.length === 1) {
    const noun = item.name;
    for (let number = 2; isTaken(ruleset, key, String(item.name)); number++) item.name = `${noun} ${number}`;
  }
  const before = (valueAt(ruleset, list) as Record<string, number>[]).at(-1);
  const zone = Object.keys(USUAL_ZONES).find((name) => ruleset.sides.every((side) => side.zone !== name));
  const fitting: Record<string, object> = {
    force: { profile: first("profiles") },
    sides: { zone, force: [{ profile: first("profiles"), count: 3 }] },
    bands: before ? { upTo: Math.min(100, (before.upTo ?? 0) * 2), modifier: -1 } : {},
    weapons: { bands: [{ upTo: 12, modifier: 0 }] },
    triggers: {
      when: { type: "turn", turn: Math.min(2, ruleset.turns), objective: first("objectives") },
      do: { type: "reinforce", side: first("sides"), profile: first("profiles"), from: first("kinds") },
    },
  };
  return { ...item, ...fitting[key] };
}
