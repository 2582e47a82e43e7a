import { keysOf } from "#shared/engine/lists.ts";

/** Each is the percentage chance of passing its test. */
export interface Ratings {
  firing: number;
  panic: number;
  bravery: number;
  reaction: number;
  shockSerious: number;
  shockLight: number;
  simple: number;
  difficult: number;
}

export type Rating = keyof Ratings;

export const LOWEST_RATING = 1;
export const HIGHEST_RATING = 99;

export const RATING_NAMES: Readonly<Record<Rating, string>> = {
  firing: "Firing",
  panic: "Panic",
  bravery: "Bravery",
  reaction: "Reaction",
  shockSerious: "Shock, serious wound",
  shockLight: "Shock, light wound",
  simple: "Dexterity, simple task",
  difficult: "Dexterity, difficult task",
};

/** What each is the chance of. */
export const RATING_MEANINGS: Readonly<Record<Rating, string>> = {
  firing: "shoots as told at a new target",
  panic: "keeps his head under fire",
  bravery: "advances into danger",
  reaction: "acts when surprised",
  shockSerious: "stays on his feet",
  shockLight: "stays on his feet",
  simple: "does it without fumbling",
  difficult: "does it without fumbling",
};

export const RATINGS: readonly Rating[] = keysOf(RATING_NAMES);

export const GRADES = ["pro", "average", "novice"] as const;
export type Grade = (typeof GRADES)[number];

export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  pro: "Pro",
  average: "Average",
  novice: "Novice",
};

type Range = readonly [least: number, most: number];

/** The author's rough guide. Bravery is missing, because it owes nothing to experience. */
const GUIDE: Readonly<Record<Grade, Readonly<Record<Exclude<Rating, "bravery">, Range>>>> = {
  pro: {
    firing: [80, 99],
    panic: [80, 99],
    reaction: [80, 99],
    shockSerious: [40, 40],
    shockLight: [90, 90],
    simple: [90, 90],
    difficult: [50, 50],
  },
  average: {
    firing: [40, 70],
    panic: [60, 70],
    reaction: [40, 70],
    shockSerious: [20, 20],
    shockLight: [70, 70],
    simple: [80, 80],
    difficult: [40, 40],
  },
  novice: {
    firing: [10, 30],
    panic: [10, 50],
    reaction: [10, 30],
    shockSerious: [10, 10],
    shockLight: [50, 50],
    simple: [70, 70],
    difficult: [30, 30],
  },
};

const BRAVERY = { fearless: 90, brave: 70, steady: 60, cautious: 40, yellow: 10 } as const;
export type Temper = keyof typeof BRAVERY;

/** The word nearest to a Bravery rating. */
export function temperOf(bravery: number): Temper {
  const gap = (temper: Temper): number => Math.abs(BRAVERY[temper] - bravery);
  return keysOf(BRAVERY).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

/** The guide's range for a rating. Any man may be as brave as he likes, up to Fearless. */
export const guideRange = (grade: Grade, rating: Rating): Range =>
  rating === "bravery" ? [BRAVERY.yellow, BRAVERY.fearless] : GUIDE[grade][rating];

/** Ratings from the guide. `standing` runs from 0, the foot of every range, to 1, the top. */
export function guideRatings(grade: Grade, temper: Temper, standing = 0.5): Ratings {
  const rate = (rating: Exclude<Rating, "bravery">): number => {
    const [least, most] = GUIDE[grade][rating];
    return least + Math.round((most - least) * standing);
  };
  return {
    firing: rate("firing"),
    panic: rate("panic"),
    bravery: BRAVERY[temper],
    reaction: rate("reaction"),
    shockSerious: rate("shockSerious"),
    shockLight: rate("shockLight"),
    simple: rate("simple"),
    difficult: rate("difficult"),
  };
}
