// The steps of side by side, figure by figure and action-point cards. They differ in what a go holds, and when a round ends.
import { at } from "#shared/engine/lists.ts";
import { isJoker } from "#shared/engine/random/cards.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import { leaders, type Seat, seatsOf } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { cutDeck, drawCards, FULL_DECK } from "../points/deck.ts";
import { cardsEach, seatsLeft } from "../state.ts";
import type { Activated, ActivationOpen, Host, TurnStep, Unit } from "../types.ts";
import { actionChoices, activate, forceOf, nextRound, ownUnit } from "../units.ts";
import { mayAct, NO_TURNS } from "./state.ts";

/** The units of a seat that can still be given an order. */
export const readyUnits = (host: Host, open: ActivationOpen, seat: Seat): Unit[] =>
  forceOf(host, open, seat).filter(({ id }) => mayAct(open.turns ?? NO_TURNS, id));

function firstSeat(play: Play<Activated>): Seat {
  const { activation, diceForFirst } = play.scenario;
  if (!diceForFirst) return 0;
  if (activation !== "points") return play.pick({ check: "first", subject: "turn" }, seatsLeft(play.open));
  // Each side has its own pack, so two can cut the very same card: then they cut again.
  for (let cutting = seatsLeft(play.open); ; ) {
    const cards = cutting.map((seat) => cutDeck(play, FULL_DECK, { check: "first", subject: seat }));
    cutting = leaders(cards).map((place) => at(cutting, place));
    if (cutting.length === 1) return at(cutting, 0);
  }
}

function isRoundOver(host: Host, { scenario, open, seats }: Play<Activated>, goes: number): boolean {
  if (scenario.activation === "figures")
    return seatsOf(seats).every((seat) => readyUnits(host, open, seat).length === 0);
  return goes === seats * (scenario.activation === "points" ? cardsEach(scenario) : 1);
}

/** False, if it is a Joker. */
function drawPoints(play: Play<Activated>, seat: Seat): boolean {
  const deck = at((play.open.turns ?? NO_TURNS).decks, seat);
  const card = at(drawCards(play, deck, { check: "action-points", subject: seat }), 0);
  play.emit({ type: "points-drawn", seat, card });
  return !isJoker(card);
}

export const turnSteps = (host: Host): Rules<Activated, TurnStep["kind"]> => ({
  "open-turn": {
    run(play) {
      const first = firstSeat(play);
      play.emit({ type: "turn-opened", first, seats: play.seats });
      play.next({ kind: "next-go", seat: first, goes: 0 });
    },
  },
  "next-go": {
    run(play, { seat, goes }) {
      const draws = play.scenario.activation === "points" && forceOf(host, play.open, seat).length > 0;
      if (isRoundOver(host, play, goes) || (draws && !drawPoints(play, seat))) {
        if (nextRound(host, play)) play.next({ kind: "open-turn" });
        return;
      }
      if (readyUnits(host, play.open, seat).length > 0) {
        play.beginGo(seat);
        play.next({ kind: "turn-act", seat }, { kind: "go-on", seat });
      }
      play.next({ kind: "next-go", seat: (seat + 1) % play.seats, goes: goes + 1 });
    },
  },
  "turn-act": {
    who: (_open, { seat }) => [seat],
    ask: ({ open: { turns = NO_TURNS } }) =>
      turns.card === null
        ? `Give one ${host.noun.one} an order.`
        : `Spend ${counted(turns.points, "action point")}.`,
    choices: (view, { seat }) => [
      ...actionChoices(host, view, readyUnits(host, view.open, seat)),
      { label: "The rest do nothing", order: { type: "stop" } },
    ],
    take(play, _step, order, seat) {
      const ready = readyUnits(host, play.open, seat);
      if (order.type === "stop")
        return play.emit({ type: "go-stopped", seat, units: ready.map(({ id }) => id) });
      if (order.type !== "act") refuse("turns", `Give one ${host.noun.one} an order, or stop.`);
      const unit = ownUnit(host, play.open, seat, order.who);
      if (play.open.turns?.done.includes(unit.id)) refuse("turns", `${unit.name} has already acted.`);
      if (!ready.includes(unit)) refuse("turns", `There are too few points left to use ${unit.name} again.`);
      activate(host, play, unit, order.action);
      const again = play.scenario.activation === "points" && host.isMove?.(order.action);
      play.emit({ type: "unit-acted", unit: unit.id, done: !again });
    },
  },
  "go-on": {
    run(play, step) {
      const more =
        play.scenario.activation !== "figures" && readyUnits(host, play.open, step.seat).length > 0;
      if (more) play.next({ kind: "turn-act", seat: step.seat }, step);
      else play.handover();
    },
  },
});
