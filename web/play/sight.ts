import { type Accessor, createMemo } from "solid-js";
import type { Types } from "#shared/engine/types.ts";
import { sightOf } from "#shared/skirmish/plain.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import { isSeen } from "#web/viewer/lines.ts";
import type { Viewer } from "#web/viewer/viewer.ts";

/** No go is nearly this many facts long. */
const LOOK_BACK = 400;

/** What a viewer's eyes may know of the real table, for a game's pure functions to draw from. */
export const createSight = (viewer: Viewer): Accessor<Sight<Types>> =>
  createMemo(() => {
    const [state, played, eyes] = [viewer.real(), viewer.played(), viewer.eyes()];
    return sightOf(state, {
      names: viewer.names(),
      seat: viewer.seat(),
      own: (seat) => (eyes === "all" || eyes === seat ? state.own[seat] : undefined),
      recent: viewer.transitions
        .slice(Math.max(0, played - LOOK_BACK), played)
        .filter((transition) => isSeen(transition, eyes)),
      playing: viewer.transition(),
      deciding: Boolean(viewer.window() ?? viewer.prompt() ?? viewer.plan()),
    });
  });
