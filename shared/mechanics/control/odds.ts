// Whether a character obeyed, and the chance that he will, read from the rolls that a game's rules really make.
import { isRoll, type Rolled } from "#shared/engine/facts.ts";
import { chanceToPass, type PendingTest } from "./nerves.ts";
import { DISASTERS, type Failure } from "./tests.ts";

const controlRolls = (facts: readonly { type: string }[], unit: number): Rolled[] =>
  facts.filter(isRoll).filter(({ check, subject }) => subject === unit && Object.hasOwn(DISASTERS, check));

export const passedAll = (facts: readonly { type: string }[], unit: number): boolean =>
  controlRolls(facts, unit).every(({ passed }) => passed);

/** `facts` are those of a phase in which he passed every test, so they hold all that he must pass. */
export function testsPassed(
  facts: readonly { type: string }[],
  unit: number,
): { tests: PendingTest[]; chance: number } {
  const tests = controlRolls(facts, unit).map(({ check, needs }) => ({
    test: check as Failure["test"],
    percent: needs && "atMost" in needs ? needs.atMost : 0,
  }));
  return { tests, chance: chanceToPass(tests) };
}
