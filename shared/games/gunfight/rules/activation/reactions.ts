// Standing orders for held cards, for a game played over days.
import * as v from "valibot";
import type { Reactions } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { type Chain, handOf, RANKS } from "#shared/mechanics/card-initiative.ts";
import type { Gunfight, GunView, Moment, Order, Reaction } from "../../types.ts";
import { enemiesOf, isUp, posseOf, seatsLeft } from "../figures.ts";
import { canReach, gunTrouble } from "../shooting.ts";

export function interruptByReaction(
  hand: readonly number[],
  chain: Chain,
  moment: Moment,
  reaction: Reaction,
): Order | undefined {
  if (reaction.type !== "interrupt" || !hand.includes(reaction.card)) return undefined;
  const due = reaction.moment === "counter" ? chain.seized : [moment, "any"].includes(reaction.moment);
  const aimed = (reaction.against ?? chain.seat) === chain.seat && chain.card >= reaction.atLeast;
  return due && aimed ? { type: "interrupt", card: reaction.card } : undefined;
}

export function hasAShot(view: GunView): boolean {
  const enemies = enemiesOf(view.open, view.seat).filter(isUp);
  return posseOf(view.open, view.seat).some(
    (man) => isUp(man) && !gunTrouble(man) && enemies.some((enemy) => canReach(view, man, enemy)),
  );
}

export const wildByReaction = (view: GunView, reaction: Reaction): Order | undefined =>
  reaction.type === "wild" && (reaction.when === "next" || hasAShot(view)) ? { type: "wild" } : undefined;

function offered({ scenario, open, own, seat }: GunView): Reaction[] {
  if (at(open.fate.held, seat) > 0) {
    return [
      { type: "wild", when: "next" },
      { type: "wild", when: "target" },
    ];
  }
  if (scenario.activation !== "cards") return [];
  const rivals = seatsLeft(open).filter((other) => other !== seat);
  const hand = new Set(handOf(at(open.initiative.holdings, seat), own.cards));
  return [...hand].toReversed().flatMap((card): Reaction[] => {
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

/** A standing order in a few words, to go beside its card. */
export function occasionOf(reaction: Reaction, names: readonly string[]): string {
  if (reaction.type === "wild")
    return reaction.when === "next" ? "Spend it at once" : "Spend it when I have a shot";
  const { against, atLeast, moment } = reaction;
  const whose = against === null ? "any" : `${names[against] ?? "a rival"}'s`;
  const ranks = atLeast > 5 ? RANKS.filter((rank) => rank >= atLeast).join(" or ") : undefined;
  if (moment === "counter") return `Counter ${whose} interrupt${ranks ? ` with ${ranks}` : ""}`;
  return `Interrupt ${whose} ${ranks ?? "card"}${WHEN[moment]}`;
}

const describe = (reaction: Reaction, names: readonly string[]): string =>
  `My ${reaction.type === "wild" ? "wild card" : reaction.card}: ${occasionOf(reaction, names)}`;

const rank = v.picklist(RANKS);

export const reactions: Reactions<Gunfight> = {
  schema: v.variant("type", [
    v.strictObject({
      type: v.literal("interrupt"),
      card: rank,
      against: v.nullable(v.picklist([0, 1, 2, 3])),
      atLeast: rank,
      moment: v.picklist(["any", "card", "follow-on", "counter"]),
    }),
    v.strictObject({ type: v.literal("wild"), when: v.picklist(["next", "target"]) }),
  ]),
  offered,
  describe,
  listenByDefault: true,
};
