import { createMemo, Index, type JSX, Show } from "solid-js";
import { tailored } from "#shared/engine/game.ts";
import { promptOf } from "#shared/engine/prompts.ts";
import type { Seat } from "#shared/engine/types.ts";
import { commaSeparated } from "#shared/engine/words.ts";
import { Icon } from "#web/ui/icon.tsx";
import { SeatBadge } from "#web/ui/pieces/seat-badge.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import "./scores.css";

interface ScoresProps {
  viewer: Viewer;
  /** The one seat to call "You". */
  me?: Seat;
  isBot(seat: Seat): boolean;
  isAway?(seat: Seat): boolean;
  /** Shows how the scores are made up, where a game can. */
  onOpen?: () => void;
}

/** Everyone's running score, in order of play. Brass marks whose go it is. */
export function Scores(props: ScoresProps): JSX.Element {
  const { game } = props.viewer;
  const scores = createMemo(() => game.scores(props.viewer.real().open, props.viewer.scenario()));
  const seats = createMemo(() => {
    const order = game.measures.orderOfPlay?.(props.viewer.real().open);
    return order?.length === scores().length ? order : scores().map((_, seat) => seat);
  });
  const active = createMemo((): readonly Seat[] => {
    const state = props.viewer.real();
    if (state.flow.result) return state.flow.result.winners;
    // Part-way through an order the stack is out of date, and its top step may no longer make sense.
    const midway = state === props.viewer.transitions[props.viewer.played() - 1]?.after;
    const prompt = state.flow.go.seat === null && !midway ? promptOf(game, state) : undefined;
    return prompt && !prompt.window ? prompt.seats : [state.flow.go.seat ?? -1];
  });
  const sides = createMemo(() => tailored(game, props.viewer.scenario()).sides);
  const nameOf = (seat: Seat): string =>
    commaSeparated(seat === props.me ? "You" : props.viewer.names()[seat], sides()?.[seat]);
  return (
    <section aria-label="Scores">
      <ul class="scores on-walnut">
        <Index each={seats()}>
          {(seat) => (
            <li aria-current={active().includes(seat())} classList={{ "score-away": props.isAway?.(seat()) }}>
              <SeatBadge
                seat={seat()}
                name={props.viewer.names()[seat()] ?? ""}
                bot={props.isBot(seat())}
                small
              />
              <span class="score-name">{nameOf(seat())}</span>
              <Show when={props.viewer.real().flow.resigned.includes(seat())}>
                <span class="score-resigned" role="img" aria-label="resigned">
                  <Icon name="flag" />
                </span>
              </Show>
              <Show when={props.isAway?.(seat())}>
                <span class="visually-hidden">, not connected</span>
              </Show>
              <b class="display" data-score={seat()}>
                {scores()[seat()]}
              </b>
              <Show when={props.onOpen}>
                <button
                  type="button"
                  class="score-open"
                  aria-label={`Explain the score of ${nameOf(seat())}`}
                  onClick={() => props.onOpen?.()}
                />
              </Show>
            </li>
          )}
        </Index>
      </ul>
    </section>
  );
}
