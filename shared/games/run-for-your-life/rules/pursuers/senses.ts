// The only bridge from the runner's secret to public state: what the pursuers see, hear and find.
import type { Modifier } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import type { Test, Tested } from "#shared/engine/steps.ts";
import { modifiers } from "#shared/skirmish/modifiers.ts";
import { type Point, within } from "#shared/space/point.ts";
import { type ChasePlay, type Jinx, RUNNER, type Runner } from "../../types.ts";
import { hunting, inSight, onFoot, seersOf } from "../sight.ts";
import { groundAt, type Land, landOf } from "../terrain.ts";
import { type Stride, stretchesWhere } from "./strides.ts";

const EARSHOT = 400;
/** How near a pursuer must be to find a hidden man, or tracks and bodies when he stops to search. */
export const SEARCH_RANGE = 200;
const DISCOVERED_ON = 8;

/** Brings what the pursuers see up to date. It says nothing unless that has changed. */
export function look(play: ChasePlay): void {
  const { open } = play;
  const land = landOf(open);
  const runner = play.own(RUNNER);
  const seers = runner.hidden ? [] : seersOf(land, open, runner).map(({ id }) => id);
  const { aloft, facing, wounds } = runner;
  const quarry = seers.length > 0 ? { at: runner.at, aloft, facing, wounds } : null;
  const before = open.pursuers.filter(({ sees }) => sees).map(({ id }) => id);
  if (!same(seers, before) || !same(quarry, open.quarry)) play.emit({ type: "sighted", seers, quarry });

  const seen = runner.animals
    .filter((animal) => seersOf(land, open, onFoot(animal.at)).length > 0)
    .map((animal) => ({ species: animal.species, at: animal.at }));
  if (!same(seen, open.beasts)) play.emit({ type: "beasts", seen });
}

/** Shows the pursuers those parts of the runner's move that were in their sight, and no more. */
export function watch(play: ChasePlay, before: Runner, strides: readonly Stride[]): void {
  const land = landOf(play.open);
  const points = [before.at, ...strides.map((stride) => stride.at)];
  const visible = points.map(() => false);
  const marks = hunting(play.open).flatMap((pursuer) => {
    let last: Point | undefined;
    points.forEach((point, index) => {
      if (!inSight(land, pursuer, { at: point, aloft: before.aloft })) return;
      visible[index] = true;
      last = point;
    });
    return last ? [{ id: pursuer.id, at: last }] : [];
  });
  if (marks.length === 0) return;
  const paths = stretchesWhere(
    before.at,
    strides,
    (_, index) => at(visible, index) && at(visible, index + 1),
  );
  play.emit({ type: "glimpsed", paths, marks });
}

/** A fast swimmer is heard by those near him who cannot see him. */
export function overhear(play: ChasePlay, strides: readonly Stride[]): void {
  const land = landOf(play.open);
  for (const pursuer of hunting(play.open)) {
    const heard = strides.findLast((stride) => within(pursuer.at, stride.at, EARSHOT));
    if (heard && !inSight(land, pursuer, play.own(RUNNER))) {
      play.emit({ type: "alerted", ids: [pursuer.id], at: heard.at, by: "splash" });
    }
  }
}

/** A pursuer's test, which he must pass twice if the runner has played a card against it. */
export function jinxable(play: ChasePlay, id: number, jinx: Jinx, test: Test): Tested {
  const first = play.test(test);
  if (!first.passed || !play.own(RUNNER).jinxes.includes(jinx)) return first;
  play.tell(RUNNER, { type: "jinxed", id, jinx });
  return play.test(test);
}

function concealmentModifiers(land: Land, runner: Runner, searching: boolean): Modifier[] {
  const ground = groundAt(land, runner.at);
  return modifiers(
    ["In forest", 2, ground === "forest"],
    ["At the waterside", 3, ground === "bank"],
    ["Wounds", -runner.wounds],
    ["Stopped to search", -3, searching],
  );
}

export const lurksNear = (runner: Runner, from: Point): boolean =>
  runner.hidden && within(from, runner.at, SEARCH_RANGE);

/** The concealment test. It is rolled in secret, since even a failed one would say that he is near. */
export function uncovers(play: ChasePlay, id: number, searching: boolean): boolean {
  return jinxable(play, id, "search", {
    check: "discover",
    subject: id,
    dice: 2,
    needs: { atMost: DISCOVERED_ON },
    modifiers: concealmentModifiers(landOf(play.open), play.own(RUNNER), searching),
    secretTo: RUNNER,
  }).passed;
}

export function discover(play: ChasePlay, id: number): void {
  play.tell(RUNNER, { type: "exposed" });
  play.emit({ type: "discovered", id, at: play.own(RUNNER).at });
  look(play);
}

/** A body that he has not seen before, in sight from any of these points, alerts a pursuer. */
export function noticeBodies(play: ChasePlay, id: number, from: readonly Point[]): void {
  const land = landOf(play.open);
  const { mourned, aloft } = at(play.open.pursuers, id);
  for (const body of play.own(RUNNER).bodies) {
    if (body.concealed || mourned.includes(body.id)) continue;
    if (from.some((point) => inSight(land, { at: point, aloft }, onFoot(body.at)))) {
      play.emit({ type: "mourned", id, body: body.id });
    }
  }
}
