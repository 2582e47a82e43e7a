import type { Game } from "#shared/engine/game.ts";
import { chattererIn, type Item, type Note } from "../protocol/entry.ts";
import type { PlannedRow, Row } from "../protocol/rows.ts";
import { enter } from "../state/fold.ts";
import { BLANK_ROOM, type RoomState } from "../state/room-state.ts";
import type { RecordReader } from "./record-list.ts";

/** A row that the referee did not apply. */
export interface SetAside {
  rule: string;
  why: string;
  row: Row | undefined;
  /** The go that it was for. */
  go: number;
}

/** An order that the referee played from a plan. `why` says what was left out of it, if anything was. */
export interface PlayedFromPlan {
  row: PlannedRow;
  why?: string;
  go: number;
}

/** The fold of a phone's record: the room's state, and what became of this player's rows. */
export class RecordCopy implements RecordReader {
  room: RoomState = BLANK_ROOM;
  /** It only ever grows, until the record is replaced and this is a new array. */
  items: Item[] = [];
  setAside: readonly SetAside[] = [];
  played: readonly PlayedFromPlan[] = [];
  /** The ids of the orders that have a verdict. */
  readonly judged = new Set<string>();
  /** This player's rows that count towards the limit on chatter. */
  chatter = 0;
  #game: Game;
  readonly #planned = new Map<string, PlannedRow>();

  readonly #past: readonly Item[];

  /** `past` is what came before the record's first item. */
  constructor(game: Game, past: readonly Item[] = []) {
    this.#game = game;
    this.#past = past;
    this.reset();
  }

  /** Folds the same items again, with other rules. */
  refold(game: Game): void {
    const items = this.items.slice(this.#past.length);
    this.#game = game;
    this.reset();
    for (const item of items) this.read(item);
  }

  reset(): void {
    this.room = BLANK_ROOM;
    this.items = [];
    this.setAside = [];
    this.played = [];
    this.judged.clear();
    this.#planned.clear();
    this.chatter = 0;
    for (const item of this.#past) this.read(item);
  }

  read(item: Item): void {
    const go = this.room.state?.flow.go.number ?? 0;
    this.items.push(item);
    this.room = enter(this.#game, this.room, item);
    if (chattererIn(item)) this.chatter++;
    for (const note of item.notes ?? []) this.#note(note, go);
  }

  #note(note: Note, go: number): void {
    if (note.type === "planned") {
      this.judged.add(note.row.id);
      this.#planned.set(note.row.id, note.row);
    } else if (note.type === "progress") {
      for (const row of note.progress.plan ?? []) this.#planned.set(row.id, row);
    } else if (note.type === "unplanned") {
      const row = this.#planned.get(note.id);
      this.#planned.delete(note.id);
      if (note.how === "aside")
        this.setAside = [...this.setAside, { rule: note.rule, why: note.why, row, go: note.go }];
      if (note.how === "played" && row) this.played = [...this.played, { row, why: note.why, go: note.go }];
    } else if (note.type === "verdict") {
      if (note.took) this.judged.add(note.took.id);
      if (!note.aside) return;
      const row = note.aside.row as Row | undefined;
      // Two tabs can both send an order that was staged before they opened. It counts once.
      if (row?.type === "order" && this.judged.has(row.id)) return;
      if (row?.type === "order") this.judged.add(row.id);
      if (row?.type !== "order" || row.order !== null)
        this.setAside = [...this.setAside, { ...note.aside, row, go: row?.type === "order" ? row.go : go }];
    }
  }
}
