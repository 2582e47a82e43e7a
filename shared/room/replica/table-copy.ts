import * as Y from "yjs";
import { dropPending, hasPending } from "../table/pending.ts";
import { tableFrom } from "../table/table.ts";
import { Unsaved } from "./store.ts";

const FROM_ROOM = Symbol("room");

/** A phone's copy of the table document, and how much of it the room has. */
export class TableCopy {
  readonly unsaved = new Unsaved();
  doc: Y.Doc;
  readonly #changed: () => void;
  /** The room's state vector, once it has told us. */
  #roomHas: Uint8Array | undefined;
  #edits = 0;
  #sent = 0;
  #kept = 0;
  /** What was stored may hold edits from an earlier opening that never reached the room. */
  #inherited: boolean;

  constructor(stored: readonly Uint8Array[], changed: () => void) {
    this.#changed = changed;
    this.#inherited = stored.length > 0;
    this.doc = this.#watch(tableFrom(...stored));
  }

  get unsent(): boolean {
    return this.#kept < this.#edits;
  }

  get vector(): Uint8Array {
    return Y.encodeStateVector(this.doc);
  }

  /** False if the update builds on one that was missed. */
  merge(update: Uint8Array): boolean {
    Y.applyUpdate(this.doc, update, FROM_ROOM);
    return !hasPending(this.doc);
  }

  /** Takes the room's table in place of one that the room refused. */
  replace(update: Uint8Array): void {
    this.doc.destroy();
    this.doc = this.#watch(tableFrom(update));
    this.unsaved.replaceWith(update);
    this.#roomHas = this.vector;
    this.#kept = this.#sent = this.#edits;
  }

  /** A player with no seat still offers the edits that the room lacks, so that it can undo them. */
  welcomed(vector: Uint8Array, mayEdit: boolean, isPlayer: boolean): void {
    // The welcome brought all that the room has. Whatever still cannot be placed never will be.
    dropPending(this.doc);
    this.#roomHas = vector;
    // A room that was restored from a backup lacks edits that it had once stored.
    const roomClocks = Y.decodeStateVector(vector);
    const lacking = [...Y.decodeStateVector(this.vector)].some(
      ([client, clock]) => clock > (roomClocks.get(client) ?? 0),
    );
    if ((this.#inherited && mayEdit) || (lacking && !this.unsent && isPlayer)) this.#edits++;
    this.#inherited = false;
    this.resend();
  }

  kept(n: number, vector: Uint8Array): void {
    if (n <= this.#kept || n > this.#edits) return;
    this.#kept = n;
    this.#roomHas = vector;
  }

  resend(): void {
    this.#sent = this.#kept;
  }

  /** All that the room lacks. One is in flight at a time, so a drag of the finger is a few messages. */
  next(): { n: number; update: Uint8Array } | undefined {
    if (!this.#roomHas || !this.unsent || this.#sent > this.#kept) return undefined;
    // Yjs would send along any edits that it cannot place yet, and the room might refuse the lot.
    if (hasPending(this.doc)) return undefined;
    this.#sent = this.#edits;
    return { n: this.#edits, update: Y.encodeStateAsUpdate(this.doc, this.#roomHas) };
  }

  #watch(doc: Y.Doc): Y.Doc {
    doc.on("update", (update: Uint8Array, origin: unknown) => {
      this.unsaved.add(update);
      if (origin === FROM_ROOM) return;
      this.#edits++;
      this.#changed();
    });
    return doc;
  }
}
