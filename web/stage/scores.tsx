import { createMemo, Index, type JSX, Show } from "solid-js";
import { promptOf } from "#shared/engine/prompts.ts";
import type { Seat } from "#shared/engine/types.ts";
import { SeatBadge } from "#web/ui/seat-badge.tsx";
import type { Stage } from "./stage.ts";
import "./scores.css";

interface ScoresProps {
  stage: Stage;
  /** The one seat to call "You". */
  me?: Seat;
  isBot(seat: Seat): boolean;
  isAway?(seat: Seat): boolean;
  /** Shows how the scores are made up, where a game can. */
  onOpen?: () => void;
}

/** Everyone's running score, in order of play. Brass marks whose go it is. */
export function Scores(props: ScoresProps): JSX.Element {
  const { game } = props.stage;
  const scores = createMemo(() => game.scores(props.stage.real().open, props.stage.scenario()));
  const seats = createMemo(() => {
    const order = game.measures.orderOfPlay?.(props.stage.real().open);
    return order?.length === scores().length ? order : scores().map((_, seat) => seat);
  });
  const active = createMemo((): readonly Seat[] => {
    const state = props.stage.real();
    if (state.flow.result) return state.flow.result.winners;
    // Part-way through an order the stack is out of date, and its top step may no longer make sense.
    const midway = state === props.stage.beats[props.stage.played() - 1]?.after;
    const prompt = state.flow.go.seat === null && !midway ? promptOf(game, state) : undefined;
    return prompt && !prompt.window ? prompt.seats : [state.flow.go.seat ?? -1];
  });
  const nameOf = (seat: Seat): string =>
    [seat === props.me ? "You" : props.stage.names()[seat], game.sides?.[seat]].filter(Boolean).join(", ");
  return (
    <section aria-label="Scores">
      <ul class="scores on-walnut">
        <Index each={seats()}>
          {(seat) => (
            <li aria-current={active().includes(seat())} classList={{ "score-away": props.isAway?.(seat()) }}>
              <SeatBadge
                seat={seat()}
                name={props.stage.names()[seat()] ?? ""}
                bot={props.isBot(seat())}
                small
              />
              <span class="score-name">{nameOf(seat())}</span>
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
