// The tests that open a phase: from what a man was told to do, to what he will do.

import { at } from "#shared/engine/lists.ts";
import { limitsOf } from "#shared/mechanics/control/fields.ts";
import { comeRound } from "#shared/mechanics/control/nerves.ts";
import { testPhase } from "#shared/mechanics/control/phase.ts";
import { testRecognition } from "#shared/mechanics/control/tests.ts";
import { pathLength } from "#shared/space/path.ts";
import type { GunPlay, Man } from "../../types.ts";
import type { LegalAction } from "../actions.ts";
import { changeSecrets, closest, figuresOf, isUp, readSecrets, subjectOf } from "../figures.ts";
import { allowanceOf } from "../movement.ts";
import { inCover } from "../sight.ts";
import { roomAt, townOf } from "../town.ts";
import { disobey, fall, type Intent, intentOfLapse } from "./lapses.ts";
import { demandsOf, firesAt } from "./obedience.ts";

function asOrdered(play: GunPlay, who: number, { action, path }: LegalAction): Intent {
  switch (action.type) {
    case "walk": {
      const move = { path, gait: "walk" } as const;
      return action.target === undefined ? { move } : { move, fire: { target: action.target, snap: true } };
    }
    case "run":
      return { move: { path, gait: "run" } };
    case "aim":
      return { aim: action.target };
    case "fire":
      return { fire: { target: action.target } };
    case "brawl": {
      const far = pathLength(path) > allowanceOf(play, at(play.open.men, who), "walk");
      const gait = far && play.scenario.charges ? "run" : "walk";
      return { brawl: action.target, ...(path.length > 1 && { move: { path, gait } }) };
    }
    case "task":
      return { task: action.task };
    case "duck":
      return { pose: "ducked" };
    case "prone":
      return { pose: "prone" };
    case "rise":
      return { pose: "standing" };
    case "hold":
      return {};
  }
}

/** Gives a man who is down the chance to rise, and says whether he took it. */
export function tryToRise(play: GunPlay, man: Man): boolean {
  const { nerves, failure } = comeRound(
    subjectOf(play, man),
    readSecrets(play, man).nerves,
    limitsOf(play.scenario),
  );
  changeSecrets(play, man, { nerves });
  if (failure) disobey(play, man, failure);
  else play.emit({ type: "posed", who: man.id, pose: "standing" });
  return !failure;
}

export function intentOf(play: GunPlay, who: number, legal: LegalAction): Intent {
  if (!play.scenario.control) return asOrdered(play, who, legal);
  if (!isUp(at(play.open.men, who)) && !tryToRise(play, at(play.open.men, who))) return {};
  const man = at(play.open.men, who);
  const { action } = legal;
  const secrets = readSecrets(play, man);
  const [demands, limits] = [demandsOf(play, man, secrets, legal), limitsOf(play.scenario)];
  const { change, failure } = testPhase(
    subjectOf(play, man),
    secrets,
    demands,
    inCover(play, man.at),
    limits,
  );
  changeSecrets(play, man, change);
  if (!failure) return asOrdered(play, who, legal);
  disobey(play, man, failure, action);
  if (failure.lapse === "fall") fall(play, who);
  return failure.disaster ? {} : intentOfLapse(play, man, failure.lapse, action, firesAt(action));
}

/** A man who has just come indoors must tell friend from foe. Returns what he goes on to do. */
export function recognise(play: GunPlay, who: number, intent: Intent): Intent {
  const man = at(play.open.men, who);
  const town = townOf(play);
  const room = roomAt(town, man.at);
  const inside = figuresOf(play.open).filter(
    (other) => other.id !== who && isUp(other) && roomAt(town, other.at) === room,
  );
  const failure = inside.length > 0 ? testRecognition(subjectOf(play, man)) : undefined;
  if (!failure) return intent;
  disobey(play, man, failure);
  const innocents = inside.filter((other) => other.seat === null || other.seat === man.seat);
  const victim = failure.disaster ? undefined : closest(man.at, innocents);
  return victim ? { fire: { target: victim.id, snap: true, wild: true } } : {};
}
