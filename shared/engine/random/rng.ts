import { digestOf } from "../facts.ts";
import { at } from "../lists.ts";

/**
 * A quick seeded generator (mulberry32) for maps, bots and art. It decides no rule: anything that a
 * player could gain by foreseeing is rolled through `Play`.
 */
export class Rng {
  readonly #seed: number | string;
  #state: number | undefined;

  constructor(seed: number | string) {
    this.#seed = seed;
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    // Most bots never ask for a number, so the seed is digested only now.
    this.#state ??= digestOf([[this.#seed]]);
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x100000000;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.between(0, items.length - 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
