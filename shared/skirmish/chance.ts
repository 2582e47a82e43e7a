import type { Fact } from "#shared/engine/facts.ts";
import type { State, View } from "#shared/engine/state.ts";
import type { Types } from "#shared/engine/types.ts";
import { percent } from "#shared/engine/words.ts";

/** Some play to try out. Nobody breaks in, so each window is answered by policy. */
export interface Trial<T extends Types = Types> {
  /** The real view, or one from `supposing`. */
  view: View<T>;
  /** The order to give first, or this seat's answer if the view is at a window. */
  order?: T["order"];
  /** The kinds of step to stop at. It also stops at a decision that `answer` leaves open. */
  until?: readonly T["step"]["kind"][];
  answer?(view: View<T>, step: T["step"]): T["order"] | null;
}

/** Whether a trial came out a certain way. It must not read the faces of a `$roll`, which may stand for others. */
export type Happens<T extends Types = Types> = (facts: readonly Fact<T>[], state: State<T>) => boolean;

/**
 * The only way to show odds. It says what it is the chance of, so that the tests can hold it against `decide`.
 * It is worked out when first read, which the page leaves until it has answered the tap.
 */
export class Chance {
  readonly trial: Trial;
  readonly happens: Happens;
  readonly #work: () => number;
  #value: number | undefined;

  private constructor(trial: Trial, happens: Happens, work: () => number) {
    this.trial = trial;
    this.happens = happens;
    this.#work = work;
  }

  /** Prefer `forecast`. This is for a trial too long to play out at every tap. */
  static of<T extends Types>(trial: Trial<T>, happens: Happens<T>, work: () => number): Chance {
    return new Chance(trial, happens as Happens, work);
  }

  get known(): boolean {
    return this.#value !== undefined;
  }

  get value(): number {
    // Sums of sixths fall just short of 1.
    this.#value ??= Math.round(this.#work() * 1e12) / 1e12;
    return this.#value;
  }

  /** Only a certainty reads as 0% or 100%. */
  toString(): string {
    const { value } = this;
    if (value > 0 && value < 0.005) return "<1%";
    return value < 1 && value >= 0.995 ? ">99%" : percent(value);
  }
}

/** That at least one of some independent things happens. */
export const chanceOfAny = (chances: readonly number[]): number =>
  1 - chances.reduce((none, chance) => none * (1 - chance), 1);

/** Text that may have chances in it. */
export type Words = string | Chance | readonly (string | Chance)[];

export const textOf = (words: Words): string => [words].flat().join("");
