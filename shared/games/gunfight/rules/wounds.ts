// The table sees where a man is hit and whether he falls. How badly he is hurt is his owner's secret.

import { at } from "#shared/engine/lists.ts";
import type { Seat } from "#shared/engine/types.ts";
import { withdraw } from "#shared/mechanics/activation/state.ts";
import { limitsOf } from "#shared/mechanics/control/fields.ts";
import { closePhase, isDead, keepFeet, suffer } from "#shared/mechanics/control/nerves.ts";
import type { Failure, Severity } from "#shared/mechanics/control/tests.ts";
import type { GunPlay, Location, Man, ManSecrets } from "../types.ts";
import { disobey, fall, pose } from "./control/lapses.ts";
import { changeSecrets, figureOf, isUp, posseOf, readSecrets, subjectOf } from "./figures.ts";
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

/** A dead man who has had his last phase falls at the end of it. */
export function endPhaseOf(play: GunPlay, man: Man, failure?: Failure): void {
  const nerves = closePhase(readSecrets(play, man).nerves, limitsOf(play.scenario));
  if (nerves.dying !== null) changeSecrets(play, man, { stoodIn: play.open.round });
  if (!nerves.felled) return;
  changeSecrets(play, man, { nerves });
  disobey(play, man, failure ?? { test: "shock", lapse: "fall" });
  fall(play, man.id);
}

/** As a round ends, a mortal wound tells on any man who has had no phase to test it in. */
export function testIdleDying(play: GunPlay): void {
  for (const man of play.open.men.filter(isUp)) {
    const secrets = readSecrets(play, man);
    if (secrets.nerves.dying === null || secrets.stoodIn === play.open.round) continue;
    const { nerves, failure } = keepFeet(subjectOf(play, man), secrets.nerves);
    changeSecrets(play, man, { nerves });
    endPhaseOf(play, man, failure);
  }
}

/** Declares the dead whom the table could no longer take for living: any who lay too long, or a whole posse. */
export function declareLongDead(play: GunPlay, seat: Seat): void {
  const men = posseOf(play.open, seat);
  const dead = men.filter((man) => isDead(readSecrets(play, man).nerves));
  for (const man of dead) {
    const lain = readSecrets(play, man).nerves.felled?.phases ?? 0;
    if (dead.length === men.length || lain > limitsOf(play.scenario).lain)
      declareDead(play, at(play.open.men, man.id));
  }
}
