// What makes a man owe a Reaction or a Panic test. He pays at his next phase.
import type { Seat } from "#shared/engine/types.ts";
import { rattle, startle } from "#shared/mechanics/control/nerves.ts";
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
  const { nerves, seen } = readSecrets(play, man);
  const unseen = shooter.seat !== man.seat && !seen.includes(shooter.id);
  const shaken = close ? rattle(nerves) : nerves;
  if (unseen) changeSecrets(play, man, { nerves: startle(shaken), seen: [...seen, shooter.id] });
  if (close) changeSecrets(play, man, { threat: shooter.id, ...(!unseen && { nerves: shaken }) });
}

function lookAround(play: GunPlay, man: Man, calmly: boolean): void {
  const before = readSecrets(play, man);
  let { nerves, seen, met, threat } = before;
  for (const other of figuresOf(play.open)) {
    if (other.seat === man.seat || !isUp(other)) continue;
    const fresh = other.seat !== null && !seen.includes(other.id);
    const close = !met.includes(other.id) && within(man.at, other.at, PANIC_RANGE);
    if (!(fresh || close) || !inSight(play, man.at, other.at)) continue;
    if (fresh) [nerves, seen] = [startle(nerves), [...seen, other.id]];
    if (close) [nerves, met, threat] = [rattle(nerves), [...met, other.id], other.id];
  }
  if (nerves !== before.nerves)
    changeSecrets(play, man, calmly ? { seen, met } : { nerves, seen, met, threat });
}

/** Each man with his head up notices whoever has come into view. What he sees at the start is no surprise. */
export function noticeFigures(play: GunPlay, seat: Seat, calmly = false): void {
  for (const man of play.open.men) {
    if (man.seat === seat && isUp(man) && man.stance !== "ducked") lookAround(play, man, calmly);
  }
}
