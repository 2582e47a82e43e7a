// What each of my held cards is to do while I am away.

import { createMemo, Index, type JSX, Show } from "solid-js";
import { viewOf } from "#shared/engine/state.ts";
import { percent } from "#shared/engine/words.ts";
import { chanceOfAtMost } from "#shared/mechanics/activation/cards/deck.ts";
import { reactionInWords } from "#shared/mechanics/activation/reactions.ts";
import { cardsOf } from "#shared/mechanics/activation/screen/hands.ts";
import type { Hosting, Reaction } from "#shared/mechanics/activation/types.ts";
import { Select } from "#web/ui/fields/select.tsx";
import { Switch } from "#web/ui/fields/switch.tsx";
import { type CardFace, PlayingCard } from "#web/ui/pieces/playing-card.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import "./standing-orders.css";

/** 0 stands for a wild card. */
const rankOf = (reaction: Reaction): number => (reaction.type === "wild" ? 0 : reaction.card);

interface Row {
  rank: number;
  face: CardFace;
  offered: Reaction[];
  when: Reaction | undefined;
}

export function StandingOrders<T extends Hosting>(props: { viewer: Viewer<T> }): JSX.Element {
  const { viewer } = props;
  const rows = createMemo((): Row[] => {
    const seat = viewer.seat();
    if (seat === null) return [];
    const view = viewOf(viewer.real(), seat);
    const offered = viewer.game.reactions?.offered(view, viewer.names()) ?? [];
    const unplaced = viewer.armed().map(({ when }) => when);
    return cardsOf({ ...view, own: () => view.own }, seat).map((face) => {
      const rank = typeof face === "string" ? 0 : face.rank;
      const index = unplaced.findIndex((when) => rankOf(when) === rank);
      const [when] = index < 0 ? [] : unplaced.splice(index, 1);
      return { rank, face, when, offered: offered.filter((reaction) => rankOf(reaction) === rank) };
    });
  });
  const handMe = (): boolean => viewer.armed().every((armed) => armed.handMe);
  const arm = (whens: readonly (Reaction | undefined)[], handed = handMe()): void =>
    viewer.arm(whens.flatMap((when) => (when ? [{ when, handMe: handed, repeat: false }] : [])));
  const whens = (): (Reaction | undefined)[] => rows().map(({ when }) => when);
  return (
    <>
      <Index each={rows()} fallback={<p>You hold no cards.</p>}>
        {(row, index) => (
          <label class="standing-order">
            <PlayingCard card={row().face} size="small" />
            <Show when={row().rank > 0}>
              <b class="display">{percent(chanceOfAtMost(row().rank))}</b>
            </Show>
            <Select
              options={[
                { value: undefined, label: "Keep it" },
                ...row().offered.map((value) => ({ value, label: reactionInWords(value, viewer.names()) })),
              ]}
              value={row().when}
              onChange={(when) => arm(whens().with(index, when))}
            />
          </label>
        )}
      </Index>
      <Show when={viewer.armed().length > 0}>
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
