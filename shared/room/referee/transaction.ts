import { botsOf } from "#shared/engine/bots/bots.ts";
import type { Fact } from "#shared/engine/facts.ts";
import type { Bot, Game } from "#shared/engine/game.ts";
import { promptOf } from "#shared/engine/prompts.ts";
import { type DiceBox, goKey } from "#shared/engine/random/dice.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import {
  chattererIn,
  type Entry,
  NOBODY,
  type Note,
  type Player,
  type RoomEvent,
  readersOf,
} from "../protocol/entry.ts";
import { enter } from "../state/fold.ts";
import { agreedDice, mayHoldKey } from "../state/people.ts";
import type { RoomState } from "../state/room-state.ts";
import type { Tally } from "./ledger.ts";
import { expiredPlans } from "./play/plans.ts";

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
  const chatterer = chattererIn(entry);
  if (chatterer) chatter = oneMore(chatter, chatterer);
  return { entries: tally.entries + 1, open, extra, chatter };
}

/**
 * The referee at work on one message or alarm. Entries gather here against a private copy of the room,
 * and count for nothing until the ledger has stored them all.
 */
export class Transaction {
  readonly game: Game;
  readonly now: number;
  /** The players who are connected. */
  readonly present: ReadonlySet<Player>;
  readonly entries: Entry[] = [];
  /** What the rules threw, where play could go on in spite of it. */
  readonly faults: unknown[] = [];
  room: RoomState;
  tally: Tally;
  readonly #diceOf: (secret: string) => DiceBox;
  #bots: Readonly<Record<string, Bot>> | undefined;

  constructor(
    game: Game,
    room: RoomState,
    tally: Tally,
    now: number,
    present: ReadonlySet<Player>,
    diceOf: (secret: string) => DiceBox,
  ) {
    this.game = game;
    this.room = room;
    this.tally = tally;
    this.now = now;
    this.present = present;
    this.#diceOf = diceOf;
  }

  get secret(): string {
    if (this.room.secret === null) throw new Error("The referee has no secret to roll from");
    return this.room.secret;
  }

  get dice(): DiceBox {
    return this.#diceOf(this.secret);
  }

  bot(name: string): Bot {
    this.#bots ??= botsOf(this.game);
    return this.#bots[name] ?? this.game.advise;
  }

  /** Runs rules code that play can do without. If it throws, the fault is noted and there is no result. */
  spare<Value>(rules: () => Value): Value | undefined {
    try {
      return rules();
    } catch (thrown) {
      this.faults.push(thrown);
      return undefined;
    }
  }

  /** Addresses a note to whoever holds a seat. */
  toSeat(seat: Seat, event: RoomEvent): Note {
    return { ...event, to: this.room.places[seat]?.player ?? NOBODY };
  }

  /** Adds an entry, with all that it brings due. */
  add(ruling: Ruling): void {
    const before = this.room;
    const entry = this.#enter(ruling);
    const append = (due: Note[]): void => {
      if (due.length === 0) return;
      entry.notes = [...(entry.notes ?? []), ...due];
      this.room = enter(this.game, this.room, { at: this.now, notes: due });
    };
    append([
      ...this.#dismissals(before),
      ...expiredPlans(this, entry.facts ?? []),
      ...this.#diceChange(before),
    ]);
    append(this.#due(before));
    this.#keep(entry);
  }

  /** Adds an entry that another referee made, and which already holds all that it brought due. */
  copy(ruling: Ruling): void {
    this.#keep(this.#enter(ruling));
  }

  #keep(entry: Entry): void {
    this.entries.push(entry);
    this.tally = tallied(this.tally, entry);
  }

  #enter({ notes = [], facts = [], state }: Ruling): Entry {
    const entry: Entry = { at: this.now };
    if (notes.length > 0) entry.notes = notes;
    if (facts.length > 0) entry.facts = facts;
    this.room = enter(this.game, this.room, entry, state);
    if (facts.some(({ secretTo }) => secretTo !== undefined)) {
      entry.holders = this.room.places.map(({ player }) => player);
    }
    return entry;
  }

  /** A stand-in leaves when the go or the decision that it was called for is over, whoever ended it. */
  #dismissals(before: RoomState): Note[] {
    const { state, seatStates } = this.room;
    if (!state || state === before.state) return [];
    const { go } = state.flow;
    const isNeeded = (seat: Seat): boolean | undefined =>
      go.number === before.state?.flow.go.number &&
      (go.seat === seat || this.spare(() => promptOf(this.game, state))?.seats.includes(seat));
    return seatStates.flatMap(({ standIn }, seat) =>
      standIn && !isNeeded(seat) ? [{ type: "standIn", seat, on: false }] : [],
    );
  }

  /** The dice change only between goes. */
  #diceChange(before: RoomState): Note[] {
    const { state, settings, local, nearby } = this.room;
    if (!state || local || nearby || state.flow.result) return [];
    const { go } = state.flow;
    if (go.seat !== null && go.number === before.state?.flow.go.number) return [];
    const dice = agreedDice(this.room);
    return dice === settings.dice ? [] : [{ type: "dice", dice }];
  }

  /** What any entry may bring due: the secret at the end, or a go's key once its start is settled. */
  #due(before: RoomState): Note[] {
    const { state, places, key, window, nearby } = this.room;
    if (!state) return [];
    if (state.flow.result)
      return before.state?.flow.result || nearby ? [] : [{ type: "secret", secret: this.secret }];
    const { seat, number } = state.flow.go;
    const player = seat === null ? null : places[seat]?.player;
    if (!player || window || !mayHoldKey(this.room, player)) return [];
    if (key?.go === number && key.player === player) return [];
    return [{ type: "key", go: number, key: goKey(this.secret, number), to: player }];
  }
}
