// Planning a go: the card is the highest, and the chain goes on.
import type { Plans } from "#shared/engine/plans/plans.ts";
import { makeCard } from "#shared/engine/random/cards.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import { RANKS } from "./cards/deck.ts";
import { unitsOfCard } from "./fate/steps.ts";
import type { Activated, Host } from "./types.ts";
import { forceOf, isUp, orderInWords } from "./units.ts";

const WORDS: Readonly<Record<string, string>> = {
  use: "Use the card",
  bank: "Bank the card",
  stop: "Stop there",
};

export const plansOf = (host: Host): Plans<Activated> => ({
  luck: () => "pass",
  nextGo(play, seat) {
    const units = forceOf(host, play.open, seat).filter((unit) => isUp(host, unit));
    const { activation } = play.scenario;
    if (units.length === 0 || activation === "written") refuse("cards", "There is no go to plan.");
    play.beginGo(seat);
    if (activation === "cards") {
      play.emit({ type: "card-flipped", seat, card: Math.max(...RANKS) });
      return play.next({ kind: "card" });
    }
    if (activation !== "fate") {
      play.emit({ type: "turn-opened", first: seat, seats: play.seats });
      if (activation === "points") play.emit({ type: "points-drawn", seat, card: makeCard(13, "spades") });
      return play.next({ kind: "turn-act", seat }, { kind: "go-on", seat });
    }
    // Nobody knows whose card will come, so the plan holds an order for each unit.
    play.next(...units.map(({ id }) => ({ kind: "fate-act" as const, seat, unit: id })), { kind: "end-go" });
  },
  fit({ open }, step, order) {
    const another =
      step.kind === "fate-act" &&
      order.type === "act" &&
      !unitsOfCard(host, open, step).some(({ id }) => id === order.who);
    return another ? undefined : { order };
  },
  unreached(_view, { at: key }, facts) {
    if (key === "fate-act") return new Refusal("fate", `Another ${host.noun.one}'s card came up.`);
    if (key === "turn-act") return new Refusal("turns", "The go ended first.");
    if (key === "card") return new Refusal("cards", "Your hand was full, or your policy played the card.");
    return facts.some(({ type }) => type === "chain-ended")
      ? new Refusal("cards", "The chain ended first.")
      : undefined;
  },
  describe(view, { order }) {
    if (order.type !== "act") return WORDS[order.type] ?? "Hand in";
    return host.units(view.open)[order.who] ? orderInWords(host, view, order) : "Give an order";
  },
});
