// The room's side of lending: it notes that the game is out, waits for every phone, and takes the game back.
import { attempt, Refusal, refuse } from "#shared/engine/refusal.ts";
import { type Loan, NOBODY, type Player } from "../protocol/entry.ts";
import type { Ledger } from "../referee/ledger.ts";
import type { Referee } from "../referee/referee.ts";
import { isOver, nameOfPlayer } from "../state/status.ts";
import { adopt, checkConsents, checkPoint, MOVED_ON } from "./adoption.ts";
import { Story } from "./story.ts";
import {
  guestsOf,
  LOAN_LIMITS,
  type LoanRequest,
  type LoanStatus,
  type Report,
  type Stretch,
} from "./terms.ts";

/** Milliseconds for which a phone's report counts. */
export const REPORT_LASTS = 15_000;

export class Loans {
  readonly #referee: Referee;
  readonly #ledger: Ledger;
  readonly #now: () => number;
  /** Never stored: phones report every few seconds while they have signal. */
  readonly #reports = new Map<Player, { report: Report; at: number }>();

  constructor(referee: Referee, ledger: Ledger, now: () => number) {
    this.#referee = referee;
    this.#ledger = ledger;
    this.#now = now;
  }

  /** Every request is safe to repeat. It throws if the ledger does. */
  handle(player: Player, request: LoanRequest): LoanStatus | Refusal {
    return attempt(() => {
      if (!this.#referee.room.names.some((one) => one.player === player))
        refuse("seats", "Only the game's players can lend it.");
      if (request.t === "report") return this.#report(player, request);
      if (request.t === "return") return this.#takeBack(player, request.stretches);
      const loan = this.#find(request.loan);
      if (request.t === "recall" && loan?.fate === "out") {
        this.#note({
          ...loan,
          fate: "recalled",
          why: `${nameOfPlayer(this.#referee.room, player)} called the game back.`,
        });
      } else if (
        request.t === "moved" &&
        loan?.referee === player &&
        (loan.fate === "refused" || loan.fate === "recalled")
      ) {
        this.#note({ ...loan, fate: "moved", game: request.to });
      }
      return this.#statusOf(request.loan, player);
    });
  }

  #find(id: string | undefined): Loan | undefined {
    return this.#referee.room.loans.find((loan) => loan.id === id);
  }

  #note(loan: Loan): void {
    this.#referee.transact((tx) => tx.add({ notes: [{ type: "loan", ...loan }] }));
  }

  #fresh(loan: string): Map<Player, Report> {
    const since = this.#now() - REPORT_LASTS;
    const fresh = [...this.#reports].filter(([, { report, at }]) => report.terms.loan === loan && at > since);
    const last = Object.entries(this.#referee.room.vouched).map(
      ([player, report]) => [Number(player), report as Report] as const,
    );
    return new Map([
      ...fresh.map(([player, { report }]) => [player, report] as const),
      ...last.filter(([, { terms }]) => terms.loan === loan),
    ]);
  }

  #statusOf(id: string, asker: Player): LoanStatus {
    const { fate = "unknown", why, game, referee, guests } = this.#find(id) ?? {};
    const reports = [...this.#fresh(id)];
    return {
      fate,
      why,
      // A player whose agreement was never scanned has no seat there, and stays here with their orders.
      to: asker === referee || guests?.includes(asker) ? game : undefined,
      online: reports.filter(([, { owes, stopped }]) => stopped || !owes).map(([player]) => player),
      stopped: reports.filter(([, { stopped }]) => stopped).map(([player]) => player),
      witnessed: reports.find(([player, { start }]) => player === start?.witness)?.[1].witnessed,
    };
  }

  #report(player: Player, report: Report): LoanStatus {
    const { terms, start } = report;
    const { room } = this.#referee;
    this.#reports.set(player, { report, at: this.#now() });
    // Players go home after a game, and may never have signal at the same time again.
    const vouched = (room.vouched[player] as Report | undefined)?.terms.loan === terms.loan;
    if (report.over && report.stopped && player !== terms.referee && !vouched && this.#find(terms.loan))
      this.#referee.transact((tx) => tx.copy({ notes: [{ type: "vouched", player, report, to: NOBODY }] }));
    if (!start || this.#find(terms.loan)) return this.#statusOf(terms.loan, player);
    if (room.loans.length >= LOAN_LIMITS.loans)
      refuse("loan", `A game can be lent at most ${LOAN_LIMITS.loans} times.`);
    const guests = start.consents.map(({ player }) => player).filter((other) => other !== terms.referee);
    const loan = { id: terms.loan, number: terms.number, referee: terms.referee, guests };
    const earlier = this.#find(terms.after);
    const verdict = attempt(() => {
      checkConsents(room, terms, start);
      if (isOver(room)) refuse("loan", "The online game had ended meanwhile.");
      // A loan that goes on from another starts beyond what the room has seen.
      if (terms.after === undefined || earlier?.fate === "adopted")
        checkPoint(new Story(this.#ledger.entries(0)), start);
      else if (earlier && earlier.fate !== "out" && earlier.fate !== "replaced")
        refuse("loan", earlier.why ?? MOVED_ON);
    });
    const outdone = room.loans.some(({ number, fate }) => number > terms.number && fate !== "refused");
    if (outdone) this.#note({ ...loan, fate: "replaced" });
    else
      this.#note(
        verdict instanceof Refusal
          ? { ...loan, fate: "refused", why: verdict.why }
          : { ...loan, fate: "out" },
      );
    // Those who went on without the refereeing phone will never hand its loan back.
    if (verdict instanceof Refusal && earlier?.fate === "out") this.#note({ ...earlier, fate: "replaced" });
    return this.#statusOf(terms.loan, player);
  }

  #takeBack(player: Player, stretches: readonly Stretch[]): LoanStatus {
    const { terms, start } = stretches.at(-1) as Stretch;
    const loan = this.#find(terms.loan);
    if (loan?.fate !== "out" || loan.referee !== player) return this.#statusOf(terms.loan, player);
    const reports = this.#fresh(terms.loan);
    if (!guestsOf(terms, start).every((guest) => reports.get(guest)?.stopped))
      return this.#statusOf(terms.loan, player);

    const owed = stretches.filter((stretch) => this.#find(stretch.terms.loan)?.fate !== "adopted");
    const verdict = attempt(() =>
      this.#referee.transact((tx) => {
        if (owed.flatMap(({ steps }) => steps).length > LOAN_LIMITS.steps)
          refuse("loan", `More than ${LOAN_LIMITS.steps} steps were played without signal.`);
        const story = new Story(this.#ledger.entries(0));
        for (const stretch of owed) adopt(tx, story, stretch, stretch.terms === terms ? reports : undefined);
      }),
    );
    if (verdict instanceof Refusal) this.#note({ ...loan, fate: "refused", why: verdict.why });
    return this.#statusOf(terms.loan, player);
  }
}
