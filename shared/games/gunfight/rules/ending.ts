// The clock, and the other ways for a fight to end.

import { at } from "#shared/engine/lists.ts";
import { leaders, type Seat, seatsOf } from "#shared/engine/types.ts";
import { retire, seatsLeft } from "#shared/mechanics/activation/state.ts";
import type { GunPlay } from "../types.ts";
import { characterOf, posseOf, readSecrets, secretsOf } from "./figures.ts";
import { carrierOf, isHome, saloonsHeld, score, streetHolders } from "./scoring.ts";
import { declareDead, declareLongDead, testIdleDying } from "./wounds.ts";

export const ENDINGS = {
  clock: "Time ran out",
  lead: "One posse took the town",
  "last-standing": "Only one posse was left",
  "no-survivors": "Nobody was left",
  delivered: "The payroll was carried off",
} as const;

/** Whoever gets the payroll home wins outright. The points only make the scores say so. */
const DELIVERY = 20;

/** Opens every secret, counts the dead, and gives the game to the best of `among`: by points, then by men alive. */
function finish(play: GunPlay, ending: keyof typeof ENDINGS, among: readonly Seat[]): void {
  for (const man of play.open.men) {
    if (man.stance !== "out" && readSecrets(play, man).wounds.includes("dead")) declareDead(play, man);
  }
  const men = play.open.men.map((man) => {
    const own = play.own(man.seat);
    return { ...characterOf(own, man), wounds: secretsOf(own, man).wounds };
  });
  play.emit({ type: "unmasked", men });
  const scores = [...play.open.points];
  const alive = scores.map((_, seat) => posseOf(play.open, seat).length);
  play.finish({ winners: leaders(alive, leaders(scores, among)), scores, ending });
}

/** After every phase: who is beaten, and whether that or the payroll ends the fight. */
export function checkEnd(play: GunPlay): void {
  for (const seat of seatsLeft(play.open)) {
    if (play.scenario.control) declareLongDead(play, seat);
    if (posseOf(play.open, seat).length === 0) retire(play, seat);
  }
  const left = seatsLeft(play.open);
  const carrier = carrierOf(play);
  if (carrier && isHome(play, carrier)) {
    score(play, carrier.seat, "delivery", DELIVERY);
    finish(play, "delivered", [carrier.seat]);
  } else if (left.length === 1) finish(play, "last-standing", left);
  else if (left.length === 0) finish(play, "no-survivors", seatsOf(play.seats));
}

/** Scores the round, and says whether there is another. */
export function endRound(play: GunPlay): boolean {
  if (play.scenario.control && !play.open.unmasked) {
    testIdleDying(play);
    checkEnd(play);
  }
  if (play.open.unmasked) return false;
  const { objective, rounds, scoring, saloonPoints, winningLead } = play.scenario;
  const left = seatsLeft(play.open);
  if (objective === "street") {
    for (const seat of left) {
      score(play, seat, "street", scoring.street * streetHolders(play, seat).length);
      score(play, seat, "saloon", saloonPoints * saloonsHeld(play, seat).length);
    }
    const [first = 0, second = 0] = left.map((seat) => at(play.open.points, seat)).sort((a, b) => b - a);
    if (winningLead > 0 && first - second >= winningLead && play.open.round < rounds) {
      finish(play, "lead", leaders(play.open.points, left));
      return false;
    }
  }
  if (play.open.round < rounds) return true;
  const carrier = carrierOf(play);
  if (carrier) score(play, carrier.seat, "payroll", scoring.payroll);
  finish(play, "clock", left);
  return false;
}
