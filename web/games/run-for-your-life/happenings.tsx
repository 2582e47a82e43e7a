// The event being played out, drawn where it happens.

import { createMemo, For, type JSX, Show } from "solid-js";
import type { Fact } from "#shared/engine/facts.ts";
import { PACE_RULES } from "#shared/games/run-for-your-life/rules/pursuers/paces.ts";
import type { Chase, Open, Reason } from "#shared/games/run-for-your-life/types.ts";
import { RUNNER } from "#shared/games/run-for-your-life/types.ts";
import type { Point } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { Route, Shot, SightLine } from "#web/svg-board/marks.tsx";
import { Pill } from "#web/svg-board/pill.tsx";

const REASONS: Record<Reason, string> = {
  chase: "sees the runner",
  sight: "saw where he went",
  shout: "was shouted to",
  splash: "heard splashing",
  body: "saw a body",
  birds: "saw the birds",
  trail: "on the tracks",
  lost: "lost the tracks",
  cast: "guessing",
  ordered: "as ordered",
};

const TRAILS = { on: "Finds tracks", lost: "Loses the tracks", ended: "The tracks end", left: undefined };

function wordsFor(fact: Fact<Chase>, open: Open): { at: Point; text: string } | undefined {
  const over = (id: number, text: string | undefined) => {
    const man = open.pursuers[id];
    return man && text ? { at: man.at, text } : undefined;
  };
  switch (fact.type) {
    case "began":
    case "pursued": {
      const man = open.pursuers[fact.id];
      return man?.reason ? over(fact.id, `${PACE_RULES[man.pace].name}: ${REASONS[man.reason]}`) : undefined;
    }
    case "entered":
      return over(fact.id, "A pursuer enters");
    case "trailed":
      return over(fact.id, TRAILS[fact.trail]);
    case "shouted":
      return over(fact.id, "“Over there!”");
    case "mourned":
      return over(fact.id, "Sees a body");
    case "discovered":
      return { at: fact.at, text: "Found!" };
    case "alerted":
      return { at: fact.at, text: fact.by === "birds" ? "Birds rise" : "Splashing" };
    default:
      return undefined;
  }
}

export function Happenings(props: { stage: Stage<Chase> }): JSX.Element {
  const { stage } = props;
  const fact = createMemo(() => stage.beat()?.fact);
  const words = createMemo(() => {
    const now = fact();
    return now && wordsFor(now, stage.open());
  });
  const throwing = createMemo(() => {
    const now = fact();
    return now?.type === "threw" ? now : undefined;
  });
  const shout = createMemo(() => {
    const now = fact();
    const [from, to] = now?.type === "shouted" ? [now.id, now.to].map((id) => stage.open().pursuers[id]) : [];
    return from && to && { from: from.at, to: to.at };
  });
  /** What the pursuers saw of his last move, for eyes that saw no more. */
  const glimpse = createMemo(() => {
    const seen =
      stage.eyes() === RUNNER ? undefined : stage.latest((beat) => beat.fact.type === "glimpsed")?.fact;
    return seen?.type === "glimpsed" ? seen.paths : [];
  });
  return (
    <>
      <For each={glimpse()}>{(path) => <Route path={path} tone="plain" />}</For>
      <Show when={shout()}>{(line) => <SightLine from={line().from} to={line().to} />}</Show>
      <Show when={throwing()} keyed>
        {({ from, to, hit }) => <Shot from={from} to={to} hit={hit} />}
      </Show>
      <Show when={words()}>
        {(said) => (
          <Pill at={said().at} side="above" tone="threat">
            {said().text}
          </Pill>
        )}
      </Show>
    </>
  );
}
