import { createMemo, createSignal, createUniqueId, For, type JSX, Show } from "solid-js";
import { choicesOf } from "#shared/engine/prompts.ts";
import { same } from "#shared/engine/same.ts";
import type { Choice } from "#shared/engine/types.ts";
import { Button } from "#web/ui/button.tsx";
import { Countdown } from "#web/ui/pieces/countdown.tsx";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import type { Asked, Viewer } from "#web/viewer/viewer.ts";
import { askOf } from "../sheet/waiting-sheets.tsx";

/** A list longer than this can be searched. */
const LONG = 12;

/** The prompt's choices, with the one that the bot would take first. */
function offered(viewer: Viewer, { view }: Asked): Choice[] {
  const choices = choicesOf(viewer.game, view, viewer.names());
  const suggestion = viewer.suggestion();
  const best = choices.find(({ order }) => same(order, suggestion));
  if (!best) return choices;
  return [{ ...best, label: `${best.label} (suggested)` }, ...choices.filter((choice) => choice !== best)];
}

function Listed(props: {
  ask: string;
  choices: readonly Choice[];
  onPick(choice: Choice): void;
  children?: JSX.Element;
}): JSX.Element {
  const id = createUniqueId();
  const [wanted, setWanted] = createSignal("");
  const found = createMemo(() => {
    const words = wanted().toLowerCase().split(" ");
    return props.choices.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  });
  return (
    <fieldset class="choice-buttons stack" aria-labelledby={id}>
      <h3 id={id}>{props.ask}</h3>
      <Show when={props.choices.length > LONG}>
        <input
          type="search"
          aria-label="Find a choice"
          placeholder="Find a choice"
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
        <p class="hint" role="status">
          {found().length} of {props.choices.length} choices
        </p>
      </Show>
      {props.children}
      <For each={found()}>
        {(choice, index) => (
          <Button autofocus={index() === 0} onClick={() => props.onPick(choice)}>
            {choice.label}
          </Button>
        )}
      </For>
    </fieldset>
  );
}

/** Whatever I am being asked, as a list of named orders: for a keyboard or a screen reader. */
export function Choices(props: { viewer: LiveViewer }): JSX.Element {
  const { viewer } = props;
  const pass = (): void => {
    viewer.closePanel();
    viewer.answer(null);
  };
  const pick = ({ order }: Choice): void => {
    viewer.closePanel();
    if (viewer.window()) viewer.answer(order);
    else viewer.act(order);
  };
  return (
    <>
      <Show when={viewer.window()}>
        {(window) => <Countdown until={window().until} total={window().total} />}
      </Show>
      <Show
        when={viewer.window() ?? viewer.prompt()}
        keyed
        fallback={<p class="hint">There is nothing for you to decide just now.</p>}
      >
        {(asked) => (
          <Listed
            ask={askOf(viewer, asked)}
            choices={viewer.window()?.choices ?? offered(viewer, asked)}
            onPick={pick}
          >
            <Show when={viewer.window()}>
              <Button autofocus onClick={pass}>
                Let play go on
              </Button>
            </Show>
          </Listed>
        )}
      </Show>
    </>
  );
}
