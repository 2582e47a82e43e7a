import { useLocation } from "@solidjs/router";
import { type Accessor, createMemo, untrack } from "solid-js";
import * as v from "valibot";
import { persisted } from "./persisted.ts";

interface Field<Value> {
  /** Unique on its page. Where seats share a phone, it should include the seat. */
  name: Accessor<string>;
  schema: v.GenericSchema<unknown, Value>;
  /** The value until something is entered. */
  usual: Accessor<Value>;
  /** What it was entered for, such as one go. On any other occasion the value is the usual one. */
  occasion?: Accessor<string>;
}

/**
 * Something that a player has entered on this page and not yet sent, as a signal that survives a reload.
 * Set it to `undefined` once it is sent.
 */
export function createEntered<Value>({
  name,
  schema,
  usual,
  occasion = () => "",
}: Field<Value>): [Accessor<Value>, (value: Value | undefined) => void] {
  // A game's path ends in its id, so `forgetPersistedOf` finds these too.
  const page = untrack(() => useLocation().pathname);
  const stored = v.optional(v.object({ occasion: v.string(), value: schema }));
  const store = createMemo(() => persisted(`entered.${name()}.${page}`, stored, undefined));
  const value = createMemo(() => {
    const entry = store()[0]();
    return entry?.occasion === occasion() ? entry.value : usual();
  });
  return [
    value,
    (next) => store()[1](next === undefined ? undefined : { occasion: occasion(), value: next }),
  ];
}

/** The text of one input. */
export const createEnteredText = (name: string, usual = ""): ReturnType<typeof createEntered<string>> =>
  createEntered({ name: () => name, schema: v.string(), usual: () => usual });
