// The kinds of field that a ruleset is made of, beyond those of any scenario.
import * as v from "valibot";
import { type Field, listOf, shortText, type Wording, worded } from "#shared/engine/scenario/fields.ts";
import { MOST } from "./limits.ts";

/** The lists whose items have names, by which the rest of a ruleset refers to them. */
export type Named = "sides" | "profiles" | "weapons" | "stats" | "kinds" | "zones" | "objectives";

const noted = <Value>(field: Field<Value>, notes: object): Field<Value> =>
  v.pipe(field, v.metadata({ ...notes }));

export const nameField = (usual: string): Field<string> => shortText(usual, MOST.name, { title: "Name" });

export const longText = (wording: Wording): Field<string> =>
  noted(shortText("", MOST.text, wording), { long: true });

export const reference = (
  refers: readonly Named[],
  wording: Wording & { none?: string },
  usual = "",
): Field<string> => noted(shortText(usual, MOST.name, wording), { refers });

/** A field that counts only while a field beside it has one of some values. */
export const onlyIf = <Value>(key: string, values: readonly unknown[], field: Field<Value>): Field<Value> =>
  noted(field, { only: { [key]: values } });

export type Parsed<Entries extends v.ObjectEntries> = { [Key in keyof Entries]: v.InferOutput<Entries[Key]> };

interface ListWording extends Wording {
  /** What one item is called. */
  item: string;
}

/** A list of records, in which every field has a default. */
export function records<Entries extends v.ObjectEntries>(
  entries: Entries,
  most: number,
  { item, ...wording }: ListWording,
  usual: readonly object[] = [],
): v.GenericSchema<unknown, Parsed<Entries>[]> {
  const record: v.GenericSchema = v.strictObject(entries);
  const list = listOf(worded(record, { title: item }), most, wording.title.toLowerCase());
  return v.optional(worded(list, wording), [...usual]) as v.GenericSchema<unknown, Parsed<Entries>[]>;
}
