// The cards that each player holds, and my standing order for each of mine.
import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { viewOf } from "#shared/engine/state.ts";
import { type Seat, seatsOf } from "#shared/engine/types.ts";
import { percent } from "#shared/engine/words.ts";
import { seatsLeft } from "#shared/games/gunfight/figures.ts";
import { occasionOf, reactions } from "#shared/games/gunfight/reactions.ts";
import type { Gunfight, Reaction } from "#shared/games/gunfight/types.ts";
import { chanceOfAtMost, handOf } from "#shared/mechanics/card-initiative.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type CardFace, PlayingCard } from "#web/ui/playing-card.tsx";
import { SeatBadge } from "#web/ui/seat-badge.tsx";
import { Switch } from "#web/ui/switch.tsx";
import { faceOf } from "./looks.ts";

/** A seat's cards as these eyes see them: secret ones are face down. */
function cardsOf(stage: Stage<Gunfight>, seat: Seat): CardFace[] {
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

/** 0 stands for a wild card. */
const rankOf = (reaction: Reaction): number => (reaction.type === "wild" ? 0 : reaction.card);

interface Row {
  rank: number;
  face: CardFace;
  offered: Reaction[];
  when: Reaction | undefined;
}

export function StandingOrders(props: { stage: Stage<Gunfight> }): JSX.Element {
  const { stage } = props;
  const rows = createMemo((): Row[] => {
    const seat = stage.seat();
    if (seat === null) return [];
    const offered = reactions.offered(viewOf(stage.state(), seat), stage.names());
    const unplaced = stage.armed().map(({ when }) => when);
    return cardsOf(stage, seat).map((face) => {
      const rank = typeof face === "string" ? 0 : face.rank;
      const index = unplaced.findIndex((when) => rankOf(when) === rank);
      const [when] = index < 0 ? [] : unplaced.splice(index, 1);
      return { rank, face, when, offered: offered.filter((reaction) => rankOf(reaction) === rank) };
    });
  });
  const handMe = (): boolean => stage.armed().every((armed) => armed.handMe);
  const arm = (whens: readonly (Reaction | undefined)[], handed = handMe()): void =>
    stage.arm(whens.flatMap((when) => (when ? [{ when, handMe: handed, repeat: false }] : [])));
  const whens = (): (Reaction | undefined)[] => rows().map(({ when }) => when);
  return (
    <>
      <Index each={rows()} fallback={<p>You hold no cards.</p>}>
        {(row, index) => (
          <label class="gun-standing">
            <PlayingCard card={row().face} size="small" />
            <Show when={row().rank > 0}>
              <b class="display">{percent(chanceOfAtMost(row().rank))}</b>
            </Show>
            <select
              onChange={({ currentTarget }) =>
                arm(whens().with(index, row().offered[currentTarget.selectedIndex - 1]))
              }
            >
              <option selected={!row().when}>Keep it</option>
              <Index each={row().offered}>
                {(reaction) => (
                  <option selected={same(reaction(), row().when)}>
                    {occasionOf(reaction(), stage.names())}
                  </option>
                )}
              </Index>
            </select>
          </label>
        )}
      </Index>
      <Show when={stage.armed().length > 0}>
        <Switch
          label="Hand me play"
          detail="Otherwise a bot gives the orders that my card wins, and nobody waits for me."
          checked={handMe()}
          onChange={(handed) => arm(whens(), handed)}
        />
      </Show>
    </>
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
