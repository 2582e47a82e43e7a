// The table sees where a man is hit and whether he falls. How badly he is hurt is his owner's secret.

import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { withdraw } from "#shared/mechanics/activation/state.ts";
import { isDead, MOST_LAIN, suffer } from "#shared/mechanics/control/nerves.ts";
import type { Severity } from "#shared/mechanics/control/tests.ts";
import type { GunPlay, Location, Man, ManSecrets } from "../types.ts";
import { disobey, fall, pose } from "./control/lapses.ts";
import { changeSecrets, figureOf, posseOf, readSecrets, subjectOf } from "./figures.ts";
import { score } from "./scoring.ts";

/** By the roll of a die. */
export const LOCATIONS: readonly Location[] = ["head", "chest", "belly", "arm", "leg", "leg"];

/** The highest roll of a die that is light, and the highest that is serious. Anything more kills. */
const SEVERITY: Readonly<Record<Location | "blow", readonly [light: number, serious: number]>> = {
  head: [1, 2],
  chest: [1, 4],
  belly: [2, 5],
  arm: [4, 6],
  leg: [4, 6],
  blow: [4, 6],
};

const PENALTY: Readonly<Record<Severity, number>> = { light: -10, serious: -25, dead: -25 };

export const woundModifiers = ({ wounds }: ManSecrets): [label: string, amount: number][] =>
  wounds.map((wound) => [`${wound === "dead" ? "mortal" : wound} wound`, PENALTY[wound]]);

/** Tells the table that a man is dead. */
export function declareDead(play: GunPlay, man: Man): void {
  const { slayer } = readSecrets(play, man);
  if (play.open.payroll?.carrier === man.id) play.emit({ type: "let-go", who: man.id });
  play.emit({ type: "died", who: man.id });
  withdraw(play, man.id);
  if (slayer !== null && slayer !== man.seat) score(play, slayer, "bounty", play.scenario.scoring.bounty);
}

export function strike(play: GunPlay, who: number, where: Location | "blow", by: Seat): void {
  const figure = figureOf(play.open, who);
  if (figure.stance === "out") return;
  if (figure.seat === null) {
    play.emit({ type: "bystander-fell", who });
    score(play, by, "bystander", -play.scenario.scoring.bystander);
    return;
  }
  const roll = play.roll({ check: "severity", subject: who, secretTo: figure.seat });
  const [light, serious] = SEVERITY[where];
  const severity = roll <= light ? "light" : roll <= serious ? "serious" : "dead";
  play.tell(figure.seat, { type: "wounded", who, severity, by });

  if (play.scenario.control) {
    const { nerves, failure } = suffer(subjectOf(play, figure), readSecrets(play, figure).nerves, severity);
    changeSecrets(play, figure, { nerves });
    if (failure) {
      disobey(play, figure, failure);
      fall(play, who);
    }
  } else if (severity === "dead") declareDead(play, figure);
  else if (severity === "serious") pose(play, who, "prone");
}

/** Declares the dead whom the table could no longer take for living: any who lay too long, or a whole posse. */
export function declareLongDead(play: GunPlay, seat: Seat): void {
  const men = posseOf(play.open, seat);
  const dead = men.filter((man) => isDead(readSecrets(play, man).nerves));
  for (const man of dead) {
    const lain = readSecrets(play, man).nerves.felled?.phases ?? 0;
    if (dead.length === men.length || lain > MOST_LAIN) declareDead(play, at(play.open.men, man.id));
  }
}
