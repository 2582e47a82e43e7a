import { best } from "#shared/engine/lists.ts";
import { measure, type Square } from "#shared/space/grid.ts";
import { sight } from "#shared/space/grid-sight.ts";
import { rangeOf } from "../rules/combat/bows.ts";
import { groundOf } from "../rules/ground.ts";
import { destinations, paceOf } from "../rules/movement.ts";
import { figuresIn, hasReach, onBoard, standing } from "../rules/zones.ts";
import { type Figure, rivalOf, type Table } from "../types.ts";

/** Roughly the chance that a figure on a square is struck down in the enemy's next go. */
function dangers(table: Table, figure: Figure): (square: Square) => number {
  const { open } = table;
  const { grid } = groundOf(open.field);
  const enemies = standing(open, rivalOf(figure.seat));
  const range = rangeOf(table);
  return (square) => {
    let safety = 1;
    for (const enemy of enemies) {
      const [distance, pace] = [measure(enemy.at, square), paceOf(table, enemy)];
      const gap = distance - (hasReach(enemy) ? 1 : 0);
      if (gap <= 2 * pace) safety *= gap <= pace ? 0.7 : 0.87;
      if (enemy.weapon !== "bow" || distance > range + pace) continue;
      const line = sight(grid, enemy.at, square);
      safety *= distance > range || !line ? 0.92 : line.wallAtTarget ? 0.85 : 0.7;
    }
    const guarded = figuresIn(open, square, figure.seat).some((friend) => friend !== figure);
    return (1 - safety) * (guarded ? 0.7 : 1);
  };
}

/** The safest square within a move for a leader whose death would lose the game, and how much safer it is. */
export function safestSquare(table: Table, figure: Figure): { to: Square; relief: number } | undefined {
  if (!onBoard(table.open, figure)) return undefined;
  const danger = dangers(table, figure);
  const now = danger(figure.at);
  const to = now > 0 ? best(destinations(table, figure), (route) => -danger(route.to))?.to : undefined;
  return to === undefined ? undefined : { to, relief: now - danger(to) };
}
