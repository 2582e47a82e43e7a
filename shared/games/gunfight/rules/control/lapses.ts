// What disobedience and disaster come to on this table.
import { at } from "#shared/engine/lists.ts";
import type { Disaster, Failure, Lapse } from "#shared/mechanics/control/tests.ts";
import type { Path } from "#shared/space/path.ts";
import type { Action, GunPlay, Man, Pose, Task } from "../../types.ts";
import { closest, enemiesOf, figureOf, figuresOf, isUp, readSecrets } from "../figures.ts";
import { fleeTo, isLaden, moveTowards } from "../movement.ts";
import { inCover, inSight } from "../sight.ts";
import { fenceBefore } from "../tasks.ts";

/** What a man will really do with his phase. Obedience and disobedience both come to this, so they look alike. */
export interface Intent {
  move?: { path: Path; gait: "walk" | "run" };
  pose?: Pose;
  aim?: number;
  task?: Task;
  fumble?: Task;
  /** A `null` target is nobody. A `wild` shot is fired even out of range. */
  fire?: { target: number | null; snap?: true; wild?: true; shots?: number };
  brawl?: number;
}

export function pose(play: GunPlay, who: number, to: Pose): void {
  const man = at(play.open.men, who);
  if (isUp(man) && man.stance !== to) play.emit({ type: "posed", who, pose: to });
}

export function fall(play: GunPlay, who: number): void {
  play.emit({ type: "fell", who });
  if (play.open.payroll?.carrier === who) play.emit({ type: "let-go", who });
}

function applyDisaster(play: GunPlay, man: Man, disaster: Disaster, action?: Action): void {
  const { id: who } = man;
  if (disaster === "jam" || disaster === "drop") {
    if (man.gun === "ready") play.emit({ type: "gun", who, gun: disaster === "jam" ? "jammed" : "dropped" });
    return;
  }
  const vaulting = disaster === "collapse" && action?.type === "task" && action.task === "vault";
  const fence = vaulting ? fenceBefore(play, man) : undefined;
  if (fence) play.emit({ type: "collapsed", who, piece: fence.piece });
  pose(play, who, "prone");
}

/** Tells his owner of a failed test, and applies any disaster. */
export function disobey(play: GunPlay, man: Man, failure: Failure, action?: Action): void {
  play.tell(man.seat, { type: "disobeyed", who: man.id, ...failure });
  if (failure.disaster) applyDisaster(play, man, failure.disaster, action);
}

function bolt(play: GunPlay, man: Man, from: number | null): Intent {
  const to = fleeTo(play, man, from === null ? undefined : figureOf(play.open, from).at);
  const gait = isLaden(play, man) ? "walk" : "run";
  const path = to && moveTowards(play, man, to, gait);
  return path ? { move: { path, gait } } : { pose: "prone" };
}

function wrongTarget(play: GunPlay, man: Man, ordered: number | null): number | null {
  const others = figuresOf(play.open).filter(
    (other) => other.seat !== man.seat && other.id !== ordered && inSight(play, man.at, other.at),
  );
  const ids = others.map(({ id }) => id);
  return ids.length > 0
    ? play.pick({ check: "wrong-target", subject: man.id, secretTo: man.seat }, ids)
    : null;
}

/** What he does instead of `action`. `target` is whom he was told to fire or aim at. */
export function intentOfLapse(
  play: GunPlay,
  man: Man,
  lapse: Lapse,
  action: Action,
  target: number | null,
): Intent {
  const seen = target !== null && inSight(play, man.at, figureOf(play.open, target).at) ? target : null;
  switch (lapse) {
    case "nothing":
    case "freeze":
    case "stay":
    case "halt":
    case "hesitate":
    case "fall":
    case "lie":
    case "mistake":
      return {};
    case "fumble":
      return action.type === "task" ? { fumble: action.task } : {};
    case "blaze": {
      const enemies = enemiesOf(play.open, man.seat).filter(
        (foe) => isUp(foe) && inSight(play, man.at, foe.at),
      );
      return { fire: { target: closest(man.at, enemies)?.id ?? null, snap: true, wild: true, shots: 2 } };
    }
    case "snap":
      return { fire: { target: seen, snap: true, wild: true } };
    case "keep-aiming":
      return seen === null ? {} : { aim: seen };
    case "wrong-target":
      return { fire: { target: wrongTarget(play, man, target), snap: true, wild: true } };
    case "duck":
      return { pose: inCover(play, man.at) ? "ducked" : "prone" };
    case "drop-prone":
      return { pose: "prone" };
    case "flee":
      return bolt(play, man, readSecrets(play, man).threat);
    case "seek-cover":
      return bolt(play, man, null);
  }
}
