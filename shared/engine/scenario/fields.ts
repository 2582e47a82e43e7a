import * as v from "valibot";
import { keysOf } from "../lists.ts";

/** A field of a scenario or a policy. Its title and help are all that a form needs to draw it. */
export type Field<Value> = v.GenericSchema<Value | undefined, Value>;

/** The way to a field: the keys of groups, and the numbers of items in lists. */
export type Path = readonly (string | number)[];

/** One change to a scenario that is being edited. */
export type Edit =
  | { type: "set"; path: Path; value: unknown }
  | { type: "append"; path: Path; item: object }
  | { type: "remove"; path: Path };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (whole: unknown, path: Path): unknown =>
  path.reduce((part, step) => (part as Record<string, unknown> | null | undefined)?.[step], whole);

export interface Wording {
  title: string;
  help?: string;
  /** It only shapes the game's own map, and so does nothing in a scenario with `terrain`. */
  shapesMap?: boolean;
}

/** What a form reads from a field's `v.metadata`. */
export interface FieldNotes extends Wording {
  /** The value is in 1/100 inch, and is shown in inches. */
  length?: boolean;
  /** The name of each value of a picklist. */
  names?: Readonly<Record<string, string>>;
  /** The map editor edits this field, so forms leave it out. */
  map?: boolean;
  /** The value is the name of an item in one of these lists of the scenario. */
  refers?: readonly string[];
  /** What an empty name means. Without it, a name must be given. */
  none?: string;
  /** The field counts only while each of these fields beside it has one of these values. */
  only?: Readonly<Record<string, readonly unknown[]>>;
  /** Text of several lines. */
  long?: boolean;
}

/** Words any schema, such as a group or a list, for the forms. */
export function worded<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  notes: FieldNotes,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.metadata({ ...notes }));
}

export const toggle = (usual: boolean, wording: Wording): Field<boolean> =>
  v.optional(worded(v.boolean(), wording), usual);

export function whole(
  usual: number,
  [least, most]: readonly [number, number],
  notes: Wording & { length?: boolean },
): Field<number> {
  const shown = (value: number): string => (notes.length ? `${value / 100}"` : `${value}`);
  const range = `must be from ${shown(least)} to ${shown(most)}`;
  const number = v.pipe(
    v.number("must be a number"),
    v.integer("must be a whole number"),
    v.minValue(least, range),
    v.maxValue(most, range),
  );
  return v.optional(worded(number, notes), usual);
}

/** A length on the table, in 1/100 inch. */
export const length = (usual: number, range: readonly [number, number], wording: Wording): Field<number> =>
  whole(usual, range, { ...wording, length: true });

export function oneOf<const Value extends string>(
  usual: NoInfer<Value>,
  names: Readonly<Record<Value, string>>,
  wording: Wording,
): Field<Value> {
  const values = keysOf(names);
  const list = v.picklist(values, `must be one of ${values.join(", ")}`);
  return v.optional(worded(list, { ...wording, names }), usual) as Field<Value>;
}

export function shortText(usual: string, longest: number, wording: Wording): Field<string> {
  const text = v.pipe(v.string("must be text"), v.maxLength(longest, `must be ${longest} letters or fewer`));
  return v.optional(worded(text, wording), usual);
}

/** A list whose length is checked before its items, so that a huge one is refused at no cost. */
export function listOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  most: number,
  noun = "items",
): v.GenericSchema<Input[], Output[]> {
  return v.pipe(
    v.custom<Input[]>(Array.isArray, "must be a list"),
    v.maxLength(most, `can have at most ${most} ${noun}`),
    // biome-ignore lint/plugin: the length has just been checked.
    v.array(item),
  );
}

type Group<Entries extends v.ObjectEntries> = v.GenericSchema<
  unknown,
  { [Key in keyof Entries]: v.InferOutput<Entries[Key]> }
>;

/** Fields that belong together. Each has a default, so the group may be left out; a stray key is an error. */
export function group<Entries extends v.ObjectEntries>(entries: Entries, wording: Wording): Group<Entries> {
  const fields: v.GenericSchema = v.strictObject(entries);
  return v.optional(worded(fields, wording), {}) as Group<Entries>;
}
