// A spread of legal actions for a figure, each with a rough worth in enemies felled.
import { at, best } from "#shared/engine/lists.ts";
import { risingCost } from "#shared/mechanics/activation/points/deck.ts";
import type { UnitOrder } from "#shared/mechanics/activation/types.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import { distance, type Point, within } from "#shared/space/point.ts";
import { aimHelps, lacksEscort, shotBar } from "../rules/actions.ts";
import { shotOf } from "../rules/combat.ts";
import {
  closest,
  emptyWeapon,
  enemiesOf,
  fighters,
  loadOf,
  meleeWeaponOf,
  paceOf,
  weaponsOf,
} from "../rules/figures.ts";
import { groundOf, isIn, isInZone } from "../rules/ground.ts";
import { WAIT } from "../rules/morale.ts";
import { mayScore } from "../rules/objectives.ts";
import { hazardOn } from "../rules/perform.ts";
import { spaceOf } from "../rules/space.ts";
import { isReal } from "../ruleset/schema.ts";
import type { Action, Figure, Table, View } from "../types.ts";
import { type Goal, goalOf, weightsOf } from "./goals.ts";
import { chancesOf, worthOfHit } from "./odds.ts";

export interface Option {
  who: number;
  action: Action;
  worth: number;
}

/** What a full move towards the chief objective is worth. */
const PROGRESS = 0.55;
const COVER = 0.07;
/** How many enemies and how many figures are weighed, so that a large game costs no more a figure than a small one. */
const TARGETS = 3;
const CANDIDATES = 4;

const DEEDS = ["other", "fire", "advance", "simple", "difficult"] as const;

/** A figure as it would stand for a test, after taking a path. */
const after = (figure: Figure, path: Path): Figure =>
  path.length > 1
    ? { ...figure, at: endOf(path), stance: "moved" }
    : figure.stance === "moved"
      ? { ...figure, stance: "still" }
      : figure;

function worthOfPlace(
  table: Table,
  figure: Figure,
  goal: Goal | undefined,
  path: Path,
  direct: boolean,
): number {
  const end = endOf(path);
  const safety = (isIn(groundOf(table).having.covers, end) ? COVER : 0) - (hazardOn(table, path) ? 0.6 : 0);
  if (!goal || path.length < 2) return safety;
  if (goal.holding)
    return safety - (isInZone(table.scenario, goal.holding, end) ? 0.02 : goal.pull * PROGRESS);
  const gap = distance(figure.at, goal.at);
  const gained = direct
    ? Math.max(pathLength(path) * 0.8, gap - distance(end, goal.at))
    : gap - distance(end, goal.at);
  return safety + (goal.pull * PROGRESS * gained) / Math.max(paceOf(table, figure), 1);
}

function shotsFrom(
  table: Table,
  figure: Figure,
  path: Path,
  enemies: readonly Figure[],
  to?: Point,
): Option[] {
  const shooter = after(figure, path);
  return enemies.flatMap((target) =>
    weaponsOf(table, figure).flatMap((weapon, number): Option[] => {
      if (weapon.bands.length === 0 || shotBar(table, figure, shooter.at, target, number)) return [];
      const hits = chancesOf(table, shotOf(table, shooter, target, number)).win * weapon.shots;
      const worth =
        Math.min(hits, 1.5) * worthOfHit(table, shooter, target, weapon) - (weapon.reload > 0 ? 0.08 : 0);
      return [
        {
          who: figure.id,
          action: { type: "shoot", target: target.id, weapon: number, ...(to && { to }) },
          worth,
        },
      ];
    }),
  );
}

function worthOfFight(table: Table, figure: Figure, rival: Figure): number {
  const { win, lose } = chancesOf(table, { test: "fight", figure, rival });
  const back =
    table.scenario.tests.fight.pass === "opposed"
      ? lose
      : chancesOf(table, { test: "fight", figure: rival, rival: figure }).win;
  const hit = (by: Figure, on: Figure): number => worthOfHit(table, by, on, meleeWeaponOf(table, by));
  return win * hit(figure, rival) - 0.6 * back * hit(rival, figure) + 0.05;
}

