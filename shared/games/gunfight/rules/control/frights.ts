// What makes a man owe a Reaction or a Panic test. He takes it in his next phase.

import type { Seat } from "#shared/engine/types.ts";
import { noticing, shotAt } from "#shared/mechanics/control/memory.ts";
import { within } from "#shared/space/point.ts";
import type { GunPlay, Man } from "../../types.ts";
import { changeSecrets, figureOf, figuresOf, isUp, readSecrets } from "../figures.ts";
import { inSight } from "../sight.ts";

/** Ten yards. */
const PANIC_RANGE = 500;

/** `close`: the shot was a near miss, or struck his cover. */
export function comeUnderFire(play: GunPlay, who: number, shooter: Man, close: boolean): void {
  const man = figureOf(play.open, who);
  if (!play.scenario.control || man.seat === null || !isUp(man)) return;
  const from = { id: shooter.id, enemy: shooter.seat !== man.seat };
  for (const change of shotAt(readSecrets(play, man), from, close)) changeSecrets(play, man, change);
}

function lookAround(play: GunPlay, man: Man, calmly: boolean): void {
  const others = figuresOf(play.open).filter((other) => other.seat !== man.seat && isUp(other));
  const sightings = others.map(({ id, seat, at }) => ({
    id,
    enemy: seat !== null,
    close: within(man.at, at, PANIC_RANGE),
    inSight: () => inSight(play, man.at, at),
  }));
  const before = readSecrets(play, man);
  const after = noticing(play.scenario.panicOnce ? before : { ...before, met: [] }, sightings);
  if (after.nerves !== before.nerves)
    changeSecrets(play, man, calmly ? { seen: after.seen, met: after.met } : after);
}

/** Each man with his head up notices whoever has come into view. What he sees at the start is no surprise. */
export function noticeFigures(play: GunPlay, seat: Seat, calmly = false): void {
  for (const man of play.open.men) {
    if (man.seat === seat && isUp(man) && man.stance !== "ducked") lookAround(play, man, calmly);
  }
}
