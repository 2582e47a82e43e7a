import { A } from "@solidjs/router";
import { For, type JSX, Show } from "solid-js";
import type { SyncWords } from "#web/session/sync-words.ts";
import { createTitle } from "#web/ui/behaviour/title.ts";
import { IconButton } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import "./bar.css";

interface BarProps {
  title: string;
  /** Comes before the title in the browser's tab: "Replay", say. */
  state?: string;
  status?: SyncWords;
  tally?: readonly string[];
  /** Where the arrow leads: home, unless given. */
  back?: string;
  onMenu?: () => void;
  children?: JSX.Element;
}

/** The walnut bar across the top of every screen but home. */
export function Bar(props: BarProps): JSX.Element {
  createTitle(() => (props.state ? `${props.state} · ${props.title}` : props.title));
  return (
    <header class="bar on-walnut">
      <A class="button button-icon" href={props.back ?? "/"} aria-label={props.back ? "Back" : "Home"}>
        <Icon name="back" />
      </A>
      <div class="bar-words">
        <h1>{props.title}</h1>
        <Show when={props.status}>
          {(status) => (
            <p class={`bar-status bar-${status().icon}`} data-sync>
              <Icon name={status().icon} />
              {status().text}
            </p>
          )}
        </Show>
      </div>
      <p class="bar-tally" data-tally>
        <For each={props.tally}>{(line) => <span>{line} </span>}</For>
      </p>
      {props.children}
      <Show when={props.onMenu}>
        <IconButton icon="menu" label="Menu" onClick={() => props.onMenu?.()} />
      </Show>
    </header>
  );
}
