// The fate deck at this table. A go is one man's action, and a round is one pass through the deck.
import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules, StepOf } from "#shared/engine/steps.ts";
import { flipFate, wildHolders } from "#shared/mechanics/fate-deck.ts";
import type { Gunfight, GunPlay, Man, Open } from "../../types.ts";
import { stir } from "../control/intent.ts";
import { nextRound, settle } from "../ending.ts";
import { isUp, posseOf } from "../figures.ts";
import { actionChoices, activate, ownMan } from "./ordering.ts";
import { wildByReaction } from "./reactions.ts";

export function shuffleFate(play: GunPlay): void {
  const units = play.open.men.filter(({ stance }) => stance !== "out").map(({ id }) => id);
  play.emit({ type: "fate-shuffled", units });
}

export const fated = (open: Open, { seat, unit }: StepOf<Gunfight, "fate-act">): Man[] =>
  unit === null ? posseOf(open, seat) : [at(open.men, unit)];

/** A man who is down is tested before his owner is asked, so that nobody waits for an order to a corpse. */
function answersHisCard(play: GunPlay, man: Man): boolean {
  if (isUp(man) || stir(play, man)) return true;
  play.emit({ type: "idled", who: man.id });
  settle(play);
  return false;
}

export const fateRules: Rules<Gunfight, "fate" | "fate-act" | "end-go" | "wild" | "seize-wild"> = {
  fate: {
    run(play) {
      const unit = flipFate({
        dice: play,
        deck: () => play.open.fate,
        ownerOf: (id) => at(play.open.men, id).seat,
        emit: (event) => play.emit(event),
      });
      if (unit === undefined) {
        if (nextRound(play)) shuffleFate(play);
        return play.next({ kind: "fate" });
      }
      const { seat } = at(play.open.men, unit);
      if (answersHisCard(play, at(play.open.men, unit))) {
        play.beginGo(seat);
        play.next({ kind: "fate-act", seat, unit }, { kind: "end-go" });
      }
      play.next({ kind: "wild", last: seat }, { kind: "fate" });
    },
  },

  "fate-act": {
    who: (_open, { seat }) => [seat],
    ask: ({ open }, { unit }) =>
      unit === null ? "Your wild card: give any man an order." : `Give ${at(open.men, unit).name} an order.`,
    choices: (view, step) => actionChoices(view, fated(view.open, step)),
    take(play, step, order, seat) {
      if (order.type !== "act") refuse("fate", "Give a man an order.");
      const man = ownMan(play, seat, order.who);
      if (!fated(play.open, step).includes(man)) refuse("fate", `It is not ${man.name}'s card.`);
      activate(play, man, order.action);
    },
  },

  "end-go": { run: (play) => play.handover() },

  wild: {
    stops: true,
    rivals: (open, { last }) => wildHolders(open.fate, last),
    ask: () => "Spend a wild card before the next card is flipped?",
    choices: () => [{ label: "Spend the wild card", order: { type: "wild" } }],
    byReaction: (view, _step, reaction) => wildByReaction(view, reaction),
    resolve(play, _step, answers) {
      const answer = answers.find(({ order }) => order.type === "wild");
      if (!answer) return;
      play.interrupt(answer, () => {
        play.emit({ type: "wild-spent", seat: answer.seat });
        play.next({ kind: "seize-wild", seat: answer.seat });
      });
    },
  },

  "seize-wild": {
    run(play, { seat }) {
      play.beginGo(seat);
      play.next({ kind: "fate-act", seat, unit: null }, { kind: "end-go" }, { kind: "wild", last: seat });
    },
  },
};
