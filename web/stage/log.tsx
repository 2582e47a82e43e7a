import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { Button } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { type LogLine, linesBefore } from "./lines.ts";
import { Dice, rollWords } from "./rolls.tsx";
import type { Stage } from "./stage.ts";
import "./log.css";

const PAGE = 60;

export const linesOf = (stage: Stage, most: number): LogLine[] =>
  linesBefore(stage.game, stage.beats, stage.played(), { names: stage.names(), eyes: stage.eyes(), most });

function Entry(props: { stage: Stage; line: LogLine }): JSX.Element {
  const rule = (): string | undefined =>
    props.line.rule ?? props.stage.game.checks[props.line.rolls[0]?.check ?? ""]?.rule;
  return (
    <Show when={!props.line.heading} fallback={<h3 class="log-heading">{props.line.text}</h3>}>
      <details>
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
            {(roll) => <p>{rollWords(props.stage.game, roll)}</p>}
          </For>
          <Show when={rule()}>
            <Button variant="quiet" icon="book" onClick={() => props.stage.show(`rules#${rule()}`)}>
              Read the rule
            </Button>
          </Show>
        </div>
      </details>
    </Show>
  );
}

/** What has happened, the latest first. A line opens to show its dice and its rule. */
export function Log(props: { stage: Stage }): JSX.Element {
  const [most, setMost] = createSignal(PAGE);
  const lines = createMemo(() => linesOf(props.stage, most()).reverse());
  // Keyed by beat, so that a line stays open, and keeps the focus, as newer ones push it down.
  const byBeat = createMemo(() => new Map(lines().map((line) => [line.at, line])));
  return (
    <>
      <ol class="log rows" aria-label="Log, latest first">
        <For each={[...byBeat().keys()]} fallback={<li class="hint">Nothing has happened yet.</li>}>
          {(at) => (
            <li>
              <Show when={byBeat().get(at)}>{(line) => <Entry stage={props.stage} line={line()} />}</Show>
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
