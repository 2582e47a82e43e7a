// The moments at which a rival may attempt an event in someone else's go.
import { at } from "#shared/engine/lists.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Moment, Tears } from "../../types.ts";
import { activeSeat, rivalsOf } from "../figures.ts";
import { ranked } from "../roll-off.ts";
import { answerBy } from "./reactions.ts";
import { attemptChoices, makeAttempt, whyNotAttempt } from "./specials.ts";

export const MOMENTS: Readonly<Record<Moment, string>> = {
  start: "A go is about to start",
  "next-soldier": "A soldier has moved",
  shots: "The soldiers are about to shoot",
  villagers: "The villagers are about to move",
  "next-villager": "A villager has moved",
  attacks: "The villagers have moved",
};

export function openWindow(play: Play<Tears>, moment: Moment): void {
  const midStep = moment === "next-soldier" || moment === "next-villager";
  if (!midStep || play.scenario.windows === "action") play.next({ kind: "window", moment });
}

export const windowRules: Rules<Tears, "window"> = {
  window: {
    rivals: (open, { beaten }) =>
      (beaten ?? rivalsOf(open, activeSeat(open))).filter((seat) => !open.tried.includes(seat)),
    ask: (_view, { moment, beaten }) =>
      beaten
        ? "You lost the roll-off. Attempt an event still, or pass to withdraw"
        : `${MOMENTS[moment]}. Attempt an event?`,
    choices: ({ open, seat }, { moment }) => attemptChoices(open, seat, moment),
    byReaction(view, { moment, beaten }, reaction) {
      if (beaten && at(view.flow.policies, view.seat).withdraw) return undefined;
      return answerBy(view.open, view.seat, moment, reaction);
    },
    resolve(play, { moment, beaten }, answers) {
      const bids = answers.flatMap((answer) => {
        const { seat, order } = answer;
        return order.type === "attempt" && !whyNotAttempt(play.open, seat, order, moment)
          ? [{ answer, order }]
          : [];
      });
      const seats = bids.map(({ answer }) => answer.seat);
      for (const seat of beaten ?? []) if (!seats.includes(seat)) play.emit({ type: "withdrew", seat });

      // Those who were beaten keep the order of their first roll-off.
      const [winner, ...losers] = beaten
        ? beaten.filter((seat) => seats.includes(seat))
        : ranked(seats, (seat) => play.roll({ check: "roll-off", subject: seat, room: true }));
      if (winner === undefined) return;
      if (!beaten && losers.length > 0) play.emit({ type: "rolled-off", winner, losers });
      const { answer, order } = at(bids, seats.indexOf(winner));
      play.interrupt(answer, () => makeAttempt(play, winner, order));
      if (losers.length > 0) play.next({ kind: "window", moment, beaten: losers });
    },
  },
};
