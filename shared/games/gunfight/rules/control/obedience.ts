// Which control tests an order calls for, the chance of passing them all, and the tests themselves.

import { chanceToClear, type Hurdle, hurdlesOf } from "#shared/mechanics/control/nerves.ts";
import {
  type Failure,
  isLastTry,
  testDexterity,
  testFiring,
  testMovement,
} from "#shared/mechanics/control/tests.ts";
import { endOf } from "#shared/space/path.ts";
import { squaredDistance } from "#shared/space/point.ts";
import { limitsOf } from "../../scenario/scenario.ts";
import type { Action, GunPlay, Man, Mind, Own, Table, Task } from "../../types.ts";
import type { Plan } from "../actions.ts";
import { characterOf, closest, enemiesOf, isUp, mindOf, readMind, subjectOf } from "../figures.ts";
import { inCover } from "../sight.ts";
import { TASKS } from "../tasks.ts";

/** Whether a move ends nearer to the closest enemy that he knows of. */
function advances({ open, scenario }: Table, man: Man, mind: Mind, { path }: Plan): boolean {
  if (path.length < 2) return false;
  const known = enemiesOf(open, man.seat).filter(
    (enemy) => isUp(enemy) && (scenario.wary || mind.seen.includes(enemy.id)),
  );
  const enemy = closest(man.at, known);
  return !!enemy && squaredDistance(endOf(path), enemy.at) < squaredDistance(man.at, enemy.at);
}

/** Whom an order has him fire or aim at. */
export const markOf = (action: Action): number | null =>
  action.type === "fire" || action.type === "aim" || action.type === "walk" ? (action.target ?? null) : null;

const isNewMark = ({ steady }: Mind, action: Action): boolean => {
  const mark = markOf(action);
  return mark !== null && mark !== steady;
};

export const fumblesAt = ({ fumbled }: Mind, task: Task): number =>
  fumbled?.task === task ? fumbled.times : 0;

/** Tests the order itself: Movement, then Firing; or Dexterity. */
export function testOrder(play: GunPlay, man: Man, plan: Plan): Failure | undefined {
  const { action } = plan;
  const [subject, mind] = [subjectOf(play, man), readMind(play, man)];
  if (action.type === "task") {
    return testDexterity(subject, TASKS[action.task].difficulty, fumblesAt(mind, action.task));
  }
  const baulk = advances(play, man, mind, plan) ? testMovement(subject, inCover(play, man.at)) : undefined;
  return baulk ?? (isNewMark(mind, action) ? testFiring(subject) : undefined);
}

export interface Obedience {
  chance: number;
  /** In the order in which they would be rolled. */
  hurdles: readonly Hurdle[];
}

export function obedienceOf(table: Table, own: Own, man: Man, plan: Plan): Obedience {
  if (!table.scenario.control) return { chance: 1, hurdles: [] };
  const { action } = plan;
  const [{ ratings }, mind] = [characterOf(own, man), mindOf(own, man)];
  const hurdles = hurdlesOf(ratings, mind.nerves, limitsOf(table.scenario));
  if (advances(table, man, mind, plan)) hurdles.push({ test: "movement", percent: ratings.bravery });
  if (isNewMark(mind, action)) hurdles.push({ test: "firing", percent: ratings.firing });
  if (action.type === "task") {
    const { difficulty } = TASKS[action.task];
    const certain = isLastTry(difficulty, fumblesAt(mind, action.task));
    if (!certain) hurdles.push({ test: "dexterity", percent: ratings[difficulty] });
  }
  return { chance: chanceToClear(hurdles), hurdles };
}
