import type { Guide } from "#shared/skirmish/guide.ts";
import { pursuerLook, RUNNER_LOOK } from "../looks.ts";
import { type Chase, RUNNER } from "../types.ts";

export const guide: Guide<Chase> = {
  briefing: ({ nightfall, atBay }, seat) => ({
    aim:
      seat === null || seat === RUNNER
        ? `Get the runner across the river to the north. Running is fast, but leaves tracks. Keep out of sight, hide, or find a weapon and fight${atBay > 0 ? `: he adds ${atBay} unless he has just run` : ""}.`
        : "Stop the runner from crossing the river to the north. You see only what your men see.",
    scoring: `He wins on the far bank, and the fewer moves the better. He loses on his fourth wound, or when night falls after move ${nightfall}.`,
    key: [
      [RUNNER_LOOK, "The runner"],
      [pursuerLook({ weapon: "spear" }), "Pursuer with a spear"],
      [pursuerLook({ weapon: "sword" }), "Pursuer with a sword"],
      [{ colour: "fig-animal", glyph: "lion" }, "A wild animal"],
    ],
  }),
  terrain: {
    wood: "Forest: sight reaches 2″ in",
    maize: "Maize: sight reaches 2″ in",
    rocks: "Rocks",
    gully: "Gully: climb it, jump it or go round",
    rockFace: "Rock face: it blocks sight and the way",
    river: "The river: swim it to win",
    pool: "Pool",
    well: "Well",
    hut: "Hut: it blocks sight, and can be searched",
    tallTree: "Tall tree: it can be climbed",
  },
};
