// The steps of card initiative. A go is one card's chain.

import { at, patch } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { View } from "#shared/engine/state.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { percent } from "#shared/engine/words.ts";
import { cardsEach, seatsLeft } from "../state.ts";
import type { Activated, CardStep, Host, Unit } from "../types.ts";
import { actionChoices, activate, forceOf, nextRound, ownUnit } from "../units.ts";
import {
  type CardTable,
  chainOf,
  chanceOfAtMost,
  deal,
  flip,
  followOnNeeds,
  interrupters,
  markerAllows,
  mayBank,
  myHand,
  rollFollowOn,
  tryInterrupt,
} from "./deck.ts";
import { interruptByReaction } from "./reactions.ts";
import { aCard } from "./words.ts";

const HIGH_CARD = 8;
/** A follow-on that needs this or less fails five times in six, so nobody is kept waiting for it. */
const UNLIKELY = 4;

const cardTable = (play: Play<Activated>): CardTable => ({
  dice: play,
  initiative: () => play.open.initiative,
  secretCards: (seat) => play.own(seat).cards,
  emit: (event) => play.emit(event),
  tell: (seat, event) => play.tell(seat, event),
});

export const flipsLeft = ({ scenario, open }: Pick<View<Activated>, "scenario" | "open">): number =>
  Math.max(0, cardsEach(scenario) * seatsLeft(open).length - open.flips);

export const livingOf = (host: Host, view: View<Activated>): Unit[] =>
  forceOf(host, view.open, view.seat).filter((unit) => !host.isSecretlyDead?.(view, unit));

/** Ordering a corpse moves the marker for the table to see, as a bluff, but frees nobody. */
function trueMarker({ open, own, seat }: View<Activated>): number | null {
  const { marker } = at(open.initiative.holdings, seat);
  return own.bound?.corpse === marker ? own.bound.unit : marker;
}

/** The units that the marker lets this seat activate. It knows, as its rivals do not, which of them are dead. */
export function unmarked(host: Host, view: View<Activated>): Unit[] {
  const { open, seat } = view;
  const living = livingOf(host, view);
  const holdings = patch(open.initiative.holdings, seat, { marker: trueMarker(view) });
  return forceOf(host, open, seat).filter((unit) =>
    [open.initiative, { ...open.initiative, holdings }].every((marked) =>
      markerAllows(marked, unit.id, living.length === 1 && living[0] === unit),
    ),
  );
}

export function startCards(play: Play<Activated>): void {
  deal(cardTable(play));
  play.next({ kind: "flip" });
}

function use(play: Play<Activated>, flipped: { seat: number; card: number }): void {
  play.emit({ type: "card-used", ...flipped });
  play.next({ kind: "interrupt", moment: "card" }, { kind: "act" });
}

function bank(play: Play<Activated>, flipped: { seat: number; card: number }): void {
  play.emit({ type: "card-banked", ...flipped });
  play.handover();
}

function endChain(play: Play<Activated>): void {
  play.emit({ type: "chain-ended" });
  play.handover();
}

