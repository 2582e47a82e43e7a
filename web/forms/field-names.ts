import { labelOf } from "#shared/engine/scenario/field-of.ts";
import { capitalised, listed } from "#shared/engine/words.ts";
import { ABOUT_KEYS } from "#shared/room/protocol/about.ts";

const MOST_NAMED = 4;

/** The fields at some keys of a draft, as the editor names them. A list stands for all that is in it. */
export function fieldNames(schema: object, keys: readonly string[]): string {
  const labels = keys.map((key) =>
    ABOUT_KEYS.includes(key) ? capitalised(key.slice(1)) : labelOf(schema, key.split("/")) || key,
  );
  const names = [...new Set(labels)];
  const more = names.length - MOST_NAMED;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}
