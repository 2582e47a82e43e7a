// The places where one part of a ruleset names another. The schema says which they are.
import { type FormField, fieldOf, isInUse } from "#shared/engine/scenario/field-of.ts";
import { isRecord, type Path } from "#shared/engine/scenario/fields.ts";
import type { Named } from "./fields.ts";
import { type Ruleset, rulesetSchema } from "./schema.ts";
import { USUAL_ZONES } from "./terrain.ts";

export interface Reference {
  path: Path;
  name: string;
  field: FormField;
  /** False where a choice beside it has put the field out of use. */
  counts: boolean;
}

function gather(field: FormField, value: unknown, path: Path, counts: boolean): Reference[] {
  if (field.refers) return [{ path, name: String(value), field, counts }];
  if (field.item && Array.isArray(value)) {
    const item = fieldOf(field.item);
    return value.flatMap((one, index) => gather(item, one, [...path, index], counts));
  }
  if (!isRecord(value)) return [];
  return Object.entries(field.entries ?? {}).flatMap(([key, schema]) => {
    const inner = fieldOf(schema);
    return gather(inner, value[key], [...path, key], counts && isInUse(inner, value));
  });
}

export const referencesIn = (ruleset: Ruleset): Reference[] =>
  gather(fieldOf(rulesetSchema), ruleset, [], true);

/** All that a field which refers to these lists may say. */
export const namesIn = (ruleset: Ruleset, lists: readonly string[]): string[] =>
  lists.flatMap((list) => [
    ...ruleset[list as Named].map(({ name }) => name),
    ...(list === "zones" && lists.length === 1 ? Object.keys(USUAL_ZONES) : []),
  ]);
