import * as Y from "yjs";
import type { OrderRow } from "../protocol/rows.ts";

/** An order that is saved but not yet in an outbox, and so can be undone. */
export type Staged = OrderRow & { position: number };

/** What a phone has stored of one game. Each document is any number of Yjs updates. */
export interface StoredGame {
  record: readonly Uint8Array[];
  outbox: readonly Uint8Array[];
  table: readonly Uint8Array[];
  staged: readonly Staged[];
  /** It is being played phone to phone, so nothing of it may go to the room. */
  lent?: boolean;
}

export const EMPTY_STORE: StoredGame = { record: [], outbox: [], table: [], staged: [] };

/** An update to add to a stored document, or to `replace` it with. */
export interface Addition {
  update: Uint8Array;
  replace: boolean;
}

/** Changes to store. The outbox must be stored before any staged order is dropped. */
export interface StoreWrites {
  record?: Addition;
  outbox?: Addition;
  table?: Addition;
  stage: readonly Staged[];
  /** The ids of staged orders to forget. */
  unstage: readonly string[];
}

/** Stores the changes, and calls `done` once it has seen them all complete, or with why it could not. */
export type WriteStore = (writes: StoreWrites, done: (failure?: string) => void) => void;

/** The changes of one document that are not known to be stored. */
export class Unsaved {
  #updates: Uint8Array[] = [];
  #replace = false;

  get empty(): boolean {
    return this.#updates.length === 0;
  }

  add(update: Uint8Array): void {
    this.#updates.push(update);
  }

  replaceWith(update: Uint8Array): void {
    this.#updates = [update];
    this.#replace = true;
  }

  /** The changes so far, and what to call once they are stored. Until then, each write repeats them. */
  take(): [Addition | undefined, () => void] {
    const updates = this.#updates;
    const count = updates.length;
    const stored = (): void => {
      if (this.#updates !== updates) return;
      this.#updates = updates.slice(count);
      this.#replace = false;
    };
    return [count > 0 ? { update: Y.mergeUpdates(updates), replace: this.#replace } : undefined, stored];
  }
}

export function docFrom(updates: readonly Uint8Array[]): Y.Doc {
  const doc = new Y.Doc();
  doc.transact(() => {
    for (const update of updates) Y.applyUpdate(doc, update);
  });
  return doc;
}
