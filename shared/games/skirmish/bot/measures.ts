import { prospectsOf } from "#shared/engine/bots/lead.ts";
import type { Measures } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { distance } from "#shared/space/point.ts";
import { pointsOf } from "../rules/ending.ts";
import { fighters, profileOf } from "../rules/figures.ts";
import { allegiancesOf, sideOfSeat, sizeOf, teamOf } from "../ruleset/lookup.ts";
import { isReal } from "../ruleset/schema.ts";
import type { Figure, Skirmish, Table } from "../types.ts";
import { goalOf } from "./goals.ts";
import { worthOf } from "./odds.ts";

/** What a figure is worth to its team: its health, and how near it is to where it is wanted. */
function standingOf(table: Table, figure: Figure): number {
  const goal = goalOf(table, figure);
  const { w, h } = sizeOf(table.scenario);
  const way = goal ? (goal.pull * (w + h - distance(figure.at, goal.at))) / (w + h) : 0;
  return worthOf(table, figure) * (1 - figure.wounds.length / (profileOf(table, figure).wounds + 1)) + way;
}

export const measures: Measures<Skirmish> = {
  events: {
    shot: "A shot",
    fought: "A melee",
    wounded: "A wound",
    left: "A figure leaves the fight",
    scored: "Points are scored",
  },
  fell: (event, before) =>
    event.type === "left" && event.status === "out" ? at(before.figures, event.who).at : undefined,
  habit: (event) => (event.type === "aimed" ? "Took aim" : undefined),
  stepsPerOrder: 2,
  prospects(state, seat) {
    const { scenario } = state;
    if (isReal(scenario)) return 0.5;
    const points = pointsOf(state);
    // The richest objective counts as much as three figures.
    const scale = 3 / Math.max(3, ...scenario.objectives.map((objective) => objective.points));
    const strengths = points.map((scored) => scored * scale);
    for (const figure of fighters(state))
      strengths[figure.team] = at(strengths, figure.team) + standingOf(state, figure);
    const mine = teamOf(scenario, sideOfSeat(scenario, seat));
    const rivals = allegiancesOf(scenario).flatMap(({ team }) => (team === mine ? [] : at(strengths, team)));
    const lead = at(strengths, mine) - (Math.max(...rivals) + sum(rivals) / rivals.length) / 2;
    return prospectsOf(lead, 5);
  },
};
