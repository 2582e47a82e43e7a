import { guessingRivals } from "#shared/engine/bots/imagine.ts";
import type { Secrets } from "#shared/engine/game.ts";
import type { Rng } from "#shared/engine/random/rng.ts";
import type { View } from "#shared/engine/state.ts";
import { along } from "#shared/space/bearing.ts";
import { clampToTable } from "#shared/space/point.ts";
import { TO_THE_RIVER } from "../rules/evolve.ts";
import { kitOf, restingPlace } from "../rules/figures.ts";
import { EMPTY_HANDED } from "../rules/runner/runner.ts";
import { onFoot, seersOf } from "../rules/sight.ts";
import { entryOf, isAcross, landOf } from "../rules/terrain.ts";
import { type Chase, FATAL, RUNNER, type Runner } from "../types.ts";

const GUESSES = 12;

/** A runner who fits what the pursuers know: where they see him, or else somewhere that they cannot. */
function guessRunner({ open }: View<Chase>, rng: Rng): Runner {
  const land = landOf(open);
  const bodies = open.pursuers
    .filter(({ wounds }) => wounds >= FATAL)
    .map((man) => ({ id: man.id, at: man.at, kit: kitOf(man), concealed: false }));
  const known = { ...EMPTY_HANDED, bodies, tracks: open.followed };
  if (open.quarry) return { ...known, ...open.quarry };
  const from = open.lastSeen ?? entryOf(open.size);
  for (let guess = 0; guess < GUESSES; guess++) {
    const ahead = along(from, TO_THE_RIVER + rng.between(-100, 100), rng.between(100, 1500));
    const place = restingPlace(land, clampToTable(ahead, open.size));
    if (!isAcross(place) && seersOf(land, open, onFoot(place)).length === 0) return { ...known, at: place };
  }
  return { ...known, at: from, hidden: true };
}

export const imagine: Secrets<Chase>["imagine"] = guessingRivals((view, seat, rng) =>
  seat === RUNNER ? guessRunner(view, rng) : EMPTY_HANDED,
);
