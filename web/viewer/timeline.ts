import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { apply, blankState, type State } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import { type FileEntry, noticesIn, seatingIn } from "#shared/room/files/game-file.ts";
import type { Item } from "#shared/room/protocol/entry.ts";

/** One fact, with the table on either side of it. */
export interface Transition<T extends Types = Types> {
  fact: Fact<T>;
  before: State<T>;
  after: State<T>;
  /** Who sat where just then, if that is known. */
  names?: readonly string[];
  /** It is no event of the game but a change of seats, a pause or the like, told in these words. */
  notice?: string;
  /** With that notice, the stand-in takes over. */
  standIn?: boolean;
}

/** Every fact of a game in order: the record's, then those of this phone's unsettled orders. */
export class Timeline {
  readonly transitions: Transition[] = [];
  readonly start: State;
  readonly #game: Game;
  #source: readonly Item[] | undefined;
  #items = 0;
  #settled = 0;
  #state: State;
  #names: readonly string[] | undefined;

  constructor(game: Game, scenario: unknown, seats: number) {
    this.#game = game;
    this.start = this.#state = blankState(game, scenario, seats);
  }

  /** Catches up, and returns how many transitions are as they were. An undo or a set-aside makes that fewer. */
  follow(
    items: readonly (Item & Pick<FileEntry, "seating" | "notices">)[],
    unsettled: readonly Fact[],
  ): number {
    if (items !== this.#source)
      [this.#source, this.#items, this.#settled, this.#state] = [items, 0, 0, this.start];
    const kept = this.#settled;
    const old = this.transitions.splice(kept);
    for (const item of items.slice(this.#items)) {
      const { notes = [], facts = [], seating = seatingIn(item), notices = noticesIn(item) } = item;
      this.#names = seating?.names ?? this.#names;
      for (const notice of seating?.why ? [seating.why, ...notices] : notices) {
        const [before, after] = [this.#state, this.#state];
        this.transitions.push({
          fact: { type: "$steps", keep: before.flow.steps.length, push: [] },
          before,
          after,
          notice,
          standIn: notes.some((note) => note.type === "standIn" && note.on),
        });
      }
      for (const note of notes) {
        if (note.type === "handed")
          this.#state = { ...this.#state, own: this.#state.own.with(note.seat, note.own) };
      }
      this.#state = this.#add(this.#state, facts);
    }
    this.#items = items.length;
    this.#settled = this.transitions.length;
    this.#add(this.#state, unsettled);
    const differs = old.findIndex(
      (transition, n) => !same(transition.fact, this.transitions[kept + n]?.fact),
    );
    return kept + (differs < 0 ? old.length : differs);
  }

  #add(start: State, facts: readonly Fact[]): State {
    let before = start;
    for (const fact of facts) {
      const after = apply(this.#game, before, fact);
      // A phone and the referee break a run of play at different places, so changes of stack are no transitions.
      if (fact.type !== "$steps") this.transitions.push({ fact, before, after, names: this.#names });
      before = after;
    }
    return before;
  }
}
