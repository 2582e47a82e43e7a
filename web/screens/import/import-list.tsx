import { A } from "@solidjs/router";
import { createSignal, For, type JSX, Show } from "solid-js";
import { cardOf } from "#web/games/list.ts";
import { allImports, type Import } from "#web/storage/imports.ts";
import { Section } from "#web/ui/section.tsx";
import "../task-page.css";

export function ImportList(): JSX.Element {
  const [imports, setImports] = createSignal<readonly Import[]>([]);
  // Without storage there is no list, and a file that cannot be kept says so.
  allImports().then(setImports, () => setImports([]));
  return (
    <Show when={imports().length > 0}>
      <Section title="Imported games">
        <ul class="imports card rows">
          <For each={imports()}>
            {({ id, game, line, at }) => (
              <li>
                <A href={`/import/${id}`}>
                  <h3>{cardOf(game)?.name}</h3>
                  <span class="hint">
                    {line} · imported {new Date(at).toLocaleDateString()}
                  </span>
                </A>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
