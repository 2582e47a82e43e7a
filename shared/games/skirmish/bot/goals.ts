// Where a figure should be heading, given the objectives.
import { at, best } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import { shapeOf } from "#shared/space/piece.ts";
import { distance, INCH, type Point, toward } from "#shared/space/point.ts";
import { nearestOnOutline } from "#shared/space/shape.ts";
import { closest, enemiesOf, fighters, figureOf, loadOf, paceOf } from "../rules/figures.ts";
import { isInZone, zoneOf } from "../rules/ground.ts";
import { homeFor, isMeant, isOfProfile, mayScore } from "../rules/objectives.ts";
import type { Objective, Ruleset } from "../ruleset/schema.ts";
import type { Figure, Table } from "../types.ts";

export interface Goal {
  at: Point;
  /** About 1, for the objective that matters most. */
  pull: number;
  /** The figure is holding this zone, and should not leave it. */
  holding?: string;
}

/** By objective: how much of the game's points it can bring, where the greatest is 1. */
export const weightsOf = memo(({ objectives, turns }: Ruleset): number[] => {
  const times = ({ type, profile }: Objective): number => {
    if (type === "hold") return turns * 0.7;
    return type === "carry" || type === "destroy" || profile !== "" ? 1 : 4;
  };
  const worths = objectives.map((objective) => objective.points * times(objective));
  return worths.map((worth, nth) => (at(objectives, nth).wins ? 1.2 : worth / Math.max(1, ...worths)));
});

/** The nearest point that is well inside a zone. */
export function wayInto(ruleset: Ruleset, zone: string, from: Point): Point {
  const inset = ruleset.space.kind === "grid" ? 150 : 100;
  const ways = zoneOf(ruleset, zone).map((piece) => ({
    at: nearestOnOutline(shapeOf(piece, "box", -inset), from),
  }));
  return closest(from, ways, 1)[0]?.at ?? from;
}

function holdGoal(table: Table, figure: Figure, { zone }: Objective, middle: Point): Goal {
  const isInside = (one: Figure): boolean => isInZone(table.scenario, zone, one.at);
  let lead = 0;
  for (const other of fighters(table)) {
    if (other.id === figure.id) continue;
    if (other.team === figure.team) lead += Number(isInside(other));
    else if (isInside(other) || distance(other.at, middle) < 9 * INCH) lead--;
  }
  const pull = lead >= 1 ? 0.25 : 1;
  return isInside(figure) ? { at: figure.at, pull, holding: zone } : { at: middle, pull };
}

function goalFor(table: Table, figure: Figure, objective: Objective, number: number): Goal | undefined {
  const { scenario, open } = table;
  const prize = at(open.prizes, number);
  const mine = mayScore(scenario, objective, figure.side);
  const nearest = (wanted: (other: Figure) => boolean): Figure | undefined =>
    closest(figure.at, fighters(table).filter(wanted), 1)[0];
  const chasing = (other: Figure | undefined, pull = 1): Goal | undefined => other && { at: other.at, pull };
  if (prize.gone) return undefined;
  switch (objective.type) {
    case "hold":
      return holdGoal(table, figure, objective, prize.at);
    case "carry": {
      const carrier = prize.holder === null ? undefined : figureOf(table, prize.holder);
      return (
        chasing(carrier, carrier?.team === figure.team ? 0.3 : 1) ?? { at: prize.at, pull: mine ? 1 : 0.5 }
      );
    }
    case "destroy":
      return { at: prize.at, pull: mine ? 1 : 0.5 };
    case "reach":
    case "escort": {
      const isBound = (other: Figure): boolean =>
        isMeant(table, objective, other) && !other.reached.includes(number);
      if (isBound(figure)) return { at: wayInto(scenario, objective.zone, figure.at), pull: 1.2 };
      const runner = nearest(isBound);
      if (!runner || !mine) return chasing(runner, 0.8);
      const ahead = toward(
        runner.at,
        wayInto(scenario, objective.zone, runner.at),
        paceOf(table, runner) + 2 * INCH,
      );
      return { at: ahead, pull: objective.type === "escort" ? 0.9 : 0.4 };
    }
    case "kill":
      return mine
        ? chasing(
            nearest((other) => other.team !== figure.team && isOfProfile(table, other, objective.profile)),
            0.6,
          )
        : undefined;
    case "survive":
      return undefined;
  }
}

export function goalOf(table: Table, figure: Figure): Goal | undefined {
  const { scenario } = table;
  const load = scenario.objectives[loadOf(table, figure)];
  if (load) return { at: wayInto(scenario, homeFor(scenario, load, figure), figure.at), pull: 2.5 };
  const goals = scenario.objectives.flatMap((objective, number): Goal[] => {
    const goal = goalFor(table, figure, objective, number);
    return goal ? [{ ...goal, pull: goal.pull * at(weightsOf(scenario), number) }] : [];
  });
  const precious = scenario.objectives.some(
    (one) => one.type === "survive" && one.profile !== "" && isMeant(table, one, figure),
  );
  const [enemy] = closest(figure.at, enemiesOf(table, figure), 1);
  if (enemy && !precious) goals.push({ at: enemy.at, pull: 0.3 });
  const pace = Math.max(INCH, paceOf(table, figure));
  return best(goals, (goal) => goal.pull / (1 + distance(figure.at, goal.at) / pace / 4));
}
