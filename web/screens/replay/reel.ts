import { type Accessor, batch, createMemo, createSignal, onCleanup } from "solid-js";
import { isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import type { GameFile } from "#shared/room/files/game-file.ts";
import { marksMoment } from "#shared/room/files/moments.ts";
import type { GameScreens } from "#web/games/screens.ts";
import type { Eyes } from "#web/stage/lines.ts";
import { SLOWNESS } from "#web/stage/playback.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type Beat, Timeline } from "#web/stage/timeline.ts";
import { paceOf, watchingStage } from "#web/stage/watching.ts";
import { preferences } from "#web/storage/preferences.ts";

/** A game that can be wound to any place. */
export interface Reel {
  stage: Stage;
  /** Places on the scrubber: the latest one passed, and the last. */
  step: Accessor<number>;
  steps: Accessor<number>;
  moment: Accessor<number>;
  playing: Accessor<boolean>;
  toStep(step: number): void;
  toMoment(moment: number): void;
  /** Winds to the next thing that happened, or the one before. */
  nudge(way: 1 | -1): void;
  toGo(way: 1 | -1): void;
  toggle(): void;
}

/** Playing is asked for, so it takes time even for someone who likes no animation. */
const QUICKEST = 0.25;

export function createReel(game: Game, screens: GameScreens, file: GameFile, eyes: Accessor<Eyes>): Reel {
  const names = file.seats.map(({ name }) => name);
  const timeline = new Timeline(game, file.scenario, names.length);
  timeline.follow(file.entries, []);
  const { beats } = timeline;

  // A place is a count of beats shown.
  const placesAfter = (test: (beat: Beat) => boolean): number[] =>
    beats.flatMap((beat, index) => (test(beat) ? [index + 1] : []));
  const goes = placesAfter(({ fact }) => fact.type === "$go");
  const moments = [0, ...placesAfter(({ fact }) => marksMoment(fact))];
  // The first entry lays the table out, and a half-laid table is not worth seeing.
  const layout = file.entries.find(({ facts }) => facts?.some(marksMoment))?.facts ?? [];
  const first = Math.min(goes[0] ?? beats.length, moments[layout.filter(marksMoment).length] ?? 0);

  const pace = (beat: Beat): number => paceOf(game, screens, beat, names, eyes());
  const stops = createMemo(() => {
    const told = placesAfter((beat) => beat.fact.type === "$go" || (!isRoll(beat.fact) && pace(beat) > 0));
    return [...new Set([first, ...told.filter((place) => place > first), beats.length])];
  });

  const [played, setPlayed] = createSignal(first);
  const [beat, setBeat] = createSignal<Beat>();
  const [playing, setPlaying] = createSignal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));

  function wind(place: number, manner: "jump" | "step" | "play" = "jump"): void {
    clearTimeout(timer);
    const shown = manner === "jump" ? undefined : beats[place - 1];
    batch(() => {
      setPlayed(Math.max(first, place));
      setBeat(shown);
      setPlaying(manner === "play");
    });
    if (!shown) return;
    const dwell = pace(shown) * Math.max(QUICKEST, SLOWNESS[preferences().speed]);
    timer = setTimeout(manner === "play" ? playFrom : wind, dwell, place);
  }

  function playFrom(place: number): void {
    const next = beats.findIndex((later, index) => index >= place && pace(later) > 0);
    if (next < 0) wind(beats.length);
    else wind(next + 1, "play");
  }

  const beside = (places: readonly number[], way: 1 | -1): number =>
    way > 0
      ? (places.find((place) => place > played()) ?? beats.length)
      : (places.findLast((place) => place < played()) ?? first);

  return {
    stage: watchingStage({
      game,
      state: createMemo(() => beats[played() - 1]?.after ?? timeline.start),
      names: () => names,
      seat: createMemo(() => {
        const whose = eyes();
        return whose === "all" ? null : whose;
      }),
      eyes,
      beats,
      played,
      beat,
    }),
    step: createMemo(() => stops().findLastIndex((place) => place <= played())),
    steps: () => stops().length - 1,
    moment: createMemo(() => moments.findLastIndex((place) => place <= played())),
    playing,
    toStep: (step) => wind(stops()[step] ?? beats.length),
    toMoment: (moment) => wind(moments[moment] ?? beats.length),
    nudge: (way) => wind(beside(stops(), way), way > 0 && played() < beats.length ? "step" : "jump"),
    toGo: (way) => wind(beside(goes, way)),
    toggle: () => (playing() ? wind(played()) : playFrom(played() < beats.length ? played() : first)),
  };
}
