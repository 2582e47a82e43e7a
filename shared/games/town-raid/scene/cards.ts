// The latest cards drawn, which lie over a corner of the board until the next action.

import type { Fact } from "#shared/engine/facts.ts";
import { type Card, JOKERS, rankOf } from "#shared/engine/random/cards.ts";
import { counted } from "#shared/engine/words.ts";
import { faceOfCard, type Part } from "#shared/skirmish/parts.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import { marginOf } from "../rules/decks.ts";
import { sideOf } from "../scenario/forces.ts";
import type { Contest, Raid } from "../types.ts";

/** Strings are words between the cards. */
const laid = (row: readonly (Card | string)[], verdict: string): Part[] => [
  {
    type: "cards",
    small: true,
    cards: row.map((one) => (typeof one === "string" ? { text: one } : faceOfCard(one))),
  },
  { type: "text", text: verdict },
];

const plus = (bonus: number): string[] => (bonus > 0 ? [`+${bonus}`] : []);

const opposed = ({ attack, defence, bonus }: Contest, verdict: string): Part[] =>
  laid([...attack, ...plus(bonus[0]), "v", ...defence, ...plus(bonus[1])], verdict);

/** Nothing leaves the earlier cards where they are. */
function drawnBy(fact: Fact<Raid>, deciding: boolean): Part[] | undefined {
  switch (fact.type) {
    case "fought": {
      const margin = marginOf(fact);
      return opposed(fact, margin === 0 ? "A tie" : `${margin > 0 ? "Won" : "Lost"} by ${Math.abs(margin)}`);
    }
    case "shot":
      return opposed(fact, fact.hit ? "A hit" : "A miss");
    case "cow-attacked":
      return opposed(fact, fact.killed ? "The cow is killed" : "The cow bolts");
    case "torched":
      return laid([fact.card], fact.lit ? "It catches" : "No light");
    case "doused":
      return laid([fact.card], fact.out ? "Put out" : "Still burning");
    case "morale":
      return laid(fact.cards, `The ${sideOf(fact.seat)} ${fact.held ? "hold" : "rout"}`);
    case "recovery":
      return laid([fact.card], fact.stands ? "He gets up" : "He dies");
    case "joker":
      return laid(JOKERS.slice(0, 1), "The turn ends");
    case "turn-began":
      return laid(
        fact.cards.flatMap((card) => ["v", card]).slice(1),
        `Turn ${fact.turn}: ${sideOf(fact.first)} first`,
      );
    case "go-began":
      // My own action card is in my sheet already.
      return deciding
        ? []
        : laid([fact.card], `${counted(rankOf(fact.card), "point")} for the ${sideOf(fact.seat)}`);
    case "moved":
    case "drove":
    case "dispatched":
    case "$end":
      return [];
    default:
      return undefined;
  }
}

export function cardsDrawn({ recent, deciding }: Sight<Raid>): Part[] | undefined {
  const latest = recent.findLast(({ fact }) => drawnBy(fact, deciding));
  return latest && drawnBy(latest.fact, deciding);
}
