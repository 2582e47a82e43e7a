import { createEffect, For, type JSX, on, Show } from "solid-js";
import * as v from "valibot";
import { digestOf } from "#shared/engine/facts.ts";
import type { About } from "#shared/room/protocol/about.ts";
import type { Guide } from "#shared/skirmish/guide.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import { persisted } from "#web/storage/persisted.ts";
import { preferences } from "#web/storage/preferences.ts";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";
import { Button } from "#web/ui/button.tsx";
import { AboutScenario } from "#web/ui/pieces/about.tsx";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import "./reading.css";

export const TokenKey = (props: { entries: ReturnType<Guide["briefing"]>["key"] }): JSX.Element => (
  <ul aria-label="Key to the tokens">
    <For each={props.entries}>
      {([look, meaning]) => (
        <li>
          <FigureIcon look={look} />
          {meaning}
        </li>
      )}
    </For>
  </ul>
);

/** What I am trying to do, how it is scored, and what the tokens are. */
export function Briefing(props: { viewer: Viewer; guide: Guide; about: About }): JSX.Element {
  const briefing = () => props.guide.briefing(props.viewer.scenario(), props.viewer.seat());
  return (
    <div class="briefing">
      <AboutScenario about={props.about} />
      <For each={briefing().story}>{(paragraph) => <p dir="auto">{paragraph}</p>}</For>
      <p>
        <b>{briefing().aim}</b>
      </p>
      <p>{briefing().scoring}</p>
      <TokenKey entries={briefing().key} />
      <Show when={briefing().key.length > 0}>
        <p class="hint">Tap a figure or terrain to be told what it is.</p>
      </Show>
    </div>
  );
}

/** The briefing, over the board of a first game of its kind or its scenario. It leaves the sheet free, and goes with the first order. */
export function OpeningCard(props: { viewer: LiveViewer; guide: Guide; about: About }): JSX.Element {
  const { viewer } = props;
  const particular = viewer.game.tailor
    ? [props.about, props.guide.briefing(viewer.scenario(), null)]
    : [props.about];
  const own = props.about.briefing || viewer.game.tailor ? `.${digestOf(particular)}` : "";
  const [read, setRead] = persisted(`briefed.${viewer.game.id}${own}`, v.boolean(), false);
  createEffect(on(viewer.acted, () => read() || setRead(true), { defer: true }));
  return (
    <Show when={(own || preferences().hints) && !read() && !viewer.real().flow.result && !viewer.window()}>
      <section class="opening-card" aria-label="How to win">
        <div ref={reachableIfScrolling}>
          <Briefing viewer={viewer} guide={props.guide} about={props.about} />
        </div>
        <Button onClick={() => setRead(true)}>Show me the table</Button>
      </section>
    </Show>
  );
}
