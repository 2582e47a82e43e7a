import { createComputed, createEffect, createSignal, For, type JSX, on, onCleanup } from "solid-js";
import { same } from "#shared/engine/same.ts";
import { isSeen, narrated } from "#web/viewer/lines.ts";
import type { Viewer } from "#web/viewer/viewer.ts";

/** Milliseconds to gather news for. Words added just as a dialog closes or the focus moves are often dropped. */
const GATHER = 150;
/** How many announcements stay in the page, for a reader that is still working through them. */
const KEPT = 20;

interface AnnouncerProps {
  viewer: Viewer;
  /** The first transition that is news: the next one, unless given. */
  from?: number;
  /** A dialog is open, and nothing outside it can be heard. The news waits until it closes. */
  held: boolean;
  /** Said after the news, once for each new object: what play is waiting for. */
  cue?: { words: string };
}

const sentence = (words: string): string => (/[.?!…]$/.test(words) ? words : `${words}.`);

/** Tells a screen reader every event that these eyes may see, in order. */
export function Announcer(props: AnnouncerProps): JSX.Element {
  const { viewer } = props;
  const [said, setSaid] = createSignal<readonly { words: string }[]>([]);
  let told = viewer.transitions.slice(0, props.from ?? viewer.played());
  let cued: AnnouncerProps["cue"];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function announce(): void {
    timer = undefined;
    if (props.held) return;
    const shown = viewer.transitions.slice(0, viewer.played());
    // An undo or a set-aside rewrites the end of the story.
    const differs = told.findIndex(
      (transition, n) => transition !== shown[n] && !same(transition.fact, shown[n]?.fact),
    );
    const news = shown
      .slice(differs < 0 ? told.length : differs)
      .filter((transition) => isSeen(transition, viewer.eyes()))
      .flatMap((transition) => narrated(viewer.game, transition, viewer.names())?.text ?? []);
    if (viewer.transitions.length < told.length) news.unshift("Taken back");
    if (props.cue && props.cue !== cued) news.push(props.cue.words);
    [told, cued] = [shown, props.cue];
    if (news.length > 0) setSaid([...said().slice(1 - KEPT), { words: news.map(sentence).join(" ") }]);
  }

  createEffect(
    on([viewer.played, () => props.cue, () => props.held], () => {
      timer ??= setTimeout(announce, GATHER);
    }),
  );
  // What one player was told must not be left for the next one who holds the phone.
  createComputed(on(viewer.eyes, () => setSaid([])));
  onCleanup(() => clearTimeout(timer));
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
      <For each={said()}>{({ words }) => <p>{words}</p>}</For>
    </div>
  );
}
