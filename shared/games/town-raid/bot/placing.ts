import { at, best } from "#shared/engine/lists.ts";
import type { Rng } from "#shared/engine/random/rng.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { columnOf, measure, rowOf, type Square } from "#shared/space/grid.ts";
import { groundOf } from "../rules/ground.ts";
import type { OrderOf } from "../rules/orders.ts";
import { barricadePlaces, barricadePosts, cowPlaces, figurePlaces, unplaced } from "../rules/places.ts";
import { ATTACKER, type Barricade, type Figure, type Raid, type Table } from "../types.ts";

export type Placing = OrderOf<"barricade" | "place" | "place-cow">;
export type Task = Pick<StepOf<Raid, "deploy">, "seat" | "what">;

/** Across the middle of the table, just in front of the militia's half. */
function barricadeMerit({ open: { field } }: Table, { square, side }: Barricade): number {
  const offCentre = Math.abs(columnOf(square) - field.columns / 2) + Math.abs(rowOf(square) - field.rows / 2);
  return (side === "south" ? 3 : 0) - offCentre;
}

function postMerits({ scenario, open }: Table, figure: Figure): (square: Square) => number {
  const { field } = open;
  const friends = open.figures.filter((other) => other.seat === figure.seat).map((other) => other.at);
  const doors = groundOf(field).sites.flatMap(({ beside }) => beside);
  const posts = barricadePosts(open).filter((_, index) => index % 2 === 0);
  return (square) => {
    const offCentre = Math.abs(columnOf(square) - (field.columns + 1) / 2);
    const forward = figure.seat === ATTACKER ? -rowOf(square) : rowOf(square);
    let crush = 0;
    for (const other of friends) crush += other === square ? 4 : measure(other, square) === 1 ? 0.6 : 0;
    if (scenario.mission === "battle") return (figure.chief ? -forward : forward) - offCentre / 2 - crush / 2;
    // Militia who fight on without their captain gain more from his sword than from his safety.
    if (figure.chief && (figure.seat === ATTACKER || !scenario.fightOn)) return -forward - offCentre;
    if (figure.seat === ATTACKER)
      return -(figure.torch ? Math.abs(offCentre - 2) : offCentre) / 2 - crush / 2;
    const station = figure.weapon === "bow" ? posts.includes(square) : doors.includes(square);
    return forward / 2 + (station ? 2.5 : 0) - crush;
  };
}

/** Every legal way to place the next thing, each with how much a sensible player likes it. */
export function placings(table: Table, { seat, what }: Task): { order: Placing; merit: number }[] {
  const { open } = table;
  switch (what) {
    case "barricade":
      return barricadePlaces(open).map((place) => ({
        order: { type: "barricade", ...place },
        merit: barricadeMerit(table, place) * 10,
      }));
    case "figures": {
      const figure = at(unplaced(open, seat), 0);
      const merit = postMerits(table, figure);
      return figurePlaces(table, seat).map((square) => ({
        order: { type: "place", figure: figure.id, square },
        merit: merit(square),
      }));
    }
    case "cow":
      return cowPlaces(open).map((square) => ({
        order: { type: "place-cow", square },
        merit: (seat === ATTACKER ? rowOf(square) : -rowOf(square)) / 3,
      }));
  }
}

/** A sensible placing, with enough chance in it that no two games start alike. */
export function suggestPlacing(table: Table, task: Task, rng: Rng): Placing {
  const chosen = best(placings(table, task), ({ merit }) => merit + rng.fraction() * 1.5);
  if (!chosen) throw new Error(`There is nowhere to deploy the ${task.what}`);
  return chosen.order;
}
