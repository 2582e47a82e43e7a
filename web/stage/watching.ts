import { createMemo } from "solid-js";
import { isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { type Eyes, isSeen, narrated } from "./lines.ts";
import type { Stage } from "./stage.ts";
import type { Beat } from "./timeline.ts";

/** The milliseconds that a beat deserves at the usual speed. */
export function paceOf(
  game: Game,
  screens: GameScreens,
  beat: Beat,
  names: readonly string[],
  eyes: Eyes,
): number {
  if (!isSeen(beat, eyes)) return 0;
  const own = screens.pace?.(beat);
  if (own !== undefined) return own;
  if (isRoll(beat.fact)) return beat.fact.pick ? 0 : 480;
  return beat.fact.type !== "$go" && narrated(game, beat, names) ? 420 : 0;
}

type Source = Pick<Stage, "game" | "state" | "names" | "seat" | "eyes" | "beats" | "played" | "beat">;

const nothing = (): undefined => undefined;

/** A stage that only watches, as in a replay. A live one adds the means to play. */
export function watchingStage(source: Source): Stage {
  const { state, eyes, beats, played } = source;
  return {
    ...source,
    open: createMemo(() => state().open),
    scenario: createMemo(() => state().scenario),
    own: (seat) => (eyes() === "all" || eyes() === seat ? state().own[seat] : undefined),
    beat: createMemo(() => {
      const beat = source.beat();
      return beat && isSeen(beat, eyes()) ? beat : undefined;
    }),
    latest(test) {
      for (let at = played() - 1, goes = 0; at >= 0 && goes < 2; at--) {
        const beat = beats[at];
        if (beat && isSeen(beat, eyes()) && test(beat)) return beat;
        if (beat?.fact.type === "$go") goes++;
      }
      return undefined;
    },
    real: state,
    plan: nothing,
    prompt: nothing,
    window: nothing,
    canUndo: () => false,
    policy: () => source.game.policy?.usual,
    armed: () => [],
    suggestion: () => null,
    act: () => false,
    refusal: nothing,
    explain: nothing,
    undo: nothing,
    answer: nothing,
    setPolicy: nothing,
    arm: nothing,
    show: nothing,
  };
}
