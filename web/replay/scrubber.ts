import { type Accessor, batch, createMemo, createSignal, onCleanup } from "solid-js";
import { isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { factsUpTo, type Moment, marksMoment, momentAt } from "#shared/room/files/moments.ts";
import type { GameScreens } from "#web/play/contract.ts";
import { preferences } from "#web/storage/preferences.ts";
import type { Eyes } from "#web/viewer/lines.ts";
import { SLOWNESS } from "#web/viewer/playback.ts";
import { Timeline, type Transition } from "#web/viewer/timeline.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import { paceOf, watchingViewer } from "#web/viewer/watching.ts";

/** A game that can be wound to any place. */
export interface Scrubber {
  viewer: Viewer;
  /** Places on the scrubber: the latest one passed, and the last. */
  step: Accessor<number>;
  steps: Accessor<number>;
  moment: Accessor<Moment>;
  playing: Accessor<boolean>;
  toStep(step: number): void;
  toMoment(moment: Moment): void;
  /** Winds to the next thing that happened, or the one before. */
  nudge(way: 1 | -1): void;
  toGo(way: 1 | -1): void;
  toggle(): void;
}

/** Playing is asked for, so it takes time even for someone who likes no animation. */
const QUICKEST = 0.25;

export function createScrubber(
  game: Game,
  screens: GameScreens,
  file: GameFile,
  eyes: Accessor<Eyes>,
): Scrubber {
  const names = file.seats.map(({ name }) => name);
  const timeline = new Timeline(game, file.scenario, names.length);
  timeline.follow(file.entries, []);
  const { transitions } = timeline;

  // A place is a count of transitions shown.
  const placesAfter = (test: (transition: Transition) => boolean): number[] =>
    transitions.flatMap((transition, index) => (test(transition) ? [index + 1] : []));
  const goes = placesAfter(({ fact }) => fact.type === "$go");
  const facts = transitions.map(({ fact }) => fact);
  // The first entry lays the table out, and a half-laid table is not worth seeing.
  const layout = file.entries.find(({ facts }) => facts?.some(marksMoment))?.facts ?? [];
  const first = Math.min(
    goes[0] ?? transitions.length,
    factsUpTo(facts, `${layout.filter(marksMoment).length}`),
  );

  const pace = (transition: Transition): number => paceOf(game, screens, transition, names, eyes());
  const stops = createMemo(() => {
    const told = placesAfter(
      (transition) => transition.fact.type === "$go" || (!isRoll(transition.fact) && pace(transition) > 0),
    );
    return [...new Set([first, ...told.filter((place) => place > first), transitions.length])];
  });

  const [played, setPlayed] = createSignal(first);
  const [transition, setTransition] = createSignal<Transition>();
  const [playing, setPlaying] = createSignal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));

  function wind(place: number, manner: "jump" | "step" | "play" = "jump"): void {
    clearTimeout(timer);
    const shown = manner === "jump" ? undefined : transitions[place - 1];
    batch(() => {
      setPlayed(Math.max(first, place));
      setTransition(shown);
      setPlaying(manner === "play");
    });
    if (!shown) return;
    const dwell = pace(shown) * Math.max(QUICKEST, SLOWNESS[preferences().speed]);
    timer = setTimeout(manner === "play" ? playFrom : wind, dwell, place);
  }

  function playFrom(place: number): void {
    const next = transitions.findIndex((later, index) => index >= place && pace(later) > 0);
    if (next < 0) wind(transitions.length);
    else wind(next + 1, "play");
  }

  const beside = (places: readonly number[], way: 1 | -1): number =>
    way > 0
      ? (places.find((place) => place > played()) ?? transitions.length)
      : (places.findLast((place) => place < played()) ?? first);

  return {
    viewer: watchingViewer({
      game,
      state: createMemo(() => transitions[played() - 1]?.after ?? timeline.start),
      names: () => names,
      seat: createMemo(() => {
        const whose = eyes();
        return whose === "all" ? null : whose;
      }),
      eyes,
      transitions,
      played,
      transition,
    }),
    step: createMemo(() => stops().findLastIndex((place) => place <= played())),
    steps: () => stops().length - 1,
    moment: createMemo(() => momentAt(facts, played())),
    playing,
    toStep: (step) => wind(stops()[step] ?? transitions.length),
    toMoment: (moment) => wind(factsUpTo(facts, moment)),
    nudge: (way) => wind(beside(stops(), way), way > 0 && played() < transitions.length ? "step" : "jump"),
    toGo: (way) => wind(beside(goes, way)),
    toggle: () => (playing() ? wind(played()) : playFrom(played() < transitions.length ? played() : first)),
  };
}
