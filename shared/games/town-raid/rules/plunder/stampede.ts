import { at } from "#shared/engine/lists.ts";
import {
  type Direction,
  directionTo,
  measure,
  neighbour,
  onGrid,
  rowOf,
  type Square,
  turned,
} from "#shared/space/grid.ts";
import { passage } from "#shared/space/grid-terrain.ts";
import type { Cow, Field, Leg, Open } from "../../types.ts";
import { groundOf } from "../ground.ts";
import { grazing } from "../zones.ts";

const COWS_A_SQUARE = 2;
const RUN = 2;
/** A blocked cow tries 45 degrees to its right, then to its left. */
const SWERVES = [0, 1, -1];

/** What becomes of a cow that steps on to a square. */
export function fateAt(field: Field, square: Square): Cow["fate"] {
  if (onGrid(field, square)) return "grazing";
  return rowOf(square) > field.rows ? "taken" : "saved";
}

/** A cow on the move or newly dead, which startles those around it. */
interface Fright {
  square: Square;
  direction: Direction;
}

/**
 * Every step that the cattle take when one cow runs two squares, or is killed. `direction` is where it runs,
 * or the way the blow came. No cards are drawn, so a preview is exact.
 */
export function stampede(open: Open, first: number, direction: Direction, cause: "runs" | "killed"): Leg[] {
  const { grid } = groundOf(open.field);
  const herd = new Map(grazing(open).map((cow) => [cow.id, cow.at]));
  const startled = new Set([first]);
  const legs: Leg[] = [];
  let wave = 0;

  function step(cow: number, wanted: Direction): Fright | undefined {
    const from = herd.get(cow);
    if (from === undefined) return undefined;
    for (const swerve of SWERVES) {
      const way = turned(wanted, swerve);
      const to = neighbour(from, way);
      if (passage(grid, from, way) !== "open") continue;
      if ([...herd.values()].filter((square) => square === to).length >= COWS_A_SQUARE) continue;
      legs.push({ cow, to, wave });
      herd.set(cow, to);
      if (onGrid(grid, to)) return { square: to, direction: way };
      herd.delete(cow);
      break;
    }
    return undefined;
  }

  /** Breadth first, and within a wave by row and then column. Each cow is startled once at most. */
  function spread(source: Fright): void {
    for (let frights = [source]; frights.length > 0; wave++) {
      const bolting = [...herd].flatMap(([cow, square]) => {
        const near = startled.has(cow)
          ? undefined
          : frights.find((fright) => measure(fright.square, square) <= 1);
        return near ? [{ cow, square, away: directionTo(near.square, square) ?? near.direction }] : [];
      });
      if (bolting.length === 0) return;
      for (const { cow } of bolting) startled.add(cow);
      frights = bolting.sort((a, b) => a.square - b.square).flatMap(({ cow, away }) => step(cow, away) ?? []);
    }
  }

  if (cause === "killed") {
    herd.delete(first);
    spread({ square: at(open.cows, first).at, direction });
    return legs;
  }
  for (let count = 0; count < RUN; count++) {
    const fright = step(first, direction);
    if (!fright) break;
    wave++;
    spread(fright);
  }
  return legs;
}
