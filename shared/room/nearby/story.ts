import type { Fact } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { marksMoment } from "../files/moments.ts";
import { chained } from "../protocol/chain.ts";
import type { Item } from "../protocol/entry.ts";
import type { Point } from "./terms.ts";

/** Events are hashed so many at a time, which is several times quicker than one by one. */
const BLOCK = 16;

/** A game's public events, hash-chained. It is the same for every reader, whoever refereed and however play was split up. */
export class Story {
  readonly events: Fact[] = [];
  /** It ends with a countdown that came to nothing. That is no event, so a point does not say who had seen it end. */
  endsUnseen = false;
  /** The hash after each whole block, as far as has been asked for. */
  readonly #hashes = [""];
  #source: readonly Item[] | undefined;
  #read = 0;

  constructor(items: readonly Item[] = []) {
    this.add(items);
  }

  get point(): Point {
    return { events: this.events.length, story: this.#hashAt(this.events.length) };
  }

  /** Whether a point is this story's, at its end or behind it. */
  has({ events, story }: Point): boolean {
    return events <= this.events.length && this.#hashAt(events) === story;
  }

  add(items: readonly Item[]): this {
    for (const { facts = [], notes = [] } of items) {
      const events = facts.filter(marksMoment);
      this.events.push(...events);
      this.endsUnseen =
        events.length === 0 && (this.endsUnseen || notes.some(({ type }) => type === "windowClosed"));
    }
    return this;
  }

  /** Catches up with a list that only grows, or starts again with another. */
  follow(items: readonly Item[]): this {
    if (items !== this.#source)
      [this.#source, this.#read, this.events.length, this.#hashes.length] = [items, 0, 0, 1];
    this.add(items.slice(this.#read));
    this.#read = items.length;
    return this;
  }

  #hashAt(count: number): string {
    const blocks = Math.floor(count / BLOCK);
    const after = (block: number, end: number): string =>
      chained(at(this.#hashes, block), this.events.slice(block * BLOCK, end));
    for (let block = this.#hashes.length - 1; block < blocks; block++)
      this.#hashes.push(after(block, (block + 1) * BLOCK));
    return after(blocks, count);
  }
}
