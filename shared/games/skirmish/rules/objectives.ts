import { at, best } from "#shared/engine/lists.ts";
import { numberOf, teamOf } from "../ruleset/lookup.ts";
import type { Objective, Ruleset } from "../ruleset/schema.ts";
import type { Figure, Play, Table } from "../types.ts";
import { endGame } from "./ending.ts";
import { fighters, loadOf, profileOf } from "./figures.ts";
import { isInZone } from "./ground.ts";
import { leave } from "./harm.ts";
import { spaceOf } from "./space.ts";
import { fireTriggers } from "./triggers.ts";

/** An objective of one side is its whole team's. */
export const mayScore = (ruleset: Ruleset, { side: named }: Objective, side: number): boolean =>
  named === "" || teamOf(ruleset, numberOf(ruleset.sides, named)) === teamOf(ruleset, side);

export const isOfProfile = (table: Table, figure: Figure, name: string): boolean =>
  name === "" || profileOf(table, figure).name === name;

/** Whether a figure is one that an objective is about. */
export const isMeant = (table: Table, objective: Objective, figure: Figure): boolean =>
  mayScore(table.scenario, objective, figure.side) && isOfProfile(table, figure, objective.profile);

export const isEscorted = (table: Table, figure: Figure): boolean =>
  table.scenario.objectives.some(
    (objective) => objective.type === "escort" && isMeant(table, objective, figure),
  );

export const homeFor = ({ sides }: Ruleset, { to }: Objective, figure: Figure): string =>
  to || at(sides, figure.side).zone;

export function award(play: Play, objective: number, side: number): void {
  const { points, wins } = at(play.scenario.objectives, objective);
  play.emit({ type: "scored", side, points, objective });
  fireTriggers(play, { type: "scored", objective, side });
  if (wins) endGame(play, "objective", side);
}

function carry(play: Play, figure: Figure, objective: Objective, number: number): void {
  const { scenario } = play;
  const prize = at(play.open.prizes, number);
  if (prize.gone || !mayScore(scenario, objective, figure.side)) return;
  if (prize.holder === null && loadOf(play, figure) < 0 && spaceOf(play).inContact(figure.at, prize.at)) {
    play.emit({ type: "picked-up", who: figure.id, objective: number });
    fireTriggers(play, { type: "taken", objective: number, side: figure.side });
  }
  if (loadOf(play, figure) !== number || !isInZone(scenario, homeFor(scenario, objective, figure), figure.at))
    return;
  play.emit({ type: "delivered", who: figure.id, objective: number });
  award(play, number, figure.side);
}

/** What a figure picks up, delivers or reaches by ending an action where it is. */
export function arrive(play: Play, figure: Figure): void {
  let leaves = false;
  play.scenario.objectives.forEach((objective, number) => {
    if (objective.type === "carry") carry(play, figure, objective, number);
    const sought =
      (objective.type === "reach" || objective.type === "escort") && !figure.reached.includes(number);
    if (!sought || !isMeant(play, objective, figure) || !isInZone(play.scenario, objective.zone, figure.at))
      return;
    play.emit({ type: "reached", who: figure.id, objective: number });
    award(play, number, figure.side);
    leaves ||= objective.type === "escort" || objective.leaves;
  });
  if (leaves) leave(play, figure, "safe");
}

export function scoreKill(play: Play, victim: Figure, { side }: Figure): void {
  play.scenario.objectives.forEach((objective, number) => {
    const counts = objective.type === "kill" && isOfProfile(play, victim, objective.profile);
    if (counts && mayScore(play.scenario, objective, side)) award(play, number, side);
  });
}

/** A side of the one team that has most figures in a zone. */
export function holderOf(table: Table, zone: string): number | null {
  const inside = fighters(table).filter((figure) => isInZone(table.scenario, zone, figure.at));
  const strength = ({ team }: Figure): number => inside.filter((other) => other.team === team).length;
  const first = best(inside, strength);
  const matched = inside.some(
    (other) => first && other.team !== first.team && strength(other) === strength(first),
  );
  return first && !matched ? first.side : null;
}

export function scoreHolds(play: Play): void {
  play.scenario.objectives.forEach((objective, number) => {
    if (objective.type !== "hold") return;
    const side = holderOf(play, objective.zone);
    if (side !== at(play.open.prizes, number).holder) {
      play.emit({ type: "held", objective: number, side });
      if (side !== null) fireTriggers(play, { type: "taken", objective: number, side });
    }
    if (side !== null && mayScore(play.scenario, objective, side)) award(play, number, side);
  });
}

export function scoreSurvivors(play: Play): void {
  play.scenario.objectives.forEach((objective, number) => {
    if (objective.type !== "survive") return;
    for (const figure of play.open.figures) {
      if ((figure.status === "fighting" || figure.status === "safe") && isMeant(play, objective, figure))
        play.emit({ type: "scored", side: figure.side, points: objective.points, objective: number });
    }
  });
}
