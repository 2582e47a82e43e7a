// All the tests of one phase: those that a character owes, and then those that his order calls for.
import type { Memory } from "./memory.ts";
import { type Limits, openPhase, type PendingTest, pendingTests } from "./nerves.ts";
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
  /** Whom he must fire or aim at. */
  target: number | null;
  task?: { name: string; difficulty: Difficulty };
}

const isNewTarget = ({ steady }: Memory, { target }: Demands): boolean =>
  target !== null && target !== steady;

const fumblesAt = ({ fumbled }: Memory, task: string): number => (fumbled?.task === task ? fumbled.times : 0);

/** Movement, then Firing; or Dexterity. */
function testOrder(
  subject: Subject,
  memory: Memory,
  demands: Demands,
  inCover: boolean,
): Failure | undefined {
  const { advances, task } = demands;
  if (task) return testDexterity(subject, task.difficulty, fumblesAt(memory, task.name));
  const failure = advances ? testMovement(subject, inCover) : undefined;
  return failure ?? (isNewTarget(memory, demands) ? testFiring(subject) : undefined);
}

/** Rolls until the first failure. With none, he obeys. */
export function testPhase(
  subject: Subject,
  memory: Memory,
  demands: Demands,
  inCover: boolean,
  limits: Limits,
): { change: Partial<Memory>; failure?: Failure } {
  const { nerves, failure: owed } = openPhase(subject, memory.nerves, inCover, limits);
  if (owed) return { change: { nerves, steady: null }, failure: owed };
  const failure = testOrder(subject, memory, demands, inCover);
  const task = failure?.lapse === "fumble" ? demands.task?.name : undefined;
  const fumbled = task === undefined ? null : { task, times: fumblesAt(memory, task) + 1 };
  return {
    change: { nerves, steady: failure || !limits.steadyAim ? null : demands.target, fumbled },
    failure,
  };
}

/** The tests that `testPhase` would roll, in order. It rolls nothing, so it is quick enough for bots. */
export function testsBefore(
  ratings: Ratings,
  memory: Memory,
  demands: Demands,
  limits: Limits,
): PendingTest[] {
  const { advances, task } = demands;
  const tests = pendingTests(ratings, memory.nerves, limits);
  if (advances) tests.push({ test: "movement", percent: ratings.bravery });
  if (isNewTarget(memory, demands)) tests.push({ test: "firing", percent: ratings.firing });
  if (task && !isLastTry(task.difficulty, fumblesAt(memory, task.name)))
    tests.push({ test: "dexterity", percent: ratings[task.difficulty] });
  return tests;
}
