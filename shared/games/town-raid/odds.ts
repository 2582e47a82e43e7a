import { type Card, isJoker, isRed, rankOf } from "#shared/engine/cards.ts";
import { at } from "#shared/engine/lists.ts";
import { COVER_CARDS, coverOf } from "./rules/combat/bows.ts";
import { harmOf, MELEE_CARDS, meleeBonus } from "./rules/combat/melee.ts";
import type { Deed } from "./rules/orders.ts";
import { againstCow } from "./rules/plunder/cattle.ts";
import { reaches } from "./rules/zones.ts";
import { type Contest, type Figure, rivalOf, type Table } from "./types.ts";

/** How a deed can turn out, for the figure who does it. */
export type Upshot =
  "kills" | "downs" | "pushes" | "succeeds" | "nothing" | "pushed" | "downed" | "killed" | "joker";

export type Odds = Partial<Record<Upshot, number>>;

const RANKS = 13;

/** The chance that the best of some cards is of each rank, ace first. What is missing is the Joker's. */
function bestOf(deck: readonly Card[], count: number): number[] {
  const noHigher = (rank: number): number => {
    const cards = deck.filter((card) => !isJoker(card) && rankOf(card) <= rank).length;
    let chance = 1;
    for (let drawn = 0; drawn < count && chance > 0; drawn++)
      chance *= (cards - drawn) / (deck.length - drawn);
    return chance;
  };
  const upTo = Array.from({ length: RANKS + 1 }, (_, rank) => noHigher(rank));
  return upTo.slice(1).map((chance, index) => chance - at(upTo, index));
}

function withJoker(odds: Odds): Odds {
  const rest = Object.values(odds).reduce((left, chance) => left - chance, 1);
  return { ...odds, joker: Math.max(0, rest) };
}

export function contestOdds(
  decks: readonly [attack: readonly Card[], defence: readonly Card[]],
  counts: readonly [number, number],
  bonus: Contest["bonus"],
  upshot: (margin: number) => Upshot,
): Odds {
  const odds: Odds = {};
  const defences = bestOf(decks[1], counts[1]);
  bestOf(decks[0], counts[0]).forEach((first, attack) => {
    defences.forEach((second, defence) => {
      const result = upshot(attack + bonus[0] - defence - bonus[1]);
      odds[result] = (odds[result] ?? 0) + first * second;
    });
  });
  return withJoker(odds);
}

const WON = { nothing: "nothing", retreat: "pushes", downed: "downs", killed: "kills" } as const;
const LOST = { nothing: "nothing", retreat: "pushed", downed: "downed", killed: "killed" } as const;

export const meleeUpshot =
  ({ scenario }: Table, outOfReach: boolean) =>
  (margin: number): Upshot =>
    (margin > 0 ? WON : LOST)[harmOf(scenario, margin, outOfReach)];

function colourOdds(deck: readonly Card[], red: boolean): Odds {
  const share = (wanted: boolean): number =>
    deck.filter((card) => !isJoker(card) && isRed(card) === wanted).length / deck.length;
  return withJoker({ succeeds: share(red), nothing: share(!red) });
}

/** The exact chance of each result, from the cards left in both decks. Nothing, if no card is drawn. */
export function oddsOf(table: Table, deed: Deed): Odds | undefined {
  const { scenario, open } = table;
  const figure: Figure = at(open.figures, deed.figure);
  const decks = [at(open.decks, figure.seat), at(open.decks, rivalOf(figure.seat))] as const;
  switch (deed.type) {
    case "attack": {
      const target = at(open.figures, deed.target);
      const upshot = meleeUpshot(table, !reaches(table, target, figure.at));
      return contestOdds(decks, MELEE_CARDS, meleeBonus(table, figure, target), upshot);
    }
    case "shoot": {
      const cards = COVER_CARDS[coverOf(table, figure.at, at(open.figures, deed.target).at)];
      return contestOdds(decks, [1, cards], [0, 0], (margin) => (margin > 0 ? "downs" : "nothing"));
    }
    case "slaughter": {
      const { counts, bonus } = againstCow(figure, at(open.cows, deed.cow));
      return contestOdds(decks, counts, bonus, (margin) =>
        margin >= scenario.raid.cowMargin ? "kills" : "pushes",
      );
    }
    case "torch":
    case "douse":
      return colourOdds(decks[0], deed.type === "torch");
    case "move":
    case "drive":
    case "dispatch":
      return undefined;
  }
}
