// The single control tests, and what a character does instead when he fails one.
import { at } from "#shared/engine/lists.ts";
import type { Roller } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Rating, Ratings } from "./ratings.ts";

type TestName = "firing" | "panic" | "movement" | "reaction" | "shock" | "dexterity" | "recognition";

export type Disaster = "jam" | "drop" | "trip" | "collapse";

/** What he does instead. The host game gives each its meaning on the table. */
export type Lapse =
  | "nothing"
  | "blaze"
  | "snap"
  | "keep-aiming"
  | "wrong-target"
  | "duck"
  | "freeze"
  | "drop-prone"
  | "flee"
  | "stay"
  | "halt"
  | "seek-cover"
  | "hesitate"
  | "fall"
  | "lie"
  | "fumble"
  | "mistake";

export interface Failure {
  test: TestName;
  lapse: Lapse;
  /** What happened to him, if he rolled 100. */
  disaster?: Disaster;
}

/** Whoever is being tested. Only his own seat sees the dice. */
export interface Subject {
  dice: Roller;
  unit: number;
  seat: Seat;
  ratings: Ratings;
  tables?: LapseTables;
}

const DISASTER = 100;

export const DISASTERS: Readonly<Record<TestName, readonly Disaster[]>> = {
  firing: ["jam", "jam", "drop"],
  panic: ["drop", "trip"],
  movement: ["trip", "trip", "drop"],
  reaction: ["drop", "trip"],
  shock: ["drop", "jam"],
  dexterity: ["collapse", "collapse", "drop"],
  recognition: ["trip", "jam"],
};

/** What each failed roll comes to. A Firing roll is read by its last digit, and the others by being odd or even. */
export interface LapseTables {
  firing: Readonly<Record<"odd" | "ends0" | "ends2" | "ends4" | "ends6" | "ends8", Lapse>>;
  panic: ByCover;
  movement: ByCover;
}

type ByCover = Readonly<Record<`${"cover" | "open"}${"Odd" | "Even"}`, Lapse>>;

export const USUAL_TABLES = {
  firing: {
    odd: "nothing",
    ends0: "blaze",
    ends2: "snap",
    ends4: "keep-aiming",
    ends6: "wrong-target",
    ends8: "duck",
  },
  panic: { coverOdd: "freeze", coverEven: "duck", openOdd: "drop-prone", openEven: "flee" },
  movement: { coverOdd: "stay", coverEven: "stay", openOdd: "halt", openEven: "seek-cover" },
} as const satisfies LapseTables;

const EVEN_ENDINGS = ["ends0", "ends2", "ends4", "ends6", "ends8"] as const;

const fromTable =
  ({ tables = USUAL_TABLES }: Subject, test: "panic" | "movement", inCover: boolean) =>
  (roll: number): Lapse =>
    tables[test][`${inCover ? "cover" : "open"}${roll % 2 === 1 ? "Odd" : "Even"}`];

/** Nothing, on a pass. A disaster takes the place of a table's result, but a man who falls still falls. */
function take(
  { dice, unit, seat, ratings }: Subject,
  test: TestName,
  rating: Rating,
  outcome: Lapse | ((roll: number) => Lapse),
): Failure | undefined {
  const secret = { subject: unit, secretTo: seat };
  const { passed, total } = dice.test({
    check: test,
    sides: 100,
    needs: { atMost: ratings[rating] },
    ...secret,
  });
  if (passed) return undefined;
  const fixed = typeof outcome === "string";
  if (total !== DISASTER) return { test, lapse: fixed ? outcome : outcome(total) };
  const disaster = dice.pick({ check: "disaster", ...secret }, DISASTERS[test]);
  return { test, lapse: fixed ? outcome : "nothing", disaster };
}

export const testFiring = (subject: Subject): Failure | undefined =>
  take(
    subject,
    "firing",
    "firing",
    (roll) =>
      (subject.tables ?? USUAL_TABLES).firing[roll % 2 === 1 ? "odd" : at(EVEN_ENDINGS, (roll % 10) / 2)],
  );

export const testPanic = (subject: Subject, inCover: boolean): Failure | undefined =>
  take(subject, "panic", "panic", fromTable(subject, "panic", inCover));

export const testMovement = (subject: Subject, inCover: boolean): Failure | undefined =>
  take(subject, "movement", "bravery", fromTable(subject, "movement", inCover));

export const testReaction = (subject: Subject): Failure | undefined =>
  take(subject, "reaction", "reaction", "hesitate");

export const testRecognition = (subject: Subject): Failure | undefined =>
  take(subject, "recognition", "reaction", "mistake");

export type Severity = "light" | "serious" | "dead";

export const shockRating = (severity: Severity): Rating =>
  severity === "light" ? "shockLight" : "shockSerious";

export const testShock = (subject: Subject, severity: Severity, lapse: "fall" | "lie"): Failure | undefined =>
  take(subject, "shock", shockRating(severity), lapse);

export type Difficulty = "simple" | "difficult";

/** The try on which a task is done without a roll. */
const LAST_TRY: Readonly<Record<Difficulty, number>> = { simple: 3, difficult: 5 };

export const isLastTry = (difficulty: Difficulty, fumbles: number): boolean =>
  fumbles + 1 >= LAST_TRY[difficulty];

/** `fumbles` counts the phases already spent on this task. */
export const testDexterity = (
  subject: Subject,
  difficulty: Difficulty,
  fumbles: number,
): Failure | undefined =>
  isLastTry(difficulty, fumbles) ? undefined : take(subject, "dexterity", difficulty, "fumble");
