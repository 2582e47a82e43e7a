import { LIMITS } from "../protocol/limits.ts";
import { listsIn, makeSlice, rowsOf, type Slice } from "../protocol/list.ts";
import type { OrderRow, Row } from "../protocol/rows.ts";
import { docFrom, type Staged, Unsaved } from "./store.ts";

/** An outbox's id is its place in line times this, plus a random number below it. */
const IN_LINE = 2 ** 32;

/**
 * A phone's outboxes and its staged orders. Each opening of the page writes a list of its own in one Yjs
 * document and only drains the older ones. So no row number is ever used twice, whatever storage lost,
 * and two tabs can never write the same list.
 */
export class Outbox {
  readonly unsaved = new Unsaved();
  staged: readonly Staged[];
  readonly #id: number;
  readonly #lists: Map<number, Row[]>;
  readonly #own: Row[] = [];
  #named = 0;

  /** `random` is a fresh whole number below 2^32. */
  constructor(stored: readonly Uint8Array[], staged: readonly Staged[], random: number) {
    const doc = docFrom(stored);
    const older = listsIn(doc).sort((a, b) => a - b);
    const read = (list: number): Row[] => rowsOf(doc, list).map((text) => JSON.parse(text) as Row);
    this.#lists = new Map(older.map((list) => [list, read(list)]));
    const sealed = new Set([...this.#lists.values()].flat().map((row) => row.type === "order" && row.id));
    this.staged = staged.filter(({ id }) => !sealed.has(id)).sort((a, b) => a.position - b.position);

    this.#id = older.length * IN_LINE + random;
    this.#lists.set(this.#id, this.#own);
  }

  newId(): string {
    return `${this.#id.toString(36)}.${(this.#named++).toString(36)}`;
  }

  append(row: Row): void {
    this.unsaved.add(makeSlice({ list: this.#id, from: this.#own.length, rows: [JSON.stringify(row)] }));
    this.#own.push(row);
  }

  stage(row: OrderRow): void {
    this.staged = [...this.staged, { ...row, position: (this.staged.at(-1)?.position ?? 0) + 1 }];
  }

  /** Takes a staged order back. The seat's next one then follows whatever it followed. */
  unstage({ id, after }: OrderRow): void {
    this.staged = this.staged
      .filter((row) => row.id !== id)
      .map((row) => (row.after === id ? { ...row, after } : row));
  }

  /** Staged orders that hold a plan go to the room as soon as it can be reached. */
  get holdsPlan(): boolean {
    return this.staged.some(({ planned }) => planned);
  }

  /** Moves the staged orders, or some of them, into the outbox, past undoing. */
  seal(which: (row: OrderRow) => boolean = () => true): void {
    for (const { position: _, ...row } of this.staged.filter(which)) this.append(row);
    this.staged = this.staged.filter((row) => !which(row));
  }

  /** The rows with no verdict, oldest first. `cursor` says how many rows of a list have one. */
  unjudged(cursor: (list: number) => number): Row[] {
    let unjudged: Row[] = [];
    for (const [list, rows] of this.#lists) unjudged = unjudged.concat(rows.slice(cursor(list)));
    return unjudged;
  }

  /** The next rows to send. A list waits until the one before it is drained, so rows are judged in order. */
  next(
    cursor: (list: number) => number,
    sent: ReadonlyMap<number, number>,
  ): { list: number; to: number; update: Uint8Array } | undefined {
    const [list] = [...this.#lists].find(([list, all]) => cursor(list) < all.length) ?? [];
    const slice =
      list === undefined ? undefined : this.#slice(list, Math.max(cursor(list), sent.get(list) ?? 0));
    return slice && { list: slice.list, to: slice.from + slice.rows.length, update: makeSlice(slice) };
  }

  /** Every row with no verdict, in slices that each fit a message. */
  slices(cursor: (list: number) => number): Slice[] {
    const slices: Slice[] = [];
    for (const list of this.#lists.keys()) {
      for (
        let slice = this.#slice(list, cursor(list));
        slice;
        slice = this.#slice(list, slice.from + slice.rows.length)
      )
        slices.push(slice);
    }
    return slices;
  }

  #slice(list: number, from: number): Slice | undefined {
    const rows: string[] = [];
    let size = 0;
    for (const row of this.#lists.get(list)?.slice(from, from + LIMITS.rowsInMessage) ?? []) {
      const text = JSON.stringify(row);
      size += text.length;
      // A character may take three bytes.
      if (rows.length > 0 && size > LIMITS.message / 4) break;
      rows.push(text);
    }
    return rows.length > 0 ? { list, from, rows } : undefined;
  }
}
