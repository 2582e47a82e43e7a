// Men and animals alike, as fights and throws treat them.

import { at } from "#shared/engine/lists.ts";
import { angleDifference, bearingOf } from "#shared/space/bearing.ts";
import { type Point, samePoint, within } from "#shared/space/point.ts";
import { clearLine, stepOut } from "#shared/space/route.ts";
import {
  type ChasePlay,
  type Ending,
  FATAL,
  HUNTER,
  type Man,
  type Open,
  type Pursuer,
  RUNNER,
  type Situation,
  type Species,
  type Spot,
} from "../types.ts";
import type { Harm, Name } from "./events.ts";
import { SPECIES } from "./pursuers/species.ts";
import { isUnderWay } from "./runner/gaits.ts";
import type { Item } from "./runner/items.ts";
import { ADJACENT, type Land, landOf } from "./terrain.ts";

export interface Figure {
  kind: "runner" | "pursuer" | "animal";
  id: number;
}

export const THE_RUNNER: Figure = { kind: "runner", id: 0 };
export const pursuerFigure = (id: number): Figure => ({ kind: "pursuer", id });

export interface Profile extends Spot {
  name: Name;
  species: Species | null;
  /** An animal has no back to be taken from. */
  facing: number | null;
  wounds: number;
  kit: readonly Item[];
  running: boolean;
  creeping: boolean;
  /** Exhausted and dehydrated cards held. */
  weary: number;
  stitch: boolean;
  wet: boolean;
}

export function kitOf({ weapon }: Pursuer): Item[] {
  return ["sandals", ...(weapon === "knife" ? [] : [weapon]), "knife", "shield", "cloth", "slungGourd"];
}

const FRESH = { species: null, running: false, creeping: false, weary: 0, stitch: false, wet: false };
const placed = ({ at, aloft, facing, wounds }: Man): Man => ({ at, aloft, facing, wounds });

/** Nothing, if the figure has fallen or gone. */
export function profileOf({ open, own }: Situation, { kind, id }: Figure): Profile | undefined {
  if (kind === "animal") {
    const animal = own.animals.find((other) => other.id === id);
    if (!animal) return undefined;
    const { species, wounds } = animal;
    return { ...FRESH, name: species, species, at: animal.at, aloft: null, facing: null, wounds, kit: [] };
  }
  if (kind === "pursuer") {
    const pursuer = open.pursuers[id];
    if (!pursuer || pursuer.wounds >= FATAL) return undefined;
    const gait = { running: pursuer.pace === "run", creeping: pursuer.pace === "creep" };
    return { ...FRESH, ...placed(pursuer), ...gait, name: id, kit: kitOf(pursuer) };
  }
  if (own.wounds >= FATAL) return undefined;
  return {
    ...placed(own),
    name: "runner",
    species: null,
    kit: own.pack,
    running: own.move.gait === "run" && isUnderWay(own),
    creeping: own.move.gait === "creep",
    weary: own.exhausted + own.dehydrated,
    stitch: own.stitch > 0,
    wet: own.wet > 0,
  };
}

export const profile = (play: ChasePlay, figure: Figure): Profile | undefined =>
  profileOf(play.view(RUNNER), figure);

export function isBehind(point: Point, { at, facing }: Profile): boolean {
  if (facing === null || samePoint(point, at)) return false;
  return Math.abs(angleDifference(facing, bearingOf(at, point))) > 90;
}

/** Whether two figures are near enough to fight: adjacent, and on the same level. */
export const inReach = (land: Land, a: Spot, b: Spot): boolean =>
  a.aloft === b.aloft &&
  within(a.at, b.at, ADJACENT) &&
  (a.aloft !== null || clearLine(a.at, b.at, land.walls));

/** Where something dropped at a point comes to rest, so that it can be reached on foot. */
export const restingPlace = (land: Land, point: Point): Point => stepOut(point, land.skirted) ?? point;

/** Moves a figure other than by its own gait: a step back, a climb, a leap. */
export function displace(play: ChasePlay, { kind, id }: Figure, to: Spot): void {
  const spot = { at: to.at, aloft: to.aloft };
  if (kind === "runner") play.tell(RUNNER, { type: "shifted", ...spot });
  else if (kind === "pursuer") play.emit({ type: "displaced", id, ...spot });
  else play.tell(RUNNER, { type: "prowled", id, path: [to.at] });
}

/** The winner scores the moves that were left before nightfall, and one more. */
export function scoresOf({ outcome, move }: Open, { nightfall }: { nightfall: number }): number[] {
  const score = outcome ? nightfall + 1 - move : 0;
  return outcome?.ending === "escaped" ? [score, 0] : [0, score];
}

export function conclude(play: ChasePlay, ending: Ending): void {
  const runner = play.own(RUNNER);
  play.emit({ type: "ended", ending, at: runner.at, wounds: runner.wounds, route: runner.route });
  const winner = ending === "escaped" ? RUNNER : HUNTER;
  const scores = scoresOf(play.open, play.scenario).slice(0, play.seats);
  play.finish({ winners: winner < play.seats ? [winner] : [], scores, ending });
}

const ENDING_BY: Record<Harm, Ending> = {
  pursuer: "caught",
  animal: "mauled",
  poison: "mauled",
  fumble: "collapsed",
  thorn: "collapsed",
};

export function wound(play: ChasePlay, figure: Figure, by: Harm): void {
  const victim = profile(play, figure);
  if (!victim) return;
  const { id } = figure;
  const { species } = victim;
  const falls = victim.wounds + 1 >= (species ? SPECIES[species].wounds : FATAL);
  const ground = restingPlace(landOf(play.open), victim.at);
  if (figure.kind === "runner") {
    play.tell(RUNNER, { type: "hurt", by });
    if (falls) conclude(play, ENDING_BY[by]);
  } else if (!species) {
    play.emit({ type: "wounded", id });
    if (!falls) return;
    play.emit({ type: "felled", id, at: ground });
    play.tell(RUNNER, { type: "bodyLeft", id, at: ground, kit: kitOf(at(play.open.pursuers, id)) });
  } else if (!falls) play.tell(RUNNER, { type: "animalHurt", id, species });
  else {
    play.tell(RUNNER, { type: "gone", species, ids: [id], how: "killed" });
    if (play.scenario.longChase && !SPECIES[species].venomous) {
      play.tell(RUNNER, { type: "landed", item: "carcass", at: ground, his: false });
    }
  }
}
