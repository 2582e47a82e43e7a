// Armed reactions: an attempt at an event, left ready for someone else's go.
import * as v from "valibot";
import type { Reactions } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Moment, Open, Tears, Villager } from "../../types.ts";
import { activeSeat, gapTo, isStanding, rivalsOf, unattended } from "../figures.ts";
import { SPECIALS, type Special, seatSchema } from "../orders.ts";
import { type Attempt, SPECIAL, whyNotAttempt } from "./specials.ts";

const WHEN = {
  start: "at the start of",
  shots: "before the soldiers shoot in",
  villagers: "before the villagers move in",
  attacks: "after the villagers move in",
} as const;

const reactionSchema = v.strictObject({
  special: v.picklist(SPECIALS),
  when: v.picklist(["start", "shots", "villagers", "attacks"]),
  /** Whose go, or `null` for anyone's. */
  against: v.nullable(seatSchema),
});

export type Reaction = v.InferOutput<typeof reactionSchema>;

/** Who would make most of Desperate Strength: someone near the wounded, and better one already helping. */
export function fittestHelper(open: Open): Villager | undefined {
  const wounded = unattended(open);
  if (wounded.length === 0) return undefined;
  const able = open.villagers.filter((one) => isStanding(one) && !one.strong);
  return best(able, (one) => 400 * one.carrying.length - gapTo(one.at, wounded));
}

export function attemptAt(open: Open, special: Special): Attempt {
  const helper = special === "strength" ? fittestHelper(open) : undefined;
  return helper ? { type: "attempt", special, villager: helper.id } : { type: "attempt", special };
}

export function answerBy(open: Open, seat: Seat, moment: Moment, reaction: Reaction): Attempt | undefined {
  const { special, when, against } = reaction;
  if (when !== moment || (against !== null && against !== activeSeat(open))) return undefined;
  const attempt = attemptAt(open, special);
  return whyNotAttempt(open, seat, attempt, moment) ? undefined : attempt;
}

const USEFUL: readonly (readonly [Special, Reaction["when"]])[] = [
  ["ghost", "start"],
  ["flank", "start"],
  ["braves", "shots"],
  ["run", "villagers"],
  ["run", "attacks"],
  ["rain", "attacks"],
  ["strength", "villagers"],
];

export const reactions: Reactions<Tears> = {
  schema: reactionSchema,
  offered({ open, seat, seats }) {
    const rivals = seats > 2 ? rivalsOf(open, seat) : [];
    return USEFUL.filter(([special]) => special !== "rain" || !open.rain).flatMap(([special, when]) =>
      [null, ...(when === "start" ? rivals : [])].map((against) => ({ special, when, against })),
    );
  },
  describe({ special, when, against }, names) {
    const go = against === null ? "a rival's next go" : `${names[against] ?? "an empty seat"}'s go`;
    return `${SPECIAL[special].name} ${WHEN[when]} ${go}${special === "strength" ? ", if anyone lies wounded" : ""}`;
  },
};
