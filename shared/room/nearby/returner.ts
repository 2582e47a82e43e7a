// Whenever a phone with a loan has signal it reports to the room. Once every phone has, the game goes back.
import type { NewGame } from "../protocol/api.ts";
import type { Player } from "../protocol/entry.ts";
import type { Lender } from "./lender.ts";
import { REPORT_LASTS } from "./loans.ts";
import { newRoomFor } from "./new-room.ts";
import { guestsOf, type LoanRequest, type LoanStatus, type Report, type Terms } from "./terms.ts";

/** The server, as far as it can be reached. Each answer is nothing if it cannot. */
export interface Server {
  /** "gone" if the game has been deleted. */
  ask(request: LoanRequest, done: (status: LoanStatus | "gone" | undefined) => void): void;
  /** Safe to repeat: a loan goes on as one game at most. Its `key` is the seal of its dice, which only its players know. */
  create(key: string, game: NewGame, done: (id: string | undefined) => void): void;
  /** The game that a loan went on as. */
  find(key: string, done: (id: string | undefined) => void): void;
}

export interface ReturnerPorts {
  server: Server;
  terms: Terms;
  player: Player;
  lender: Lender | undefined;
  /** Nothing, until the game has been opened. */
  report(): Omit<Report, "stopped"> | undefined;
  save(done: () => void): void;
  now(): number;
  after(milliseconds: number, act: () => void): void;
  /** The loan is over. The game is with its own room again, or has gone on as the game `to`. */
  finish(to: string | undefined, adopted: boolean): void;
  changed(): void;
}

/** Milliseconds between reports, and between them while the game is being handed back. */
const [EVERY, CLOSING] = [4000, 500];
/** A phone that has said that it has stopped stays so for longer than the room believes it. */
const STOPPED_FOR = 3 * REPORT_LASTS;

export class Returner {
  /** The room's latest answer, while it can be reached. */
  status: LoanStatus | undefined;
  readonly #ports: ReturnerPorts;
  #stoppedUntil = 0;
  #asking = false;
  #round = 0;
  /** A player has asked for a game of its own, without waiting for anyone. */
  #separate = false;
  #recall = false;

  constructor(ports: ReturnerPorts) {
    this.#ports = ports;
  }

  get stopped(): boolean {
    const { lender, now } = this.#ports;
    return lender ? lender.paused || lender.lending.closed : this.#stoppedUntil > now();
  }

  /** Puts a game that began phone to phone online, or calls a lent one back. */
  letGo(): void {
    this.#separate = true;
    this.#recall = this.#ports.terms.number > 0;
    this.poll();
  }

  poll(): void {
    const { server, terms, lender, report, now, finish } = this.#ports;
    if (this.#asking) return;
    this.#asking = true;
    if (terms.number === 0) {
      if (lender && (this.#separate || lender.lending.closed)) this.#goOnAlone(lender, undefined);
      else server.find(terms.dice, (id) => (id ? finish(id, false) : this.#again(EVERY)));
      return;
    }
    const [{ stopped }, latest] = [this, report()];
    if (!latest) {
      this.#again(CLOSING);
      return;
    }
    if (latest.over && !lender) this.#stoppedUntil = Number.POSITIVE_INFINITY;
    else if (stopped && !lender) this.#stoppedUntil = now() + STOPPED_FOR;
    const request =
      this.#recall && this.status ? { t: "recall" as const, loan: terms.loan } : { ...latest, stopped };
    server.ask(request, (status) => this.#heard(status));
  }

  #again(wait: number): void {
    const round = ++this.#round;
    this.#asking = false;
    this.#ports.after(wait, () => round === this.#round && this.poll());
    this.#ports.changed();
  }

  #heard(status: LoanStatus | "gone" | undefined): void {
    const { terms, lender, server, now, finish } = this.#ports;
    this.status = status === "gone" ? undefined : status;
    if (status === "gone") {
      if (lender) this.#goOnAlone(lender, "The online game was deleted meanwhile.");
      else server.find(terms.dice, (id) => (id ? finish(id, false) : this.#again(EVERY)));
    } else if (status?.fate === "adopted" || status?.fate === "moved" || status?.fate === "replaced") {
      finish(status.to, status.fate === "adopted");
    } else if (lender) this.#lead(lender, status);
    else if (this.#recall && status && status.fate !== "out") finish(undefined, false);
    else {
      const closing = status?.stopped.includes(terms.referee);
      if (closing) this.#stoppedUntil = Math.max(this.#stoppedUntil, now() + STOPPED_FOR);
      // The refereeing phone is about to stop, and play then waits for this phone to notice.
      const soon = status?.online.includes(terms.referee) ? 2 * CLOSING : EVERY;
      this.#again(closing || (status && this.#recall) ? CLOSING : soon);
    }
  }

  /** The refereeing phone stops once all have signal, and hands the game back once all have stopped. */
  #lead(lender: Lender, status: LoanStatus | undefined): void {
    const { lending } = lender;
    const guests = guestsOf(lending.terms, lending.start);
    const all = (players: readonly Player[] = []): boolean =>
      guests.every((guest) => players.includes(guest));
    if (status?.witnessed) lender.takeValue(status.witnessed.number, status.witnessed.value);
    const anyway = status?.fate === "recalled" || (status?.fate === "refused" && this.#separate);
    const ready =
      status !== undefined &&
      (anyway ||
        lending.closed ||
        lender.isFull ||
        (all(status.online) && (status.fate === "refused" || lender.mayReturn)));
    const wasPaused = lender.paused;
    lender.paused = ready;
    if (!ready) lender.advance();
    if (!ready || !wasPaused || !lender.isIdle || !(anyway || all(status.stopped)))
      this.#again(ready || this.#recall ? CLOSING : EVERY);
    else if (status.fate === "out") this.#close(lender, () => this.#handBack(lender));
    else this.#goOnAlone(lender, status.why);
  }

  #close({ lending }: Lender, then: () => void): void {
    lending.closed = true;
    this.#ports.save(then);
  }

  #handBack({ lending, stretch }: Lender): void {
    const stretches = [...lending.earlier, stretch];
    this.#ports.server.ask({ t: "return", stretches }, (status) =>
      status === undefined || (status !== "gone" && status.fate === "out")
        ? this.#again(CLOSING)
        : this.#heard(status),
    );
  }

  #goOnAlone(lender: Lender, why: string | undefined): void {
    const { server, terms, finish } = this.#ports;
    const tell = (to: string): void => {
      lender.tellAll({ t: "moved", to });
      if (terms.number === 0) finish(to, false);
      else
        server.ask({ t: "moved", loan: terms.loan, to }, (status) =>
          status ? finish(to, false) : this.#again(EVERY),
        );
    };
    if (!lender.isIdle) this.#again(CLOSING);
    else
      this.#close(lender, () =>
        server.create(terms.dice, newRoomFor(lender, why), (id) => (id ? tell(id) : this.#again(EVERY))),
      );
  }
}
