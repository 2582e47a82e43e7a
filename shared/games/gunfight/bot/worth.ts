// What an order is worth to a seat, roughly in points, going by its own view. Bots and lists both sort by it.
import { at, best } from "#shared/engine/lists.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { distance, INCH, type Point, samePoint, within } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import type { LegalAction } from "../rules/actions.ts";
import { obedienceOf } from "../rules/control/obedience.ts";
import { characterOf, closest, enemiesOf, isUp, posseOf } from "../rules/figures.ts";
import { isLaden, mayStand, ringsAbout } from "../rules/movement.ts";
import { homeOf, inTheStreet, saloonsOf, standingIn } from "../rules/scoring.ts";
import { SKILL, shotOdds } from "../rules/shooting.ts";
import { coverAgainst } from "../rules/sight.ts";
import { REACH } from "../rules/tasks.ts";
import { type Room, roomAt, townOf } from "../rules/town.ts";
import { WEAPONS } from "../rules/weapons.ts";
import type { GunView, Man, Table, Task } from "../types.ts";

const COVER = { none: 0, low: 0.45, high: 0.6 };
const HOLDING = 0.9;
const PER_INCH = 0.11;
const PER_INCH_LADEN = 0.8;

/** Where a man ought to be, and whom he should mind. */
export interface Situation {
  view: GunView;
  man: Man;
  goal: Point;
  arrived: boolean;
  danger: Man | undefined;
}

const shelterAt = ({ view, danger }: Pick<Situation, "view" | "danger">, spot: Point): number =>
  danger && within(spot, danger.at, danger.weapon === "rifle" ? 2400 : 1600)
    ? COVER[coverAgainst(view, spot, danger.at)]
    : 0;

/** A free place in the street, near at hand and if possible behind something. */
function postFor(view: GunView, man: Man, danger: Man | undefined): Point {
  const { prize, shelters } = townOf(view);
  const { street } = view.scenario.distances;
  const spots = [
    ...shelters.filter((spot) => within(spot, prize, street)),
    ...ringsAbout(prize, street - 40, 1),
  ];
  let [post, least] = [prize, Number.POSITIVE_INFINITY];
  for (const spot of spots) {
    const way = distance(man.at, spot);
    if (way - 800 * COVER.high >= least || !inTheStreet(view, spot) || !mayStand(view, man, spot)) continue;
    const cost = way - 800 * shelterAt({ view, danger }, spot);
    if (cost < least) [post, least] = [spot, cost];
  }
  return post;
}

/** The saloons in which no friend of his is standing. */
const freeSaloons = (view: Table, man: Man): Room[] =>
  saloonsOf(view).filter((saloon) =>
    standingIn(view, saloon).every(({ id, seat }) => id === man.id || seat !== man.seat),
  );

export const scoresAt = (view: Table, man: Man, spot: Point): boolean =>
  inTheStreet(view, spot) || freeSaloons(view, man).some(({ shape }) => contains(shape, spot));

/** A window on the street, in a saloon that is hardly out of his way, unless a friend is nearer to it. */
function saloonPostFor(view: GunView, man: Man): Point | undefined {
  const { prize } = townOf(view);
  const friends = posseOf(view.open, man.seat).filter((one) => isUp(one) && !inTheStreet(view, one.at));
  const saloon = freeSaloons(view, man).find(
    ({ door }) =>
      closest(door.at, friends)?.id === man.id && within(man.at, door.at, distance(man.at, prize)),
  );
  const spots = saloon?.windows.map(({ inner }) => inner).filter((spot) => mayStand(view, man, spot));
  return best(spots ?? [], (spot) => -distance(spot, prize));
}

export function situationOf(view: GunView, man: Man): Situation {
  const danger = closest(man.at, enemiesOf(view.open, man.seat).filter(isUp));
  const { payroll } = view.open;
  if (!payroll) {
    const arrived = scoresAt(view, man, man.at);
    const goal = arrived ? man.at : (saloonPostFor(view, man) ?? postFor(view, man, danger));
    return { view, man, danger, arrived, goal };
  }
  if (isLaden(view, man)) return { view, man, danger, arrived: false, goal: homeOf(view, man.seat) };
  const arrived = within(man.at, payroll.at, payroll.carrier === null ? REACH : 400);
  return { view, man, danger, arrived, goal: payroll.at };
}

