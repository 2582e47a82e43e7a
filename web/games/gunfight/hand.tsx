// The cards that each player holds, and the one in play.
import { For, Index, type JSX, Show } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { seatsLeft } from "#shared/games/gunfight/rules/figures.ts";
import type { Gunfight } from "#shared/games/gunfight/types.ts";
import { handOf } from "#shared/mechanics/card-initiative.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type CardFace, PlayingCard } from "#web/ui/playing-card.tsx";
import { SeatBadge } from "#web/ui/seat-badge.tsx";
import { faceOf } from "./looks.ts";

/** A seat's cards as these eyes see them: secret ones are face down. */
export function cardsOf(stage: Stage<Gunfight>, seat: Seat): CardFace[] {
  const { initiative, fate, round } = stage.open();
  if (stage.scenario().activation !== "cards") return seatsOf(at(fate.held, seat)).map(() => "red-joker");
  if (round === 0) return [];
  const holding = at(initiative.holdings, seat);
  const secret = stage.own(seat)?.cards;
  const backs = secret ? [] : seatsOf(holding.secret).map((): CardFace => "back");
  return [...backs, ...handOf(holding, secret ?? []).map((rank) => faceOf(seat, rank))];
}

export function Hand(props: { stage: Stage<Gunfight> }): JSX.Element {
  const { stage } = props;
  const holders = (): Seat[] => seatsLeft(stage.open()).filter((seat) => cardsOf(stage, seat).length > 0);
  return (
    <ul class="gun-hands" aria-label="Cards in hand">
      <For each={holders()}>
        {(seat) => (
          <li aria-label={`${stage.names()[seat]}'s cards`}>
            <SeatBadge seat={seat} name={stage.names()[seat] ?? ""} small />
            <Index each={cardsOf(stage, seat)}>{(card) => <PlayingCard card={card()} size="small" />}</Index>
          </li>
        )}
      </For>
    </ul>
  );
}

/** A rival's card, lying on the table while it is played. My own is in my sheet. */
export function CardInPlay(props: { stage: Stage<Gunfight> }): JSX.Element {
  const { stage } = props;
  const card = (): { seat: Seat; card: number } | null => {
    const { flipped, chain } = stage.open().initiative;
    return stage.prompt() || stage.open().unmasked ? null : (flipped ?? chain);
  };
  return (
    <Show when={card()}>
      {(shown) => (
        <div class="gun-in-play">
          <PlayingCard card={faceOf(shown().seat, shown().card)} tilt={6} />
          <span>{stage.names()[shown().seat]}'s card</span>
        </div>
      )}
    </Show>
  );
}
