// The tests that an order itself calls for, and the chance of getting through a whole phase's.
import { type Limits, type Nerves, type PendingTest, pendingTests } from "./nerves.ts";
import type { Ratings } from "./ratings.ts";
import {
  type Difficulty,
  type Failure,
  isLastTry,
  type Subject,
  testDexterity,
  testFiring,
  testMovement,
} from "./tests.ts";

/** What an order asks of a character, as the game judges it. */
export interface Demands {
  /** He must go towards the enemy. */
  advances: boolean;
  /** He must fire or aim at someone other than in his last phase. */
  newTarget: boolean;
  /** `fumbles` counts the phases already spent on it. */
  task?: { difficulty: Difficulty; fumbles: number };
}

/** Movement, then Firing; or Dexterity. */
export function testOrder(
  subject: Subject,
  { advances, newTarget, task }: Demands,
  inCover: () => boolean,
): Failure | undefined {
  if (task) return testDexterity(subject, task.difficulty, task.fumbles);
  const failure = advances ? testMovement(subject, inCover()) : undefined;
  return failure ?? (newTarget ? testFiring(subject) : undefined);
}

/** The tests that `openPhase` and `testOrder` would roll, in order. It rolls nothing, so it is quick enough for bots. */
export function testsBefore(
  ratings: Ratings,
  nerves: Nerves,
  limits: Limits,
  { advances, newTarget, task }: Demands,
): PendingTest[] {
  const tests = pendingTests(ratings, nerves, limits);
  if (advances) tests.push({ test: "movement", percent: ratings.bravery });
  if (newTarget) tests.push({ test: "firing", percent: ratings.firing });
  if (task && !isLastTry(task.difficulty, task.fumbles))
    tests.push({ test: "dexterity", percent: ratings[task.difficulty] });
  return tests;
}
