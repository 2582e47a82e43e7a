import { at, sum } from "#shared/engine/lists.ts";
import { leaders, REFEREE, seatsOf } from "#shared/engine/types.ts";
import { retire, seatsLeft } from "#shared/mechanics/activation/state.ts";
import { allegiancesOf, numberOf, sideOfSeat, teamOf } from "../ruleset/lookup.ts";
import { isReal, type Ruleset } from "../ruleset/schema.ts";
import type { Ending, Open, Play, Table } from "../types.ts";
import { fighters, isFighting } from "./figures.ts";
import { scoreSurvivors } from "./objectives.ts";
import { firingsLeft } from "./triggers.ts";

/** By side: its team's points. At a real table, it is the characters that a player has left. */
export function pointsOf({ scenario, open }: Table): number[] {
  const sides = allegiancesOf(scenario);
  if (isReal(scenario))
    return sides.map((_, side) => open.figures.filter((one) => one.side === side && isFighting(one)).length);
  return sides.map(({ team }) => sum(open.points.filter((_, side) => teamOf(scenario, side) === team)));
}

export function scores(open: Open, scenario: Ruleset): number[] {
  const points = pointsOf({ scenario, open });
  return seatsOf(open.fate.held.length).map((seat) => at(points, sideOfSeat(scenario, seat)));
}

/** The triggers that may yet bring on figures for a side. */
const reserves = (table: Table, side: number) =>
  table.scenario.triggers.filter(
    ({ do: effect }, number) =>
      effect.type === "reinforce" &&
      numberOf(table.scenario.sides, effect.side) === side &&
      firingsLeft(table, number) > 0,
  );

/** A side with nobody on the table is still in play if it has yet to come on, or if a later turn may bring more. */
function isInPlay(table: Table, side: number): boolean {
  const { figures, round } = table.open;
  if (fighters(table).some((figure) => figure.side === side)) return true;
  const unseen = !figures.some((figure) => figure.side === side);
  return reserves(table, side).some(
    ({ when }) => unseen || (when.type === "turn" && round < table.scenario.turns),
  );
}

/** A team that was wiped out cannot win, unless all were. Where the game's own side is level with the players, it wins. */
function winningTeams(play: Play): number[] {
  const { scenario, open } = play;
  const sides = allegiancesOf(scenario).slice(0, isReal(scenario) ? play.seats : undefined);
  const all = [...new Set(sides.map(({ team }) => team))];
  const lives = (team: number): boolean => {
    const figures = open.figures.filter((figure) => figure.team === team);
    const expected = sides.some((side, number) => side.team === team && isInPlay(play, number));
    return expected || figures.some(({ status }) => status === "safe");
  };
  const first = leaders(pointsOf(play), all.some(lives) ? all.filter(lives) : all);
  const unplayed = first.filter((team) => sides.every((side) => side.team !== team || side.seat === REFEREE));
  return unplayed.length > 0 ? unplayed : first;
}

/** With no `winner`, the points decide. */
export function endGame(play: Play, ending: Ending, winner?: number): void {
  const { scenario } = play;
  if (!isReal(scenario)) scoreSurvivors(play);
  const teams = winner === undefined ? winningTeams(play) : [teamOf(scenario, winner)];
  const winners = seatsOf(play.seats).filter((seat) =>
    teams.includes(teamOf(scenario, sideOfSeat(scenario, seat))),
  );
  play.finish({ winners, scores: scores(play.open, scenario), ending });
}

/** Retires the seats that have nobody left or to come, and ends the game if there is no fight left. True if it did. */
export function checkEnd(play: Play): boolean {
  const { scenario } = play;
  for (const seat of seatsLeft(play.open)) {
    const side = sideOfSeat(scenario, seat);
    if (!fighters(play).some((figure) => figure.side === side) && reserves(play, side).length === 0)
      retire(play, seat);
  }
  const playing = allegiancesOf(scenario).filter((_, side) => isInPlay(play, side));
  const over =
    playing.every(({ team }) => team === playing[0]?.team) || playing.every(({ seat }) => seat === REFEREE);
  if (over) endGame(play, "last-side");
  return over;
}
