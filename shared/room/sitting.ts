import { botsOf } from "#shared/engine/bots.ts";
import { type DiceBox, diceBox, goKey } from "#shared/engine/dice.ts";
import type { Fact } from "#shared/engine/facts.ts";
import type { Bot, Game } from "#shared/engine/game.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type Books, enter } from "./books.ts";
import { type Entry, type Happening, NOBODY, type Note, type Player, readersOf } from "./entry.ts";
import type { Tally } from "./ledger.ts";

/** The makings of one entry. */
export interface Ruling {
  notes?: Note[];
  facts?: Fact[];
  /** The state after the facts, if it is already known. */
  state?: State;
}

export const BLANK_TALLY: Tally = { entries: 0, open: 0, extra: {}, chatter: {} };

export const lengthFor = (tally: Tally, reader: Player): number => tally.open + (tally.extra[reader] ?? 0);

const oneMore = (counts: Tally["extra"], player: Player): Tally["extra"] => ({
  ...counts,
  [player]: (counts[player] ?? 0) + 1,
});

export function tallied(tally: Tally, entry: Entry): Tally {
  let { open, extra, chatter } = tally;
  const readers = readersOf(entry);
  if (readers === "all") open++;
  else for (const reader of readers) extra = oneMore(extra, reader);
  const notes = entry.notes ?? [];
  const verdict = notes.find((note) => note.type === "verdict");
  if (verdict?.to && !verdict.took && !notes.some(({ type }) => type === "answered")) {
    chatter = oneMore(chatter, verdict.to);
  }
  return { entries: tally.entries + 1, open, extra, chatter };
}

/**
 * The referee at work on one message or alarm. Entries gather here against a private copy of the books,
 * and count for nothing until the ledger has stored them all.
 */
export class Sitting {
  readonly game: Game;
  readonly now: number;
  /** The players who are connected. */
  readonly present: ReadonlySet<Player>;
  readonly entries: Entry[] = [];
  books: Books;
  tally: Tally;
  #dice: DiceBox | undefined;
  #bots: Readonly<Record<string, Bot>> | undefined;

  constructor(game: Game, books: Books, tally: Tally, now: number, present: ReadonlySet<Player>) {
    this.game = game;
    this.books = books;
    this.tally = tally;
    this.now = now;
    this.present = present;
  }

  get secret(): string {
    if (this.books.secret === null) throw new Error("The referee has no secret to roll from");
    return this.books.secret;
  }

  get dice(): DiceBox {
    this.#dice ??= diceBox(this.secret);
    return this.#dice;
  }

  bot(name: string): Bot {
    this.#bots ??= botsOf(this.game);
    return this.#bots[name] ?? this.game.advise;
  }

  /** Addresses a note to whoever holds a seat. */
  toSeat(seat: Seat, happening: Happening): Note {
    return { ...happening, to: this.books.places[seat]?.player ?? NOBODY };
  }

  add({ notes = [], facts = [], state }: Ruling): void {
    const entry: Entry = { at: this.now };
    if (notes.length > 0) entry.notes = notes;
    if (facts.length > 0) entry.facts = facts;
    const before = this.books;
    this.books = enter(this.game, before, entry, state);
    if (facts.some(({ secretTo }) => secretTo !== undefined)) {
      entry.holders = this.books.places.map(({ player }) => player);
    }
    const due = this.#due(before);
    if (due) {
      entry.notes = [...notes, due];
      this.books = enter(this.game, this.books, { at: this.now, notes: [due] });
    }
    this.entries.push(entry);
    this.tally = tallied(this.tally, entry);
  }

  /** What any entry may bring due: the secret at the end, or a go's key once its start is settled. */
  #due(before: Books): Note | undefined {
    const { state, settings, places, key, window } = this.books;
    if (!state) return undefined;
    if (state.flow.result)
      return before.state?.flow.result ? undefined : { type: "secret", secret: this.secret };
    const { seat, number } = state.flow.go;
    const player = seat === null ? null : places[seat]?.player;
    if (!player || window || settings.dice !== "phone") return undefined;
    if (key?.go === number && key.player === player) return undefined;
    return { type: "key", go: number, key: goKey(this.secret, number), to: player };
  }
}