/** `wide` adds moves that lead nowhere in particular, for the lists that people and the search choose from. */
function optionsFor(table: Table, figure: Figure, wide: boolean): Option[] {
  const { scenario, open } = table;
  const who = figure.id;
  if (isReal(scenario))
    return DEEDS.map((deed) => ({ who, action: { type: "deed", deed, inCover: false }, worth: 0 }));
  if (figure.stunned) return [{ who, action: WAIT, worth: 0.2 }];
  const [space, goal, pace] = [spaceOf(table), goalOf(table, figure), paceOf(table, figure)];
  const enemies = closest(figure.at, enemiesOf(table, figure), TARGETS);
  const mobile = pace > 0 && !lacksEscort(table, figure);
  const options: Option[] = [];
  const add = (action: Action, worth: number, path: Path, direct = false): void => {
    options.push({ who, action, worth: worth + worthOfPlace(table, figure, goal, path, direct) });
  };
  const reaching = (point: Point): Path | undefined =>
    mobile || space.inContact(figure.at, point) ? space.charge(table, figure, point) : undefined;

  const still = [figure.at];
  add(WAIT, 0, still);
  if (emptyWeapon(table, figure) >= 0) add({ type: "reload" }, 0.26, still);
  else if (
    aimHelps(scenario) &&
    figure.stance !== "aiming" &&
    weaponsOf(table, figure).some(({ bands }) => bands.length > 0)
  )
    add({ type: "aim" }, 0.04, still);
  for (const { action, worth } of shotsFrom(table, figure, still, enemies)) add(action, worth, still);
  for (const rival of enemies.slice(0, 2)) {
    const path = reaching(rival.at);
    if (path) add({ type: "fight", target: rival.id }, worthOfFight(table, after(figure, path), rival), path);
  }
  scenario.objectives.forEach((objective, number) => {
    const prize = at(open.prizes, number);
    const path =
      objective.type === "destroy" &&
      !prize.gone &&
      mayScore(scenario, objective, figure.side) &&
      reaching(prize.at);
    if (path) add({ type: "wreck", objective: number }, 0.2 + at(weightsOf(scenario), number) * 0.7, path);
  });
  if (!mobile) return options;

  const covers = groundOf(table).having.covers.flatMap(({ piece }) =>
    within(figure.at, piece, pace) ? { at: piece } : [],
  );
  const spots = [
    ...(goal && !goal.holding ? [goal.at] : []),
    ...closest(goal?.at ?? figure.at, covers, 1).map((cover) => cover.at),
    ...(wide ? [0, 90, 180, 270].map((bearing) => along(figure.at, bearing, pace)) : []),
  ];
  for (const spot of spots) {
    const to = space.snap(table, spot);
    const path = space.move(table, figure, to);
    if (path.length < 2) continue;
    add({ type: "move", to }, 0, path, spot === goal?.at);
    const shot =
      scenario.moveAndShoot && best(shotsFrom(table, figure, path, enemies, to), ({ worth }) => worth);
    if (shot) add(shot.action, shot.worth, path, spot === goal?.at);
  }
  return options;
}

export const bestAction = (table: Table, figure: Figure): Option =>
  best(optionsFor(table, figure, false), ({ worth }) => worth) ?? { who: figure.id, action: WAIT, worth: 0 };

const orderOf = ({ who, action }: Option): UnitOrder<Action> => ({ who, action });

export const rankedOptions = (table: Table, figures: readonly Figure[]): Option[] =>
  figures.flatMap((figure) => optionsFor(table, figure, true)).sort((a, b) => b.worth - a.worth);

export const rankedOrders = (view: View, figures: readonly Figure[]): UnitOrder<Action>[] =>
  rankedOptions(view, figures).map(orderOf);

/** Where only some figures will act: whoever carries something, and a few others that differ from one order to the next. */
function candidates(view: View, figures: readonly Figure[]): readonly Figure[] {
  const { activation } = view.scenario;
  if (activation === "sides" || activation === "figures") return figures.slice(0, 1);
  if (figures.length <= CANDIDATES) return figures;
  const { go, rolled } = view.flow;
  const first = (go.number + rolled.length + (view.open.turns?.used.length ?? 0)) * CANDIDATES;
  return figures.filter(
    (figure, nth) => (nth + first) % figures.length < CANDIDATES || loadOf(view, figure) >= 0,
  );
}

export function bestOrder(view: View, figures: readonly Figure[]): UnitOrder<Action> | undefined {
  const used = view.open.turns?.used ?? [];
  const options = candidates(view, figures).map((figure) => bestAction(view, figure));
  const found = best(options, ({ who, worth }) => worth / (risingCost(used, who) ?? 1));
  return found && orderOf(found);
}

/** Whether a figure of this seat could attack at once. */
export function hasAShot(view: View): boolean {
  const mine = fighters(view).filter(({ seat }) => seat === view.seat);
  return (
    isReal(view.scenario) ||
    candidates(view, mine).some((figure) => "target" in bestAction(view, figure).action)
  );
}
