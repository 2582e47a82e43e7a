// The steps of the fate deck. A go is one unit's action, and a round is one pass through the deck.
import { refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules, StepOf } from "#shared/engine/steps.ts";
import { REFEREE } from "#shared/engine/types.ts";
import type { Activated, ActivationOpen, FateStep, Host, Unit } from "../types.ts";
import { actionChoices, activate, forceOf, isUp, nextRound, ownUnit, unitOf } from "../units.ts";
import { flipFate, wildHolders } from "./deck.ts";

function shuffle(host: Host, play: Play<Activated>): void {
  const units = host.units(play.open).filter((unit) => unit.seat !== REFEREE && !host.isOut(unit));
  play.emit({ type: "fate-shuffled", units: units.map(({ id }) => id) });
}

export function startFate(host: Host, play: Play<Activated>): void {
  shuffle(host, play);
  play.next({ kind: "fate" });
}

/** The units that a card lets act: its own, or for a wild card any of its holder's. */
export const unitsOfCard = (
  host: Host,
  open: ActivationOpen,
  { seat, unit }: StepOf<Activated, "fate-act">,
): Unit[] => (unit === null ? forceOf(host, open, seat) : [unitOf(host, open, unit)]);

export const fateSteps = (host: Host): Rules<Activated, FateStep["kind"]> => ({
  fate: {
    run(play) {
      const unit = flipFate({
        dice: play,
        deck: () => play.open.fate,
        ownerOf: (id) => unitOf(host, play.open, id).seat,
        emit: (event) => play.emit(event),
      });
      if (unit === undefined) {
        if (nextRound(host, play)) shuffle(host, play);
        return play.next({ kind: "fate" });
      }
      const drawn = unitOf(host, play.open, unit);
      const { seat } = drawn;
      // A unit that is down is tested before its owner is asked, so that nobody waits for an order to a corpse.
      if (isUp(host, drawn) || host.rises?.(play, drawn)) {
        play.beginGo(seat);
        play.next({ kind: "fate-act", seat, unit }, { kind: "end-go" });
      }
      play.next({ kind: "wild", last: seat }, { kind: "fate" });
    },
  },

  "fate-act": {
    who: (_open, { seat }) => [seat],
    ask: ({ open }, { unit }) =>
      unit === null
        ? `Your wild card: give any ${host.noun.one} an order.`
        : `Give ${unitOf(host, open, unit).name} an order.`,
    choices: (view, step) => actionChoices(host, view, unitsOfCard(host, view.open, step)),
    take(play, step, order, seat) {
      if (order.type !== "act") refuse("fate", `Give a ${host.noun.one} an order.`);
      const unit = ownUnit(host, play.open, seat, order.who);
      if (!unitsOfCard(host, play.open, step).includes(unit))
        refuse("fate", `It is not ${unit.name}'s card.`);
      activate(host, play, unit, order.action);
    },
  },

  "end-go": { run: (play) => play.handover() },

  wild: {
    stops: true,
    rivals: (open, { last }) =>
      wildHolders(open.fate, last).filter((seat) => forceOf(host, open, seat).length > 0),
    ask: () => "Spend a wild card before the next card is flipped?",
    choices: () => [{ label: "Spend the wild card", order: { type: "wild" } }],
    byReaction: (view, _step, reaction) =>
      reaction.type === "wild" && (reaction.when === "next" || host.hasAShot(view))
        ? { type: "wild" }
        : undefined,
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
});
