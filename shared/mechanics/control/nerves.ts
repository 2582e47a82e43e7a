// What a character carries from one phase to the next, and the tests with which a phase opens.
import type { Ratings } from "./ratings.ts";
import {
  type Failure,
  type Severity,
  type Subject,
  shockRating,
  testPanic,
  testReaction,
  testShock,
} from "./tests.ts";

/** Our limits on testing. */
export interface Limits {
  /** The most phases that a surprise can cost, that a dead man keeps his feet, and that a living one lies felled. */
  startled: number;
  dying: number;
  lain: number;
  /** A man who keeps to one target takes only one Firing test. */
  steadyAim: boolean;
}

export const HOUSE_LIMITS: Limits = { startled: 5, dying: 3, lain: 5, steadyAim: true };
/** The article sets none. */
export const NO_LIMITS: Limits = {
  startled: Number.POSITIVE_INFINITY,
  dying: Number.POSITIVE_INFINITY,
  lain: Number.POSITIVE_INFINITY,
  steadyAim: false,
};

/** His owner's secret, every field of it. */
export interface Nerves {
  /** The wound that felled him, and the phases that he has lain since. */
  felled: { by: Severity; phases: number } | null;
  /** The phases that he has stood since a mortal wound. */
  dying: number | null;
  /** The phases lost to a surprise that he has yet to react to. */
  startled: number | null;
  /** He owes a Panic test. However many frights he has had, it is one. */
  rattled: boolean;
}

export const CALM: Nerves = { felled: null, dying: null, startled: null, rattled: false };

interface Tried {
  nerves: Nerves;
  failure?: Failure;
}

export const isDead = ({ felled }: Nerves): boolean => felled?.by === "dead";

export const startle = (nerves: Nerves): Nerves => ({ ...nerves, startled: nerves.startled ?? 0 });

export const rattle = (nerves: Nerves): Nerves => ({ ...nerves, rattled: true });

const fallen = (by: Severity): Nerves => ({ ...CALM, felled: { by, phases: 0 } });

const worse = (a: Severity, b: Severity): Severity => (a === "light" || b === "dead" ? b : a);

/** Takes a wound. A man who passes keeps his feet, even with a mortal one. */
export function suffer(subject: Subject, nerves: Nerves, severity: Severity): Tried {
  if (nerves.felled) {
    return { nerves: { ...nerves, felled: { ...nerves.felled, by: worse(nerves.felled.by, severity) } } };
  }
  const mortal = severity === "dead" || nerves.dying !== null;
  const failure = testShock(subject, severity, "fall");
  if (failure) return { nerves: fallen(mortal ? "dead" : severity), failure };
  return { nerves: mortal ? { ...nerves, dying: nerves.dying ?? 0 } : nerves };
}

/** A felled man tries to rise. The dead just lie there, which looks the same from across the table. */
export function comeRound(subject: Subject, nerves: Nerves, limits: Limits): Tried {
  const { felled } = nerves;
  if (!felled) return { nerves };
  const lain = { ...nerves, felled: { ...felled, phases: felled.phases + 1 } };
  if (isDead(nerves)) return { nerves: lain, failure: { test: "shock", lapse: "lie" } };
  const failure = felled.phases < limits.lain ? testShock(subject, felled.by, "lie") : undefined;
  return failure ? { nerves: lain, failure } : { nerves: { ...nerves, felled: null } };
}

/** A man with a mortal wound tests to stand for one more phase. */
export function keepFeet(subject: Subject, nerves: Nerves): Tried {
  if (nerves.dying === null) return { nerves };
  const failure = testShock(subject, "dead", "fall");
  return failure ? { nerves: fallen("dead"), failure } : { nerves: { ...nerves, dying: nerves.dying + 1 } };
}

/** Shock, then Reaction, then Panic. The first failure decides the phase, and the later tests wait. */
export function openPhase(subject: Subject, before: Nerves, inCover: boolean, limits: Limits): Tried {
  const risen = comeRound(subject, before, limits);
  if (risen.failure) return risen;
  const stood = keepFeet(subject, risen.nerves);
  if (stood.failure) return stood;
  let { nerves } = stood;
  if (nerves.startled !== null) {
    const failure = nerves.startled < limits.startled ? testReaction(subject) : undefined;
    if (failure) return { nerves: { ...nerves, startled: nerves.startled + 1 }, failure };
    nerves = { ...nerves, startled: null };
  }
  if (!nerves.rattled) return { nerves };
  return { nerves: { ...nerves, rattled: false }, failure: testPanic(subject, inCover) };
}

/** A dead man who has had his last phase falls at the end of it. */
export const closePhase = (nerves: Nerves, limits: Limits): Nerves =>
  nerves.dying !== null && nerves.dying >= limits.dying ? fallen("dead") : nerves;

/** A test that a character must pass to carry out his order. */
export interface PendingTest {
  test: Failure["test"];
  percent: number;
}

/** The tests that `openPhase` would roll. */
export function pendingTests(ratings: Ratings, nerves: Nerves, limits: Limits): PendingTest[] {
  const { felled, dying, startled, rattled } = nerves;
  if (isDead(nerves)) return [{ test: "shock", percent: 0 }];
  const tests: PendingTest[] = [];
  if (felled && felled.phases < limits.lain) {
    tests.push({ test: "shock", percent: ratings[shockRating(felled.by)] });
  }
  if (dying !== null) tests.push({ test: "shock", percent: ratings.shockSerious });
  if (startled !== null && startled < limits.startled)
    tests.push({ test: "reaction", percent: ratings.reaction });
  if (rattled) tests.push({ test: "panic", percent: ratings.panic });
  return tests;
}

export const chanceToPass = (tests: readonly PendingTest[]): number =>
  tests.reduce((chance, { percent }) => (chance * percent) / 100, 1);
