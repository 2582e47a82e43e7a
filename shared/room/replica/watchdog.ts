/** Well over a round trip on the worst link that is still worth playing on. */
const PATIENCE = 15_000;
const LONGEST = 120_000;

/** Notices an answer that never came on a link that still looks alive, and asks again, ever more slowly. */
export class Watchdog {
  readonly #after: (milliseconds: number, act: () => void) => void;
  readonly #awaiting: () => boolean;
  readonly #askAgain: () => void;
  #patience = PATIENCE;
  #watching = false;
  #progress = false;

  constructor(
    after: (milliseconds: number, act: () => void) => void,
    awaiting: () => boolean,
    askAgain: () => void,
  ) {
    this.#after = after;
    this.#awaiting = awaiting;
    this.#askAgain = askAgain;
  }

  progressed(): void {
    this.#progress = true;
  }

  /** Call it after every change. */
  watch(): void {
    if (!this.#awaiting()) {
      this.#patience = PATIENCE;
      this.#progress = true;
      return;
    }
    if (this.#watching) return;
    this.#watching = true;
    this.#progress = false;
    this.#after(this.#patience, () => {
      this.#watching = false;
      if (!this.#progress && this.#awaiting()) {
        this.#patience = Math.min(LONGEST, this.#patience * 2);
        this.#askAgain();
      }
      this.watch();
    });
  }
}
