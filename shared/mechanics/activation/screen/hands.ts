// The cards that each player holds, and the one in play.
import { at } from "#shared/engine/lists.ts";
import { rankOf } from "#shared/engine/random/cards.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { type CardFace, faceOfCard, type Part } from "#shared/skirmish/parts.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import { deckSize, handOf } from "../cards/deck.ts";
import { cardPart, faceOf } from "../cards/offers.ts";
import { fateCardsLeft } from "../fate/deck.ts";
import { risingCost } from "../points/deck.ts";
import { seatsLeft } from "../state.ts";
import { NO_TURNS } from "../turns/state.ts";
import type { ActivationOpen, Hosting } from "../types.ts";

type Table = Pick<Sight<Hosting>, "scenario" | "open">;
type Onlooker = Pick<Sight<Hosting>, "scenario" | "open" | "names" | "own">;

/** A seat's cards as the onlooker sees them: secret ones are face down. */
export function cardsOf({ scenario, open, own }: Omit<Onlooker, "names">, seat: Seat): CardFace[] {
  if (scenario.activation !== "cards") return seatsOf(at(open.fate.held, seat)).map(() => "red-joker");
  if (open.round === 0) return [];
  const holding = at(open.initiative.holdings, seat);
  const secret = own(seat)?.cards;
  const backs = secret ? [] : seatsOf(holding.secret).map((): CardFace => "back");
  return [...backs, ...handOf(holding, secret ?? []).map((rank) => faceOf(seat, rank))];
}

export function handsOf(onlooker: Onlooker): Part[] {
  const parts = seatsLeft(onlooker.open).flatMap((seat): Part[] => {
    const [cards, name] = [cardsOf(onlooker, seat), onlooker.names[seat] ?? ""];
    return cards.length > 0 ? [{ type: "cards", cards, small: true, holder: { seat, name } }] : [];
  });
  return parts.length > 0 ? [{ type: "row", parts }] : [];
}

/** For a scene's `corner`: the card being played. While the onlooker decides, it is in the sheet instead. */
export function cardInPlay({ open, names, deciding, flow }: Sight<Hosting>): Part[] {
  const card = open.initiative.flipped ?? open.initiative.chain;
  if (!card || deciding || flow.result) return [];
  return [cardPart(card), { type: "text", text: `${names[card.seat] ?? "A rival"}'s card` }];
}

export function actionCard({ turns = NO_TURNS }: ActivationOpen): Part | undefined {
  return turns.card === null ? undefined : { type: "cards", cards: [faceOfCard(turns.card)], small: true };
}

/** The go's action points, with those that this unit would spend. */
export function pointsLeft({ turns = NO_TURNS }: ActivationOpen, unit: number): Part | undefined {
  const { card, points: left, used } = turns;
  return card === null
    ? undefined
    : { type: "points", total: rankOf(card), left, spending: risingCost(used, unit) };
}

/** For the top bar. */
export function deckTally({ scenario, open }: Table): string[] {
  if (scenario.activation !== "cards" && scenario.activation !== "fate") return [];
  const cards = scenario.activation === "cards" ? deckSize(open.initiative) : fateCardsLeft(open.fate);
  return [`${counted(cards, "card")} left`];
}
