// Card initiative at this table. A go is one card's chain.

import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import { percent } from "#shared/engine/words.ts";
import {
  type CardTable,
  type Chain,
  chanceOfAtMost,
  flip,
  followOnNeeds,
  handOf,
  interrupters,
  markerAllows,
  mayBank,
  rollFollowOn,
  tryInterrupt,
} from "#shared/mechanics/card-initiative.ts";
import { isDead } from "#shared/mechanics/control/nerves.ts";
import { aCard } from "../../text/words.ts";
import type { Gunfight, GunPlay, GunView, Man, Open } from "../../types.ts";
import { nextRound } from "../ending.ts";
import { mindOf, posseOf, seatsLeft } from "../figures.ts";
import { pronounce } from "../wounds.ts";
import { actionChoices, activate, ownMan } from "./ordering.ts";
import { interruptByReaction } from "./reactions.ts";

/** A card gives about two actions, so two for each posse let each man act about once. */
const FLIPS_EACH = 2;

export const cardTable = (play: GunPlay): CardTable => ({
  dice: play,
  initiative: () => play.open.initiative,
  secretCards: (seat) => play.own(seat).cards,
  emit: (event) => play.emit(event),
  tell: (seat, event) => play.tell(seat, event),
});

export function chainOf({ initiative }: Open): Chain {
  if (!initiative.chain) throw new Error("No card is in play");
  return initiative.chain;
}

export const flipsLeft = (open: Open): number =>
  Math.max(0, FLIPS_EACH * seatsLeft(open).length - open.flips);

export const myHand = ({ open, own, seat }: GunView): number[] =>
  handOf(at(open.initiative.holdings, seat), own.cards);

/** The men whom the marker lets this seat activate. It knows, as its rivals do not, which of them are dead. */
export function unmarked({ open, own, seat }: GunView): Man[] {
  const men = posseOf(open, seat);
  const living = men.filter((man) => !isDead(mindOf(own, man).nerves));
  return men.filter((man) => markerAllows(open.initiative, man.id, living.length === 1 && living[0] === man));
}

function use(play: GunPlay, flipped: { seat: number; card: number }): void {
  play.emit({ type: "card-used", ...flipped });
  play.next({ kind: "interrupt", moment: "card" }, { kind: "act" });
}

function endChain(play: GunPlay): void {
  play.emit({ type: "chain-ended" });
  play.handover();
}

type Kinds = "flip" | "card" | "interrupt" | "seize" | "act" | "after-action" | "follow-on";

export const cardRules: Rules<Gunfight, Kinds> = {
  flip: {
    run(play) {
      if (flipsLeft(play.open) === 0 && !nextRound(play)) return;
      const flipped = flip(cardTable(play));
      const { limitHands, handLimit } = play.scenario;
      play.beginGo(flipped.seat);
      if (mayBank(play.open.initiative, flipped.seat, limitHands ? handLimit : null))
        play.next({ kind: "card" });
      else use(play, flipped);
      play.next({ kind: "flip" });
    },
  },

  card: {
    who: ({ initiative: { flipped } }) => (flipped ? [flipped.seat] : []),
    ask: ({ open }) => `You have flipped ${aCard(open.initiative.flipped?.card ?? 0)}. Use it, or bank it?`,
    choices: () => [
      { label: "Use the card to activate a man", order: { type: "use" } },
      { label: "Bank the card, to interrupt with later", order: { type: "bank" } },
    ],
    take(play, _step, order) {
      const { flipped } = play.open.initiative;
      if (!flipped || (order.type !== "use" && order.type !== "bank"))
        refuse("cards", "Use the card or bank it.");
      if (order.type === "use") return use(play, flipped);
      play.emit({ type: "card-banked", ...flipped });
      play.handover();
    },
  },

  interrupt: {
    stops: true,
    rivals: (open) => interrupters(open.initiative),
    ask: ({ open }, { moment }) =>
      moment === "card"
        ? `A rival plays ${aCard(chainOf(open).card)}. Interrupt?`
        : `A rival needs ${followOnNeeds(chainOf(open))} or less to follow on. Interrupt?`,
    choices: (view) =>
      [...new Set(myHand(view))].toReversed().map((card) => ({
        label: `Interrupt with the ${card} (${percent(chanceOfAtMost(card))})`,
        order: { type: "interrupt", card },
      })),
    byReaction: (view, { moment }, reaction) =>
      interruptByReaction(myHand(view), chainOf(view.open), moment, reaction),
    resolve(play, _step, answers) {
      for (const answer of answers) {
        const { seat, order } = answer;
        if (order.type !== "interrupt" || !myHand(play.view(seat)).includes(order.card)) continue;
        play.interrupt(answer, () => {
          if (!tryInterrupt(cardTable(play), seat, order.card)) return;
          play.unwind("flip");
          play.handover();
          play.next({ kind: "seize" });
        });
        // The first success closes the window, and the later answers stay in their hands, unseen.
        if (chainOf(play.open).seat === seat) return;
      }
    },
  },

  seize: {
    run(play) {
      play.beginGo(chainOf(play.open).seat);
      play.next({ kind: "act" });
    },
  },

  act: {
    who: (open) => [chainOf(open).seat],
    ask: ({ open }) =>
      chainOf(open).actions === 0 ? "Give one man an order." : "Follow on with another man.",
    choices: (view) => [
      ...actionChoices(view, unmarked(view)),
      { label: "Stop here", order: { type: "stop" } },
    ],
    take(play, _step, order, seat) {
      if (order.type === "stop") return endChain(play);
      if (order.type !== "act") refuse("cards", "Give one man an order, or stop.");
      const man = ownMan(play, seat, order.who);
      if (!unmarked(play.view(seat)).includes(man))
        refuse("marker", `${man.name} moved last: choose another man.`);
      activate(play, man, order.action);
      // To ignore the marker is to own up that he is the last man alive.
      if (!markerAllows(play.open.initiative, man.id, false)) {
        for (const other of posseOf(play.open, seat)) if (other !== man) pronounce(play, other);
      }
      play.emit({ type: "unit-marked", seat, unit: man.id });
      play.next({ kind: "after-action" });
    },
  },

  "after-action": {
    run(play) {
      const chain = chainOf(play.open);
      if (posseOf(play.open, chain.seat).length < 2 || followOnNeeds(chain) === undefined) endChain(play);
      else play.next({ kind: "interrupt", moment: "follow-on" }, { kind: "follow-on" });
    },
  },

  "follow-on": {
    run(play) {
      const chain = chainOf(play.open);
      if (!rollFollowOn(play, chain)) return endChain(play);
      play.emit({ type: "followed-on", seat: chain.seat });
      play.next({ kind: "act" });
    },
  },
};
