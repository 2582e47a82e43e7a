import { createMemo, For, Index, type JSX } from "solid-js";
import { tailored } from "#shared/engine/game.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { capitalised } from "#shared/engine/words.ts";
import type { Guide } from "#shared/skirmish/guide.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import "./reading.css";

/** Every score, line by line. */
export function ScoreLines(props: { viewer: Viewer; guide: Guide }): JSX.Element {
  const { viewer } = props;
  const facts = createMemo(() => viewer.transitions.slice(0, viewer.played()).map(({ fact }) => fact));
  const scores = () => viewer.game.scores(viewer.real().open, viewer.scenario());
  return (
    <div class="score-lines">
      <For each={seatsOf(viewer.real().seats)}>
        {(seat) => (
          <table>
            <caption class="display">
              {capitalised(
                tailored(viewer.game, viewer.scenario()).sides?.[seat] ?? viewer.names()[seat] ?? "",
              )}
              : {scores()[seat]}
            </caption>
            <thead class="hint">
              <tr>
                <th scope="col">For</th>
                <th scope="col">How many</th>
                <th scope="col">Points</th>
              </tr>
            </thead>
            <tbody>
              <Index each={props.guide.score?.(viewer.real(), seat, facts())}>
                {(line) => (
                  <tr classList={{ hint: line().count === 0 }}>
                    <th scope="row">{line().what}</th>
                    <td>{line().count}</td>
                    <td>{line().points}</td>
                  </tr>
                )}
              </Index>
            </tbody>
          </table>
        )}
      </For>
    </div>
  );
}
