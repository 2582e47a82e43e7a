import { INCH, within } from "#shared/space/point.ts";
import type { Gait, Runner } from "../../types.ts";
import { type Ground, groundAt, type Land } from "../terrain.ts";
import { burdensOf } from "./items.ts";

/** Inches, and whether the move die is added. */
type Speed = readonly [inches: number, die: boolean];

const RUN: Record<Runner["shod"], Speed> = { bare: [6, true], sandals: [8, true], riggedSandals: [9, true] };
const WALK: Speed = [4, true];
const SLOW_WALK: Partial<Record<Ground, Speed>> = { forest: [3, false], maize: [0, true] };
const OTHERS = { creep: [2, false], swim: [5, false], swimFast: [6, true] } as const;

/** What a failed fumble test takes from the next move. */
export const STUMBLE = 3 * INCH;

export const GAIT_NAMES: Record<Gait, string> = {
  run: "Run",
  walk: "Walk",
  creep: "Creep",
  swim: "Swim",
  swimFast: "Swim fast",
};

function speedsOf(runner: Runner, gait: Gait, crossed: readonly Ground[]): Speed[] {
  if (gait === "run") return [RUN[runner.shod]];
  return gait === "walk" ? [WALK, ...crossed.map((ground) => SLOW_WALK[ground] ?? WALK)] : [OTHERS[gait]];
}

/** The points that a whole move at a gait is worth, over some ground. */
function allowanceOf(runner: Runner, gait: Gait, crossed: readonly Ground[] = []): number {
  const [die] = runner.move.dice;
  const inches = Math.min(...speedsOf(runner, gait, crossed).map(([base, adds]) => base + (adds ? die : 0)));
  const points = (inches - runner.wounds - burdensOf(runner.pack)) * INCH;
  return Math.max(0, (runner.stitch > 0 ? points / 2 : points) + runner.move.extra);
}

/** What is left of this move. A man who has not yet moved has the allowance of a run. */
export function pointsLeft(
  runner: Runner,
  gait: Gait = runner.move.gait ?? "run",
  crossed: readonly Ground[] = runner.move.crossed,
): number {
  return runner.move.halted ? 0 : Math.max(0, allowanceOf(runner, gait, crossed) - runner.move.spent);
}

/** A shorter step than this leaves him standing, for all that depends on whether he is on the move. */
const UNDER_WAY = 2 * INCH;

export const isUnderWay = ({ at, move: { from } }: Runner): boolean =>
  from !== null && !within(from, at, UNDER_WAY - 1);

/** The gaits open to him: those of the land or of the water, and only one in a move. */
export function gaitsOf(land: Land, runner: Runner): Gait[] {
  if (runner.move.halted || (runner.aloft !== null && land.areas[runner.aloft]?.kind === "tree")) return [];
  const swimming = groundAt(land, runner.at, runner.aloft) === "water";
  const gaits: Gait[] = swimming ? ["swimFast", "swim"] : ["run", "walk", "creep"];
  return gaits.filter((gait) => (runner.move.gait ?? gait) === gait);
}
