// Each player musters a posse in secret, and then all are put on the table together.

import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import { seatsOf } from "#shared/engine/types.ts";
import { posseTrouble, readyPosses } from "../scenario/posses.ts";
import type { Gunfight, GunPlay, Man } from "../types.ts";
import { noticeFigures } from "./control/frights.ts";
import { bystandersOf, startingPlaces } from "./starts.ts";
import { townAtStart } from "./town.ts";
import { activation } from "./turns.ts";
import { WEAPONS } from "./weapons.ts";

/** Two starts are alike from either end, but no town is the same from three or four. */
function diceForStarts(play: GunPlay): number[] {
  const starts: number[] = [];
  for (const seat of seatsOf(play.seats)) {
    const free = seatsOf(play.seats).filter((start) => !starts.includes(start));
    starts.push(play.pick({ check: "start", subject: seat }, free));
  }
  return starts;
}

function deploy(play: GunPlay): void {
  const { scenario } = play;
  const men: Man[] = [];
  const starts = scenario.diceForStarts && play.seats > 2 ? diceForStarts(play) : undefined;
  const camps = startingPlaces(scenario, play.seats);
  (starts ?? seatsOf(play.seats)).forEach((start, seat) => {
    const places = at(camps, start);
    play.own(seat).posse.forEach(({ name, weapon }, slot) => {
      const gun = scenario.holstered && weapon === "pistol" ? "holstered" : "ready";
      const arms = { weapon, gun, shots: WEAPONS[weapon].shots, aim: null } as const;
      const place = { at: at(places, slot), stance: "standing", ran: false } as const;
      men.push({ id: men.length, seat, slot, name, ...place, ...arms, hits: [] });
    });
  });
  const payroll =
    scenario.objective === "payroll" ? { at: townAtStart(scenario).prize, carrier: null } : null;
  play.emit({
    type: "deployed",
    men,
    bystanders: bystandersOf(scenario),
    payroll,
    ...(starts && { starts }),
  });
  if (scenario.control) for (const seat of seatsOf(play.seats)) noticeFigures(play, seat, true);
  play.emit({ type: "round", round: 1 });
}

export const musterRules: Rules<Gunfight, "call-posses" | "muster" | "gather-posses"> = {
  "call-posses": {
    run(play) {
      play.emit({ type: "orders-called", seats: seatsOf(play.seats) });
      play.next({ kind: "muster" });
    },
  },

  muster: {
    who: (open) => open.writers,
    ask: ({ scenario }) => `Muster a posse for ${scenario.points} points. Only you will see its ratings.`,
    choices: ({ scenario, seat }) =>
      readyPosses(scenario, seat).map(({ name, posse, cost }) => ({
        label: `${name}: ${posse.length} men, ${cost} points`,
        order: { type: "muster", posse },
      })),
    take(play, _step, order, seat) {
      if (order.type !== "muster") refuse("posses", "Muster a posse first.");
      const trouble = posseTrouble(order.posse, play.scenario);
      if (trouble) refuse("posses", trouble);
      const posse = order.posse.map((character) => ({ ...character, name: character.name.trim() }));
      play.tell(seat, { type: "mustered", posse });
      play.emit({ type: "handed-in", seat });
      play.next({ kind: "gather-posses" });
    },
  },

  "gather-posses": {
    run(play) {
      // A phone cannot know who else has handed in by now, so what it shows must not depend on that.
      play.refereeOnly();
      if (play.open.writers.length > 0) return play.next({ kind: "muster" });
      deploy(play);
      play.handover();
      activation.start(play);
    },
  },
};
