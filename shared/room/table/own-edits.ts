import { same } from "#shared/engine/same.ts";
import { atomically, clearDraft, type Draft, isWithin, leavesOf } from "./draft.ts";

/**
 * What one person has made of a draft: for each key that they changed, the value that they left there, or none
 * if they removed it. It stays on their phone. Whatever no longer holds was replaced, and they can be told.
 */
export type OwnEdits = Readonly<Record<string, { value?: unknown }>>;

const outersOf = (key: string): string[] => [...key.matchAll(/\//g)].map(({ index }) => key.slice(0, index));

/** Adds the change that this person has just made. `before` is what `leavesOf` gave before it. */
export function withChange(own: OwnEdits, before: ReadonlyMap<string, unknown>, draft: Draft): OwnEdits {
  const after = leavesOf(draft);
  const changed = new Set(
    [...before.keys(), ...after.keys()].filter((key) => !same(before.get(key), after.get(key))),
  );
  const edits = new Map(Object.entries(own));
  const note = (key: string): void => {
    const value = after.get(key);
    if (edits.has(key) && same(edits.get(key)?.value, value)) return;
    for (const inner of edits.keys()) if (isWithin(inner, key)) edits.delete(inner);
    edits.set(key, { value });
  };
  for (const key of changed) {
    const outers = outersOf(key);
    // What comes and goes with a whole list or item is no edit of its own.
    if (outers.some((outer) => changed.has(outer)) && !(after.has(key) && draft.has(key))) continue;
    // An edit holds only while its item and its layout do.
    for (const outer of outers) if (after.has(outer)) note(outer);
    note(key);
  }
  return Object.fromEntries(edits);
}

/** The keys of the edits that are no longer in effect. */
export function lostEdits(own: OwnEdits, draft: Draft): string[] {
  const keys = Object.keys(own);
  if (keys.length === 0) return [];
  const leaves = leavesOf(draft);
  const gone = keys.filter((key) => !same(own[key]?.value, leaves.get(key)));
  return keys.filter((key) => gone.some((outer) => isWithin(key, outer)));
}

export const without = (own: OwnEdits, keys: readonly string[]): OwnEdits =>
  Object.fromEntries(Object.entries(own).filter(([key]) => !keys.includes(key)));

/** Makes some of a person's edits again. */
export function restoreEdits(own: OwnEdits, keys: readonly string[], draft: Draft): void {
  atomically(draft, () => {
    for (const key of keys) {
      const value = own[key]?.value;
      if (value === undefined) clearDraft(draft, key);
      else draft.set(key, value);
    }
  });
}
