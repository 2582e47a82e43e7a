import { memoBy } from "#shared/engine/memo.ts";
import { counted } from "#shared/engine/words.ts";
import { risingCost } from "#shared/mechanics/activation/points/deck.ts";
import { inSquares, type Square } from "#shared/space/grid.ts";
import { pathOf, type Route, routesFrom } from "#shared/space/grid-move.ts";
import type { ActionRule, Figure, Open, Table } from "../types.ts";
import { groundOf } from "./ground.ts";
import { enemyZones, roomIn } from "./zones.ts";

export const paceOf = ({ scenario }: Table, figure: Figure): number =>
  inSquares(figure.armour === "light" ? scenario.numbers.lightMove : scenario.numbers.armouredMove);

/** What a figure's next move in this go costs, or nothing if he has had all three. */
export function moveCost({ scenario, open }: Table, figure: Figure): number | undefined {
  if (!scenario.risingCost) return 1;
  return risingCost(open.go?.moves ?? [], figure.id);
}

// Whoever picks a move and the rule that judges it ask the same question of the same state.
const knownRoutes = memoBy((open: Open, figure: Figure, table: Table) => {
  const zones = enemyZones(table, figure.seat);
  return routesFrom(groundOf(open.field).grid, figure.at, paceOf(table, figure), (square) =>
    zones.has(square),
  );
});

/** The squares within one move. He may pass through those that are full, but not stop there. */
export const routesOf = (table: Table, figure: Figure): ReadonlyMap<Square, Route> =>
  knownRoutes(table.open, figure, table);

export const canAffordMove = (table: Table, figure: Figure): boolean =>
  (moveCost(table, figure) ?? Number.POSITIVE_INFINITY) <= (table.open.go?.points ?? 0);

/** Where a figure can move now. */
export function destinations(table: Table, figure: Figure): Route[] {
  if (!canAffordMove(table, figure)) return [];
  return [...routesOf(table, figure).values()].filter(({ to }) => roomIn(table.open, to, figure.seat) > 0);
}

export const move: ActionRule<"move"> = {
  rule: "movement",
  bar(table, figure, { to }) {
    const cost = moveCost(table, figure);
    if (cost === undefined) return "He has made his three moves this go.";
    if (!canAffordMove(table, figure)) return `His next move costs ${cost} points, and you have too few.`;
    if (!routesOf(table, figure).has(to)) {
      return `He cannot get there: he moves ${counted(paceOf(table, figure), "square")}, and stops in an enemy's zone.`;
    }
    return roomIn(table.open, to, figure.seat) > 0 ? undefined : "That square has no room for him.";
  },
  take(play, figure, { to }) {
    const route = routesOf(play, figure).get(to);
    const cost = moveCost(play, figure);
    if (route && cost) play.emit({ type: "moved", figure: figure.id, path: pathOf(route), cost });
  },
};
