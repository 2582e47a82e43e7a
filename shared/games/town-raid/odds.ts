// The cards left say how likely each draw is, and the rules themselves say what it would lead to.

import type { Game } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { type Card, JOKERS, makeCard } from "#shared/engine/random/cards.ts";
import type { View } from "#shared/engine/state.ts";
import type { Chance, Happens, Trial } from "#shared/skirmish/chance.ts";
import { forecast, outcomesOfTrial, type Played, supposing } from "#shared/skirmish/forecast.ts";
import type { Weighted } from "#shared/skirmish/outcomes.ts";
import { chancesOfBest } from "./rules/decks.ts";
import type { Action } from "./rules/orders.ts";
import type { Raid } from "./types.ts";

/** No hand in an opposed draw is larger. */
const MOST_CARDS = 3;

/** There are too many hands to try, but only the margin matters: so one pair of stacked decks stands for each. */
function outcomesOfContest(game: Game<Raid>, trial: Trial<Raid>): Weighted<Played<Raid>>[] {
  const { view } = trial;
  function playWith(mine: Card[], theirs: Card[]): Played<Raid> {
    const open = { ...view.open, decks: view.seat === 0 ? [mine, theirs] : [theirs, mine] };
    return at(outcomesOfTrial(game, { ...trial, view: supposing(view, { open }) }), 0).result;
  }
  const stack = (rank: number, count: number): Card[] => Array(count).fill(makeCard(rank + 1, "clubs"));
  const { facts } = playWith(stack(0, MOST_CARDS), stack(0, MOST_CARDS));
  const draws = facts.filter((fact) => fact.type === "drew");
  const [attack = [], defence = []] = draws.map(({ seat, cards }) =>
    chancesOfBest(at(view.open.decks, seat), cards.length),
  );
  const hand = (nth: number, rank: number): Card[] => stack(rank, at(draws, nth).cards.length);

  const byMargin = new Map<number, Weighted<Played<Raid>>>();
  for (const [mine, first] of attack.entries()) {
    for (const [theirs, second] of defence.entries()) {
      const known = byMargin.get(mine - theirs) ?? {
        chance: 0,
        result: playWith(hand(0, mine), hand(1, theirs)),
      };
      byMargin.set(mine - theirs, { ...known, chance: known.chance + first * second });
    }
  }
  const outcomes = [...byMargin.values()];
  const joker = Math.max(0, 1 - sum(outcomes.map(({ chance }) => chance)));
  return [...outcomes, { chance: joker, result: playWith(JOKERS.slice(0, 1), []) }];
}

/** Gives the exact chance of anything that an action may lead to. */
export function oddsOf(
  game: Game<Raid>,
  view: View<Raid>,
  order: Action,
): (happens: Happens<Raid>) => Chance {
  const trial: Trial<Raid> = { view, order, until: ["carry-on", "turn-end"] };
  const opposed = order.type === "attack" || order.type === "shoot" || order.type === "slaughter";
  return forecast(game, trial, opposed ? outcomesOfContest : outcomesOfTrial);
}
