import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { Button } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { type LogLine, linesBefore } from "#web/viewer/lines.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import { Dice, rollWords } from "../sheet/rolls.tsx";
import "./log.css";

const PAGE = 60;

export const linesOf = (viewer: Viewer, most: number): LogLine[] =>
  linesBefore(viewer.game, viewer.transitions, viewer.played(), {
    names: viewer.names(),
    eyes: viewer.eyes(),
    most,
  });

interface LogProps {
  viewer: Viewer;
  /** If a line happened somewhere, the means to show that on the board. */
  locate?(at: number): (() => void) | undefined;
}

function Entry(props: LogProps & { line: LogLine }): JSX.Element {
  const [showWhere, setShowWhere] = createSignal<() => void>();
  const rule = (): string | undefined =>
    props.line.rule ?? props.viewer.game.checks[props.line.rolls[0]?.check ?? ""]?.rule;
  return (
    <Show when={!props.line.heading} fallback={<h3 class="log-heading">{props.line.text}</h3>}>
      <details onToggle={() => setShowWhere(() => props.locate?.(props.line.at))}>
        <summary>
          <span class="log-words">
            <Show when={props.line.secret}>
              <Icon name="lock" />
              <span class="visually-hidden">Secret: </span>
            </Show>
            {props.line.text}
          </span>
          <For each={props.line.rolls.slice(-2)}>{(roll) => <Dice roll={roll} small />}</For>
        </summary>
        <div class="log-detail hint">
          <For each={props.line.rolls} fallback={<p>No dice were rolled for this.</p>}>
            {(roll) => <p>{rollWords(props.viewer.game, roll)}</p>}
          </For>
          <Show when={showWhere()}>
            <Button variant="quiet" icon="pin" onClick={() => showWhere()?.()}>
              Show where
            </Button>
          </Show>
          <Show when={rule()}>
            <Button variant="quiet" icon="book" onClick={() => props.viewer.show(`rules#${rule()}`)}>
              Read the rule
            </Button>
          </Show>
        </div>
      </details>
    </Show>
  );
}

/** What has happened, the latest first. A line opens to show its dice, its place and its rule. */
export function Log(props: LogProps): JSX.Element {
  const [most, setMost] = createSignal(PAGE);
  const lines = createMemo(() => linesOf(props.viewer, most()).reverse());
  // Keyed by transition, so that a line stays open, and keeps the focus, as newer ones push it down.
  const byTransition = createMemo(() => new Map(lines().map((line) => [line.at, line])));
  return (
    <>
      <ol class="log rows" aria-label="Log, latest first">
        <For each={[...byTransition().keys()]} fallback={<li class="hint">Nothing has happened yet.</li>}>
          {(at) => (
            <li>
              <Show when={byTransition().get(at)}>{(line) => <Entry {...props} line={line()} />}</Show>
            </li>
          )}
        </For>
      </ol>
      <Show when={lines().length === most()}>
        <Button onClick={() => setMost(most() + PAGE * 3)}>Show earlier</Button>
      </Show>
    </>
  );
}
