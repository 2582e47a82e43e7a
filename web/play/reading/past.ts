// The table as it was, through the viewer's eyes.
import type { State } from "#shared/engine/state.ts";
import { sightOf } from "#shared/skirmish/plain.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import type { Scene } from "#shared/skirmish/scene.ts";
import { type Spotlight, spotlightOf } from "#shared/skirmish/story.ts";
import type { Transition } from "#web/viewer/timeline.ts";
import type { Viewer } from "#web/viewer/viewer.ts";

export function sceneAt(
  viewer: Viewer,
  presentation: Presentation,
  state: State,
  playing?: Transition,
): Scene {
  const eyes = viewer.eyes();
  return presentation.scene(
    sightOf(state, {
      names: viewer.names(),
      seat: viewer.seat(),
      own: (seat) => (eyes === "all" || eyes === seat ? state.own[seat] : undefined),
      recent: playing ? [playing] : [],
      playing,
    }),
  );
}

/** Where the transition with this number took place, if anywhere. */
export function whereOf(viewer: Viewer, presentation: Presentation, at: number): Spotlight | undefined {
  const then = viewer.transitions[at];
  return (
    then &&
    spotlightOf(sceneAt(viewer, presentation, then.before), sceneAt(viewer, presentation, then.after, then))
  );
}
