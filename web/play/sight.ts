import { type Accessor, createMemo } from "solid-js";
import type { Types } from "#shared/engine/types.ts";
import { sightOf } from "#shared/skirmish/plain.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import { isSeen } from "#web/stage/lines.ts";
import type { Stage } from "#web/stage/stage.ts";

/** No go is nearly this many facts long. */
const LOOK_BACK = 400;

/** What a stage's eyes may know of the real table, for a game's pure functions to draw from. */
export const createSight = (stage: Stage): Accessor<Sight<Types>> =>
  createMemo(() => {
    const [state, played, eyes] = [stage.real(), stage.played(), stage.eyes()];
    return sightOf(state, {
      names: stage.names(),
      seat: stage.seat(),
      own: (seat) => (eyes === "all" || eyes === seat ? state.own[seat] : undefined),
      recent: stage.beats.slice(Math.max(0, played - LOOK_BACK), played).filter((beat) => isSeen(beat, eyes)),
      playing: stage.beat(),
      deciding: Boolean(stage.window() ?? stage.prompt() ?? stage.plan()),
    });
  });
