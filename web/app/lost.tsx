import { type JSX, Show } from "solid-js";
import { createTitle } from "#web/ui/behaviour/title.ts";
import { Button } from "#web/ui/button.tsx";

/** A dead end, with the way out. */
export function Lost(props: {
  title: string;
  reload?: boolean;
  action?: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  createTitle(() => props.title);
  return (
    <div class="screen">
      <main class="page-centred">
        <h1>{props.title}</h1>
        <p>{props.children ?? "Check the link, or ask whoever sent it for a new one."}</p>
        {props.action}
        <Show when={props.reload}>
          <Button variant="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </Show>
        <a class="button" href="/" target={props.reload ? "_self" : undefined}>
          Go to my games
        </a>
      </main>
    </div>
  );
}

export function Loading(props: { words?: string }): JSX.Element {
  return (
    <div class="screen">
      <main class="page-centred" aria-busy="true">
        <h1>Sandtable</h1>
        <p class="hint" role="status">
          {props.words ?? "Setting out the table…"}
        </p>
      </main>
    </div>
  );
}
