import { For, Index, type JSX, Show } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { breakdown, scoresOf } from "#shared/games/town-raid/rules/scoring.ts";
import { sideOf } from "#shared/games/town-raid/scenario/forces.ts";
import { SEATS, type Table } from "#shared/games/town-raid/types.ts";

/** Both scores, line by line. `brief` leaves out the lines that score nothing. */
export function Breakdown(props: { table: Table; brief?: boolean }): JSX.Element {
  return (
    <div class="raid-breakdown" classList={{ "raid-brief": props.brief }}>
      <For each={SEATS}>
        {(seat) => (
          <table>
            <caption class="display">
              {capitalised(sideOf(seat))}: {scoresOf(props.table)[seat]}
            </caption>
            <tbody>
              <Index each={breakdown(props.table, seat).filter(({ count }) => count > 0 || !props.brief)}>
                {(line) => (
                  <tr classList={{ hint: line().count === 0 }}>
                    <th scope="row">{line().what}</th>
                    <td>
                      {line().count} × {line().each}
                    </td>
                    <Show when={!props.brief}>
                      <td>{line().count * line().each}</td>
                    </Show>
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
