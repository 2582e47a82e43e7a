import { sum } from "#shared/engine/lists.ts";
import { isRed } from "#shared/engine/random/cards.ts";
import type { Seat } from "#shared/engine/types.ts";
import { forceOf } from "../../scenario/forces.ts";
import { type Open, type Play, SEATS, type Table } from "../../types.ts";
import { bestRank, drawPastJokers } from "../decks.ts";

export const casualtiesOf = (open: Open, seat: Seat): number =>
  open.figures.filter((figure) => figure.seat === seat && figure.status === "killed").length;

/** Motivation, and the Leader rating of each leader who still lives. */
function moraleCards({ scenario, open }: Table, seat: Seat): number {
  const living = open.figures.filter((figure) => figure.seat === seat && figure.status !== "killed");
  return forceOf(scenario, seat).motivation + sum(living.map(({ leader }) => leader));
}

export function testMorale(play: Play): void {
  for (const seat of SEATS) {
    const casualties = casualtiesOf(play.open, seat);
    if (casualties === 0 || play.open.broken.includes(seat)) continue;
    const cards = Array.from({ length: moraleCards(play, seat) }, () =>
      drawPastJokers(play, { seat, check: "morale", subject: seat }),
    );
    play.emit({
      type: "morale",
      seat,
      cards,
      casualties,
      held: play.check("morale", bestRank(cards) > casualties),
    });
  }
}

export function recover(play: Play): void {
  for (const { id, seat, status } of play.open.figures) {
    if (status !== "downed") continue;
    const card = drawPastJokers(play, { seat, check: "recover", subject: id });
    const stands = play.check("recover", !isRed(card));
    play.emit({ type: "recovery", figure: id, card, stands });
    if (!stands) play.emit({ type: "killed", figure: id });
  }
}
