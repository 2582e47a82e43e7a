// Standing orders for held cards, for a game played over days.
import type { View } from "#shared/engine/state.ts";
import { seatsLeft } from "../state.ts";
import type { Activated, InterruptReaction, Moment } from "../types.ts";
import { chainOf, myHand, RANKS } from "./deck.ts";

export function interruptByReaction(
  view: View<Activated>,
  now: Moment,
  { card, against, atLeast, moment }: InterruptReaction,
): Activated["order"] | undefined {
  const chain = chainOf(view.open);
  const due = moment === "counter" ? chain.seized : [now, "any"].includes(moment);
  const wanted = (against ?? chain.seat) === chain.seat && chain.card >= atLeast;
  return due && wanted && myHand(view).includes(card) ? { type: "interrupt", card } : undefined;
}

export function cardReactions(view: View<Activated>): InterruptReaction[] {
  const rivals = seatsLeft(view.open).filter((other) => other !== view.seat);
  return [...new Set(myHand(view))].toReversed().flatMap((card): InterruptReaction[] => {
    const usual = { type: "interrupt", card, against: null, atLeast: 5, moment: "any" } as const;
    return [
      usual,
      { ...usual, atLeast: 8 },
      { ...usual, moment: "follow-on" },
      { ...usual, moment: "counter" },
      ...(rivals.length > 1 ? rivals.map((against) => ({ ...usual, against })) : []),
    ];
  });
}

const WHEN = { any: "", card: " before its first action", "follow-on": " before a follow-on" };

export function interruptInWords(
  { against, atLeast, moment }: InterruptReaction,
  names: readonly string[],
): string {
  const whose = against === null ? "any" : `${names[against] ?? "a rival"}'s`;
  const ranks = atLeast > 5 ? RANKS.filter((rank) => rank >= atLeast).join(" or ") : undefined;
  if (moment === "counter") return `Counter ${whose} interrupt${ranks ? ` with ${ranks}` : ""}`;
  return `Interrupt ${whose} ${ranks ?? "card"}${WHEN[moment]}`;
}
