import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { endOf, type Path, pathLength, walk } from "#shared/space/path.ts";
import { formatInches, type Point, samePoint } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import { type ChasePlay, type Gait, RUNNER, type Runner } from "../../types.ts";
import { THE_RUNNER } from "../figures.ts";
import { MOST_CORNERS, type MoveOrder } from "../orders.ts";
import { overhear, watch } from "../pursuers/senses.ts";
import { pathTo, type Stride, stretchesWhere, stridesOf } from "../pursuers/strides.ts";
import { leavesTracks } from "../pursuers/tracks.ts";
import { type Ground, groundAt, isAcross, isPassable, type Land, landOf, routeTo } from "../terrain.ts";
import { fumble } from "./fumble.ts";
import { GAIT_NAMES, gaitsOf, pointsLeft } from "./gaits.ts";

/** As much of a path as the runner can cover now. */
export interface Stretch {
  path: Path;
  strides: readonly Stride[];
  tracks: readonly Path[];
  crossed: readonly Ground[];
  /** What cut it short. */
  stop: "points" | "shore" | "edge" | null;
}

export function stretchOf(land: Land, runner: Runner, gait: Gait, wanted: Path): Stretch {
  const swimming = gait === "swim" || gait === "swimFast";
  const perch = runner.aloft === null ? undefined : at(land.areas, runner.aloft).shape;
  let { crossed } = runner.move;
  let left = pointsLeft(runner, gait, crossed);
  const path = walk(wanted, left);
  let stop: Stretch["stop"] = pathLength(wanted) > left ? "points" : null;
  const strides: Stride[] = [];
  const marked: boolean[] = [];
  for (const stride of stridesOf(path)) {
    const ground = groundAt(land, stride.at, runner.aloft);
    const slower =
      gait === "walk" && (ground === "forest" || ground === "maize") && !crossed.includes(ground);
    if (slower) left = pointsLeft(runner, gait, [...crossed, ground]);
    if (stride.gone > left || (perch && !contains(perch, stride.at))) {
      stop = stride.gone > left ? "points" : "edge";
      break;
    }
    if (slower) crossed = [...crossed, ground];
    strides.push(stride);
    marked.push(leavesTracks(runner, gait, ground));
    if ((ground === "water") !== swimming || isAcross(stride.at)) {
      stop = "shore";
      break;
    }
  }
  const last = strides.at(-1);
  const tracks = stretchesWhere(runner.at, strides, (_, index) => marked[index] === true);
  return { path: last ? pathTo(path, last) : [runner.at], strides, tracks, crossed, stop };
}

const isClear = (land: Land, path: Path): boolean =>
  path.every((to, leg) => leg === 0 || isPassable(land, at(path, leg - 1), to, [at(path, 0), endOf(path)]));

/** The legal move that goes furthest along the way to a point, by way of any others. */
export function planMove(land: Land, runner: Runner, gait: Gait, ...points: Point[]): Stretch | undefined {
  let path: Path = [runner.at];
  for (const point of points) {
    const leg = runner.aloft === null ? routeTo(land, endOf(path), point) : [endOf(path), point];
    path = [...path, ...(leg ?? []).slice(1)];
  }
  let stretch = stretchOf(land, runner, gait, path.slice(0, MOST_CORNERS));
  // Cutting a path moves its strides by a hair, which can tip the last one into slower ground.
  while (stretch.stop === "points" || stretch.stop === "edge") {
    stretch = stretchOf(land, runner, gait, stretch.path);
  }
  const legal = stretch.strides.length > 0 && (runner.aloft !== null || isClear(land, stretch.path));
  return legal ? stretch : undefined;
}

function judge(land: Land, runner: Runner, { gait, path, after }: MoveOrder): Stretch {
  const gaits = gaitsOf(land, runner);
  if (gaits.length === 0) refuse("gaits", "You cannot move any further now.");
  if (!gaits.includes(gait)) {
    const choice = gaits.map((other) => GAIT_NAMES[other].toLowerCase()).join(" or ");
    refuse("gaits", `Here and now you can only ${choice}.`);
  }
  // Refused before the swim is tested, or the refusal would tell him how the dice fall.
  if (after === "hide" && gait.startsWith("swim")) refuse("hiding", "You cannot hide at the end of a swim.");
  if (!samePoint(at(path, 0), runner.at)) refuse("gaits", "A move starts from where you stand.");
  const stretch = stretchOf(land, runner, gait, path);
  if (stretch.stop === "points") {
    refuse("gaits", `That is too far: you can go ${formatInches(pathLength(stretch.path))} that way.`);
  }
  if (stretch.stop === "edge") refuse("heights", "Climb or jump down first.");
  if (stretch.strides.length === 0) refuse("gaits", "That move goes nowhere.");
  if (runner.aloft === null && !isClear(land, stretch.path)) refuse("table", "Something is in the way.");
  return stretch;
}

export function move(play: ChasePlay, order: MoveOrder): void {
  const land = landOf(play.open);
  const runner = play.own(RUNNER);
  const { gait } = order;
  let stretch = judge(land, runner, order);
  const floundered = gait === "swimFast" && fumble(play, THE_RUNNER, {}) !== "made";
  if (floundered) stretch = stretchOf(land, play.own(RUNNER), "swim", stretch.path);
  const { path, tracks, crossed, strides, stop } = stretch;
  if (strides.length > 0) play.tell(RUNNER, { type: "went", gait, path, tracks, crossed });
  if (stop === "shore" || floundered) play.tell(RUNNER, { type: "halted", wet: gait.startsWith("swim") });
  watch(play, runner, strides);
  if (gait === "swimFast") overhear(play, strides);
}
