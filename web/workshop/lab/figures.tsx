import { For, type JSX } from "solid-js";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";

/** A table of names and figures. */
export function Figures(props: {
  headings: readonly string[];
  rows: readonly (readonly string[])[];
}): JSX.Element {
  return (
    <div class="figures-scroll" ref={reachableIfScrolling}>
      <table class="figures">
        <thead>
          <tr>
            <For each={props.headings}>{(heading) => <th scope="col">{heading}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={props.rows}>
            {([name, ...cells]) => (
              <tr>
                <th scope="row">{name}</th>
                <For each={cells}>{(cell) => <td>{cell}</td>}</For>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  );
}