function bountyOn(view: GunView, target: Man): number {
  if (isLaden(view, target)) return 8;
  if (!isUp(target)) return 0.7;
  return view.open.payroll === null && scoresAt(view, target, target.at) ? 4.5 : 3;
}

function shotWorth({ view, man }: Situation, id: number, from: Point, snap: boolean): number {
  const target = at(view.open.men, id);
  return shotOdds(view, view.own, man, target, snap, from).wounds * bountyOn(view, target);
}

function moveWorth(situation: Situation, { action, path }: LegalAction): number {
  const { view, man, goal, arrived } = situation;
  const end = endOf(path);
  const onCourse = "to" in action && samePoint(action.to, goal);
  const gained = onCourse ? pathLength(path) : distance(man.at, goal) - distance(end, goal);
  const { payroll } = view.open;
  const there = payroll
    ? payroll.carrier === null && within(end, payroll.at, REACH)
    : scoresAt(view, man, end);
  const progress = arrived && there ? 0 : (gained / INCH) * (isLaden(view, man) ? PER_INCH_LADEN : PER_INCH);
  const holding = HOLDING * (Number(there) - Number(arrived));
  return progress + holding + shelterAt(situation, end) - shelterAt(situation, man.at) - 0.02;
}

function taskWorth({ view, man, arrived }: Situation, task: Task): number {
  const shutIn = roomAt(townOf(view), man.at) !== undefined;
  switch (task) {
    case "lift":
      return 5;
    case "draw":
    case "unjam":
      return 1.4;
    case "reload":
      return man.shots === 0 ? 1.2 : 0.3 * (1 - man.shots / WEAPONS[man.weapon].shots);
    case "door":
      return shutIn ? 1 : 0.02;
    case "climb":
      return shutIn ? 0.3 : 0;
    case "vault":
      return arrived ? 0 : 0.1;
  }
}

function ifObeyed(situation: Situation, legal: LegalAction): number {
  const { view, man, arrived } = situation;
  const { action } = legal;
  switch (action.type) {
    case "fire":
      return shotWorth(situation, action.target, man.at, false);
    case "aim": {
      if (man.aim === action.target) return 0;
      const aiming = { ...situation, man: { ...man, aim: action.target } };
      return 0.55 * shotWorth(aiming, action.target, man.at, false);
    }
    case "walk": {
      const shot =
        action.target === undefined ? 0 : shotWorth(situation, action.target, endOf(legal.path), true);
      return moveWorth(situation, legal) + shot;
    }
    case "run":
      return moveWorth(situation, legal) + 0.01;
    case "brawl": {
      const target = at(view.open.men, action.target);
      const edge = (SKILL[characterOf(view.own, man).grade] - SKILL.average) / 100;
      const odds = 0.5 + edge + (target.stance === "standing" ? 0 : 0.2);
      // A blow never kills, so it is wasted on a man who is down.
      return isUp(target)
        ? moveWorth(situation, legal) + odds * bountyOn(view, target) - (1 - odds) * 3.5
        : -1;
    }
    case "task":
      return taskWorth(situation, action.task);
    case "rise":
      return man.stance === "prone" && !arrived ? 0.8 : 1.2;
    case "duck":
      return !arrived && man.shots === 0 ? 0.2 : -0.3;
    case "prone":
      return -0.4;
    case "hold":
      return 0;
  }
}

/** An order to a man who is down gets him up too, whether or not he then obeys it. */
export function worthOf(situation: Situation, legal: LegalAction): number {
  const { view, man } = situation;
  const worth = obedienceOf(view, view.own, man, legal).chance * ifObeyed(situation, legal);
  if (isUp(man) || legal.action.type === "rise") return worth;
  return worth + worthOf(situation, { action: { type: "rise" }, path: [man.at] });
}
