import { createResource, For, type JSX, onMount, Show, Suspense } from "solid-js";
import type { RuleSection } from "#shared/engine/rulebook.ts";
import type { GameCard } from "#web/play/contract.ts";
import { focusOn } from "#web/ui/behaviour/focus.ts";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";
import "./rules.css";

const STANDINGS: Record<NonNullable<RuleSection["standing"]>, string> = {
  written: "As written",
  ruling: "Ruling",
  house: "House rule",
};

function RuleTable(props: { rows: readonly (readonly string[])[] }): JSX.Element {
  return (
    <div class="rule-table" ref={reachableIfScrolling}>
      <table>
        <thead>
          <tr>
            <For each={props.rows[0]}>{(heading) => <th scope="col">{heading}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={props.rows.slice(1)}>
            {(row) => (
              <tr>
                <For each={row}>{(cell) => <td>{cell}</td>}</For>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  );
}

function Rule(props: { section: RuleSection; wanted: boolean }): JSX.Element {
  const showIfWanted = (element: HTMLElement): void => {
    const show = (): void => {
      focusOn(element.querySelector("h3") ?? element);
      element.scrollIntoView();
    };
    onMount(() => props.wanted && requestAnimationFrame(show));
  };
  return (
    <section ref={showIfWanted} class="stack" classList={{ "rule-wanted": props.wanted }}>
      <h3>
        {props.section.title}{" "}
        <Show when={props.section.standing}>
          {(standing) => <span class={`rule-standing rule-${standing()}`}>{STANDINGS[standing()]}</span>}
        </Show>
      </h3>
      <For each={props.section.paragraphs}>{(paragraph) => <p>{paragraph}</p>}</For>
      <Show when={props.section.table}>{(rows) => <RuleTable rows={rows()} />}</Show>
    </section>
  );
}

/** A game's rulebook, opened at a section. */
export function Rules(props: { card: GameCard; scenario: unknown; at?: string }): JSX.Element {
  const [rulebook] = createResource(
    () => [props.scenario],
    ([scenario]) => props.card.rulebook(scenario),
  );
  return (
    <Suspense fallback={<p class="hint">Loading the rules…</p>}>
      <div class="rules">
        <p>{rulebook()?.summary}</p>
        <p class="hint">
          {rulebook()?.credit}{" "}
          <Show when={rulebook()?.sections[0]?.standing}>
            A ruling is our reading where the source is unclear, and a house rule is ours alone.
          </Show>
        </p>
        <For each={rulebook()?.sections}>
          {(section) => <Rule section={section} wanted={section.id === props.at} />}
        </For>
      </div>
    </Suspense>
  );
}
