import type * as Y from "yjs";

// Yjs holds back an update that builds on one it lacks, and has no public way to see that or to drop it.
// This is the only file that reaches into a document's store. test/room/documents.test.ts guards the layout.

/** Whether the document holds edits or removals that it cannot place yet. */
export const hasPending = ({ store }: Y.Doc): boolean =>
  store.pendingStructs !== null || store.pendingDs !== null;

export function dropPending({ store }: Y.Doc): void {
  store.pendingStructs = null;
  store.pendingDs = null;
}
