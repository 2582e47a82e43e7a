import { type Accessor, createSignal } from "solid-js";
import * as v from "valibot";
import { STORAGE } from "./database.ts";

/**
 * A small value in localStorage, as a signal. Where storage is barred or holds nonsense, it starts from the
 * schema's fallback and lasts as long as the page: nothing kept here is an order.
 */
export function persisted<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  usual: Value,
): [Accessor<Value>, (value: Value) => void] {
  const key = `${STORAGE}.${name}`;
  let first = usual;
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null) first = v.parse(schema, JSON.parse(stored));
  } catch {
    // Unreadable and barred both mean the usual value.
  }
  const [value, setValue] = createSignal(first);
  const keep = (next: Value): void => {
    setValue(() => next);
    try {
      if (next === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(next));
    } catch (fault) {
      console.warn(`"${name}" will not outlast this page.`, fault);
    }
  };
  return [value, keep];
}

/** Removes every value whose name ends in a game's id. */
export function forgetPersistedOf(id: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.endsWith(id)) localStorage.removeItem(key);
  } catch (fault) {
    console.warn("What was kept of a game could not be removed.", fault);
  }
}
