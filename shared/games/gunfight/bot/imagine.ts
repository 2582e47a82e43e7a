// A guess at the rivals' secrets that fits all that one seat has seen.

import { guessingRivals } from "#shared/engine/bots/imagine.ts";
import type { Secrets } from "#shared/engine/game.ts";
import type { Rng } from "#shared/engine/random/rng.ts";
import type { Seat } from "#shared/engine/types.ts";
import { guessHand } from "#shared/mechanics/activation/state.ts";
import { CALM } from "#shared/mechanics/control/nerves.ts";
import { guideRatings } from "#shared/mechanics/control/ratings.ts";
import type { Severity } from "#shared/mechanics/control/tests.ts";
import { BLANK_OWN } from "../rules/evolve.ts";
import { enemiesOf, FRESH, isUp, posseOf } from "../rules/figures.ts";
import { readyPosses } from "../scenario/posses.ts";
import type { Character, Gunfight, GunView, Man, ManSecrets, Own } from "../types.ts";

function guessSecrets(view: GunView, man: Man, rng: Rng): ManSecrets {
  const seen = enemiesOf(view.open, man.seat).map(({ id }) => id);
  const wounds = man.hits.map((): Severity => (rng.chance(0.5) ? "light" : "serious"));
  if (man.stance !== "down") return { ...FRESH, seen, wounds };
  // A posse that was all dead would have been counted out.
  const vital = man.hits.some((location) => location !== "arm" && location !== "leg");
  const dead = vital && posseOf(view.open, man.seat).some(isUp) && rng.chance(0.4);
  const nerves = { ...CALM, felled: { by: dead ? "dead" : "serious", phases: 0 } } as const;
  return {
    ...FRESH,
    seen,
    nerves,
    wounds: dead ? wounds.with(-1, "dead") : wounds,
    slayer: dead ? view.seat : null,
  };
}

function guess(view: GunView, seat: Seat, rng: Rng): Own {
  const { scenario, open } = view;
  const ready = readyPosses(scenario, seat);
  if (open.round === 0) return { ...BLANK_OWN, posse: rng.pick(ready).posse };
  const men = open.men.filter((man) => man.seat === seat);
  const alike = ready.filter(({ posse }) => posse.length === men.length);
  const model = alike.length > 0 ? rng.pick(alike).posse : [];
  const usual = { grade: "average", ratings: guideRatings("average", "steady") } as const;
  const posse = men.map(({ name, weapon, slot }): Character => ({ ...(model[slot] ?? usual), name, weapon }));
  return {
    posse,
    minds: Object.fromEntries(men.map((man) => [man.id, guessSecrets(view, man, rng)])),
    ...guessHand(view, seat, rng),
  };
}

export const imagine: Secrets<Gunfight>["imagine"] = guessingRivals(guess);
