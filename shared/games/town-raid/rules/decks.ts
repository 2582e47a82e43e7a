import { at } from "#shared/engine/lists.ts";
import { type Card, isJoker, rankOf } from "#shared/engine/random/cards.ts";
import type { Seat } from "#shared/engine/types.ts";
import { cutDeck, drawCards } from "#shared/mechanics/activation/points/deck.ts";
import { type Contest, type Figure, type Play, rivalOf } from "../types.ts";

interface Draw {
  seat: Seat;
  check: string;
  subject: string | number;
  count?: number;
}

export const bestRank = (cards: readonly Card[]): number => rankOf(Math.max(...cards));

/** By how much the attack beat the defence. Negative if it lost. */
export const marginOf = ({ attack, defence, bonus }: Contest): number =>
  bestRank(attack) + bonus[0] - bestRank(defence) - bonus[1];

const RANKS = 13;

/** The chance that the best of some cards is of each rank, ace first. What is missing is the Joker's. */
export function chancesOfBest(deck: readonly Card[], count: number): number[] {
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

/** Draws during a turn. A Joker gives nothing: the turn is over, and the caller must do no more. */
export function draw(play: Play, { seat, check, subject, count = 1 }: Draw): Card[] | undefined {
  const cards = drawCards(play, at(play.open.decks, seat), { check, subject }, count);
  play.emit({ type: "drew", seat, cards });
  if (!cards.some(isJoker)) return cards;

  const voids = play.open.go !== null;
  play.emit({ type: "joker", seat, voids });
  play.unwind("turn-end");
  if (voids) play.handover();
  return undefined;
}

/** An opposed draw: the figure from his deck, then the defence from the other. Nothing, on a Joker. */
export function contest(
  play: Play,
  figure: Figure,
  check: string,
  counts: readonly [attack: number, defence: number],
  bonus: Contest["bonus"],
): Contest | undefined {
  const { id, seat } = figure;
  const attack = draw(play, { seat, check, subject: id, count: counts[0] });
  const defence = attack && draw(play, { seat: rivalOf(seat), check, subject: `v${id}`, count: counts[1] });
  return attack && defence && { attack, defence, bonus };
}

/** Draws between turns. */
export function drawPastJokers(play: Play, { seat, check, subject }: Omit<Draw, "count">): Card {
  if (at(play.open.decks, seat).every(isJoker)) play.emit({ type: "shuffled", seat });
  const card = cutDeck(play, at(play.open.decks, seat), { check, subject });
  play.emit({ type: "drew", seat, cards: [card] });
  return card;
}
