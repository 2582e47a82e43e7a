// The six special events: who may attempt them, and what they set going.

import { enforce, Refusal } from "#shared/engine/refusal.ts";
import type { Play } from "#shared/engine/steps.ts";
import type { Choice, Seat } from "#shared/engine/types.ts";
import { percent } from "#shared/engine/words.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { describe } from "../../text/names.ts";
import type { Kind, Moment, Open, Step, Tears } from "../../types.ts";
import { activeSeat, isStanding } from "../figures.ts";
import type { OrderOf, Special } from "../orders.ts";
import { continueFlank } from "../soldiers/flank.ts";

export type Attempt = OrderOf<"attempt">;

/** Each one's key is also its section of the rulebook. */
export const SPECIAL: Readonly<Record<Special, { name: string; needs: number; effect: string }>> = {
  run: { name: "Run for your lives!", needs: 6, effect: "Every civilian moves the same d6″." },
  braves: { name: "Braves Attack!", needs: 5, effect: "d6 braves attack, for double points." },
  rain: { name: "Tears like rain", needs: 6, effect: "Every edge becomes a way out." },
  ghost: { name: "Yellow Hair's Ghost", needs: 4, effect: "The next player must use 2d6 soldiers." },
  flank: { name: "Flank Maneuver", needs: 5, effect: "d6 soldiers appear at the escape edge." },
  strength: { name: "Desperate Strength", needs: 3, effect: "One villager can help two wounded." },
};

const anyStanding = (open: Open, kind: Kind): boolean =>
  open.villagers.some((one) => one.kind === kind && isStanding(one));

function obstacleTo(open: Open, seat: Seat, { special, villager }: Attempt, moment?: Moment): string | false {
  switch (special) {
    case "strength": {
      const chosen = villager === undefined ? undefined : open.villagers[villager];
      if (chosen?.status !== "standing") return "Choose an unwounded villager.";
      return chosen.strong && "That villager has Desperate Strength already.";
    }
    case "braves":
      return !anyStanding(open, "brave") && "No unwounded brave is left.";
    case "run":
      return !anyStanding(open, "civilian") && "No unwounded civilian is left.";
    case "rain":
      return open.rain && "It is already raining.";
    case "ghost":
    case "flank":
      if (moment !== "start" || seat === activeSeat(open)) return "Only at the start of a rival's go.";
      if (open.ghost || open.flankers) return "An event has already settled which soldiers move in this go.";
      return special === "ghost" && !open.soldiers.some(isStanding) && "No soldier is left to move.";
  }
}

/** `moment` is that of the window, if this is not the player's own go. */
export function whyNotAttempt(
  open: Open,
  seat: Seat,
  attempt: Attempt,
  moment?: Moment,
): Refusal | undefined {
  if (open.tried.includes(seat))
    return new Refusal("events", "You have already attempted an event in this turn.");
  const why = obstacleTo(open, seat, attempt, moment);
  return why ? new Refusal(attempt.special, why) : undefined;
}

export function attemptChoices(open: Open, seat: Seat, moment?: Moment): Choice<Tears>[] {
  if (open.tried.includes(seat)) return [];
  const attempts = (["run", "braves", "rain", "ghost", "flank"] as const).map(
    (special): Attempt => ({ type: "attempt", special }),
  );
  for (const { id } of open.villagers) attempts.push({ type: "attempt", special: "strength", villager: id });
  return attempts
    .filter((order) => !obstacleTo(open, seat, order, moment))
    .map((order) => {
      const { name, needs } = SPECIAL[order.special];
      const chosen = open.villagers[order.villager ?? -1];
      const label = `Attempt ${name}${chosen ? ` on ${describe(open, chosen)}` : ""} (${percent(chanceOfAtLeast(needs))})`;
      return { label, order };
    });
}

const EFFECTS: Readonly<Record<Special, (play: Play<Tears>, seat: Seat, attempt: Attempt) => void>> = {
  strength(play, _seat, { villager }) {
    if (villager !== undefined) play.emit({ type: "strengthened", villager });
  },
  braves(play, seat) {
    const count = play.roll({ check: "brave-count", subject: seat });
    play.emit({ type: "braves-rose", count });
    play.next({ kind: "villagers", seat, braves: true, left: count, moved: [], queue: [] });
  },
  run(play, seat) {
    const inches = play.roll({ check: "run-distance", subject: seat });
    play.emit({ type: "civilians-ran", inches });
    play.next({ kind: "run", seat, inches, moved: [] });
  },
  ghost: (play) => play.emit({ type: "ghost-rode" }),
  flank(play, seat) {
    const count = play.roll({ check: "flank-count", subject: seat });
    play.emit({ type: "flank-began", count });
    continueFlank(play, seat, count);
  },
  rain: (play) => play.emit({ type: "rain-fell" }),
};

/** Spends the attempt, rolls for it, and on a success sets the event going. */
export function makeAttempt(play: Play<Tears>, seat: Seat, attempt: Attempt): void {
  const { special } = attempt;
  play.emit({ type: "attempted", seat, special });
  const needs = { atLeast: SPECIAL[special].needs };
  if (play.test({ check: `event-${special}`, subject: seat, needs }).passed)
    EFFECTS[special](play, seat, attempt);
  else play.emit({ type: "attempt-failed" });
}

/** An attempt in the player's own go, which then resumes. */
export function takeAttempt(play: Play<Tears>, seat: Seat, attempt: Attempt, ...resume: Step[]): void {
  enforce(whyNotAttempt(play.open, seat, attempt));
  makeAttempt(play, seat, attempt);
  play.next(...resume);
}