export const cardSteps = (host: Host): Rules<Activated, CardStep["kind"]> => ({
  flip: {
    run(play) {
      if (flipsLeft(play) === 0 && !nextRound(host, play)) return;
      const flipped = flip(cardTable(play));
      const { limitHands, handLimit } = play.scenario;
      const free = mayBank(play.open.initiative, flipped.seat, limitHands ? handLimit : null);
      if (forceOf(host, play.open, flipped.seat).length === 0) {
        // A seat whose units have yet to arrive keeps the card if it can, and is not asked.
        play.emit({ type: free ? "card-banked" : "card-used", ...flipped });
        if (!free) play.emit({ type: "chain-ended" });
        return play.next({ kind: "flip" });
      }
      play.beginGo(flipped.seat);
      const policy = free ? (host.flipPolicy?.(play.policy(flipped.seat)) ?? "ask") : "use";
      if (policy === "ask") play.next({ kind: "card" });
      else if (policy === "bank" || (policy === "bank-high" && flipped.card >= HIGH_CARD))
        bank(play, flipped);
      else use(play, flipped);
      play.next({ kind: "flip" });
    },
  },

  card: {
    who: ({ initiative: { flipped } }) => (flipped ? [flipped.seat] : []),
    ask: ({ open }) => `You have flipped ${aCard(open.initiative.flipped?.card ?? 0)}. Use it, or bank it?`,
    choices: () => [
      { label: `Use the card to activate a ${host.noun.one}`, order: { type: "use" } },
      { label: "Bank the card, to interrupt with later", order: { type: "bank" } },
    ],
    take(play, _step, order) {
      const { flipped } = play.open.initiative;
      if (!flipped || (order.type !== "use" && order.type !== "bank"))
        refuse("cards", "Use the card or bank it.");
      if (order.type === "use") use(play, flipped);
      else bank(play, flipped);
    },
  },

  interrupt: {
    stops: true,
    rivals: (open) =>
      interrupters(open.initiative).filter((seat) =>
        host.units(open).some((unit) => unit.seat === seat && !host.isOut(unit)),
      ),
    isWorthAsking(open, { moment }, seat) {
      const chain = chainOf(open);
      const likely = moment === "card" || (followOnNeeds(chain) ?? 0) > UNLIKELY;
      return likely && !chain.waived?.includes(seat);
    },
    ask: ({ open }, { moment }) =>
      moment === "card"
        ? `A rival plays ${aCard(chainOf(open).card)}. Interrupt?`
        : `A rival needs ${followOnNeeds(chainOf(open))} or less to follow on. Interrupt?`,
    choices: (view) => [
      ...[...new Set(myHand(view))].toReversed().map(
        (card): Choice<Activated> => ({
          label: `Interrupt with the ${card} (${percent(chanceOfAtMost(card))})`,
          order: { type: "interrupt", card },
        }),
      ),
      { label: "Let it go, and do not ask again this card", order: { type: "waive" } },
    ],
    byReaction: (view, { moment }, reaction) =>
      reaction.type === "interrupt" ? interruptByReaction(view, moment, reaction) : undefined,
    resolve(play, _step, answers) {
      for (const answer of answers) {
        const { seat, order } = answer;
        if (order.type === "waive") play.emit({ type: "waived", seat });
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
      chainOf(open).actions === 0
        ? `Give one ${host.noun.one} an order.`
        : `Follow on with another ${host.noun.one}.`,
    choices: (view) => [
      ...actionChoices(host, view, unmarked(host, view)),
      { label: "Stop here", order: { type: "stop" } },
    ],
    take(play, _step, order, seat) {
      if (order.type === "stop") return endChain(play);
      if (order.type !== "act") refuse("cards", `Give one ${host.noun.one} an order, or stop.`);
      const unit = ownUnit(host, play.open, seat, order.who);
      if (!unmarked(host, play.view(seat)).includes(unit))
        refuse("marker", `${unit.name} moved last: choose another ${host.noun.one}.`);
      activate(host, play, unit, order.action);
      if (host.isSecretlyDead?.(play.view(seat), unit))
        play.tell(seat, { type: "marker-kept", unit: trueMarker(play.view(seat)), corpse: unit.id });
      // To ignore the marker is to own up that he is the last man alive.
      if (!markerAllows(play.open.initiative, unit.id, false)) {
        for (const other of forceOf(host, play.open, seat))
          if (other !== unit) host.declareDead?.(play, other);
      }
      play.emit({ type: "unit-marked", seat, unit: unit.id });
      play.next({ kind: "after-action" });
    },
  },

  "after-action": {
    run(play) {
      const chain = chainOf(play.open);
      if (forceOf(host, play.open, chain.seat).length < 2 || followOnNeeds(chain) === undefined)
        endChain(play);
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
});
