import type { Accessor } from "solid-js";
import * as v from "valibot";
import type { OwnEdits } from "#shared/room/table/own-edits.ts";
import { persisted } from "./persisted.ts";

type Kept = [Accessor<OwnEdits | undefined>, (own: OwnEdits | undefined) => void];

const OwnEditsSchema = v.optional(v.record(v.string(), v.object({ value: v.optional(v.unknown()) })));
const opened = new Map<string, Kept>();

/** This phone's edits of a game's draft. The lobby and the notices share one signal. */
export function keptOwnEdits(id: string): Kept {
  const signal = opened.get(id) ?? persisted<OwnEdits | undefined>(`edits.${id}`, OwnEditsSchema, undefined);
  opened.set(id, signal);
  return signal;
}
