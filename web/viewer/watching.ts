import { createMemo } from "solid-js";
import { isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { type Eyes, isSeen, narrated } from "./lines.ts";
import type { Transition } from "./timeline.ts";
import type { Viewer } from "./viewer.ts";

/** The milliseconds that a transition deserves at the usual speed. */
export function paceOf(
  game: Game,
  presentation: Presentation,
  transition: Transition,
  names: readonly string[],
  eyes: Eyes,
): number {
  if (!isSeen(transition, eyes)) return 0;
  const own = presentation.pace?.(transition);
  if (own !== undefined) return own;
  if (isRoll(transition.fact)) return transition.fact.pick ? 0 : 480;
  return transition.fact.type !== "$go" && narrated(game, transition, names) ? 420 : 0;
}

type Source = Pick<
  Viewer,
  "game" | "state" | "names" | "seat" | "eyes" | "transitions" | "played" | "transition"
>;

const nothing = (): undefined => undefined;

/** A viewer that only watches, as in a replay. A live one adds the means to play. */
export function watchingViewer(source: Source): Viewer {
  const { state, eyes, transitions, played } = source;
  return {
    ...source,
    open: createMemo(() => state().open),
    scenario: createMemo(() => state().scenario),
    own: (seat) => (eyes() === "all" || eyes() === seat ? state().own[seat] : undefined),
    transition: createMemo(() => {
      const transition = source.transition();
      return transition && isSeen(transition, eyes()) ? transition : undefined;
    }),
    latest(test) {
      for (let at = played() - 1, goes = 0; at >= 0 && goes < 2; at--) {
        const transition = transitions[at];
        if (transition && isSeen(transition, eyes()) && test(transition)) return transition;
        if (transition?.fact.type === "$go") goes++;
      }
      return undefined;
    },
    real: state,
    plan: nothing,
    sharer: () => undefined,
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
