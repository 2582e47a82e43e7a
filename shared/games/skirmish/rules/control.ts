// The control tests on a board: what an action demands of a figure, and what each lapse comes to.
import { at } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { type Memory, noticing, shotAt } from "#shared/mechanics/control/memory.ts";
import { HOUSE_LIMITS } from "#shared/mechanics/control/nerves.ts";
import { type Demands, testPhase } from "#shared/mechanics/control/phase.ts";
import { guideRatings, type Ratings } from "#shared/mechanics/control/ratings.ts";
import { type Failure, type Subject, testShock } from "#shared/mechanics/control/tests.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import { squaredDistance } from "#shared/space/point.ts";
import type { Profile } from "../ruleset/schema.ts";
import type { Action, Figure, Play, Table } from "../types.ts";
import { shotBar } from "./actions.ts";
import { withCount } from "./evolve.ts";
import { closest, enemiesOf, figureOf, profileOf, weaponsOf } from "./figures.ts";
import { groundOf, screenBetween } from "./ground.ts";
import { retreatOf, WAIT } from "./morale.ts";
import { isNear, spaceOf } from "./space.ts";
import { standsInCover } from "./tests.ts";

export const ratingsOf = ({ grade, bravery }: Pick<Profile, "grade" | "bravery">): Ratings => ({
  ...guideRatings(grade, "steady"),
  bravery,
});

export const subjectOf = (play: Play, { id, seat }: Figure, ratings: Ratings): Subject => ({
  dice: play,
  unit: id,
  seat,
  ratings,
  tables: play.scenario.nerve,
});

export function remember(play: Play, who: number, change: Partial<Memory>): void {
  const before = figureOf(play, who).memory;
  const memory = { ...before, ...change };
  if (!same(memory, before)) play.emit({ type: "noted", who, change: { memory } });
}

export function comeUnderFire(play: Play, who: number, shooter: Figure): void {
  if (!play.scenario.nerve.control) return;
  for (const change of shotAt(figureOf(play, who).memory, { id: shooter.id, enemy: true }, true))
    remember(play, who, change);
}

/** A wounded figure that fails its Shock test loses its next action. */
export function shock(play: Play, figure: Figure): void {
  if (!play.scenario.nerve.control) return;
  const subject = subjectOf(play, figure, ratingsOf(profileOf(play, figure)));
  const failure = testShock(subject, figure.wounds.length > 1 ? "serious" : "light", "fall");
  if (!failure) return;
  play.emit({ type: "lapsed", who: figure.id, failure });
  play.emit({ type: "noted", who: figure.id, change: { stunned: true } });
}

/** A shot that a figure could take at once, at the nearest enemy that it can. */
function anyShot(table: Table, figure: Figure, spared?: number): Action {
  for (const target of closest(figure.at, enemiesOf(table, figure), 4)) {
    const weapon = weaponsOf(table, figure).findIndex(
      (_, number) => !shotBar(table, figure, figure.at, target, number),
    );
    if (weapon >= 0 && target.id !== spared) return { type: "shoot", target: target.id, weapon };
  }
  return WAIT;
}

function lapseInto(
  play: Play,
  figure: Figure,
  meant: Action,
  { lapse, disaster }: Failure,
): Action | undefined {
  const target = meant.type === "shoot" ? meant.target : undefined;
  if (disaster) {
    const jammed = disaster === "jam" && meant.type === "shoot";
    const change = jammed ? { empty: withCount(figure.empty, meant.weapon, 1) } : { stunned: true };
    play.emit({ type: "noted", who: figure.id, change });
    return undefined;
  }
  switch (lapse) {
    case "duck":
    case "drop-prone":
      play.emit({ type: "ducked", who: figure.id });
      return undefined;
    case "flee":
      return retreatOf(play, figure);
    case "seek-cover": {
      const covers = groundOf(play).having.covers.map(({ piece }) => ({ at: piece }));
      const [cover] = closest(figure.at, covers, 1);
      return cover ? { type: "move", to: spaceOf(play).snap(play, cover.at) } : retreatOf(play, figure);
    }
    case "keep-aiming":
      return { type: "aim" };
    case "snap":
    case "blaze":
    case "wrong-target":
      // A hasty shot loses any aim, and is as bad as one on the move.
      play.emit({ type: "moved", who: figure.id, path: [figure.at] });
      if (lapse === "snap" && meant.type === "shoot")
        return { type: "shoot", target: meant.target, weapon: meant.weapon };
      return anyShot(play, figure, lapse === "wrong-target" ? target : undefined);
    default:
      return undefined;
  }
}

/** What a figure does when given a legal action: that, another, or nothing at all. */
export function obey(play: Play, figure: Figure, action: Action, path: Path): Action | undefined {
  if (!play.scenario.nerve.control) return action;
  const seen = closest(figure.at, enemiesOf(play, figure), 1).filter(
    (enemy) => !screenBetween(groundOf(play), figure.at, enemy.at),
  );
  // Only an enemy that turns up close by is a surprise.
  const close = seen.filter((enemy) => isNear(play, figure.at, enemy.at));
  const known = {
    ...figure.memory,
    seen: [
      ...new Set([
        ...figure.memory.seen,
        ...seen.filter((enemy) => !close.includes(enemy)).map(({ id }) => id),
      ]),
    ],
  };
  const memory = {
    ...known,
    ...noticing(
      known,
      close.map(({ id }) => ({ id, enemy: true, close: true, inSight: () => true })),
    ),
  };
  const demands: Demands = {
    advances: seen.some(
      (enemy) => squaredDistance(endOf(path), enemy.at) < squaredDistance(at(path, 0), enemy.at),
    ),
    target: action.type === "shoot" ? action.target : null,
    task: action.type === "reload" ? { name: "reload", difficulty: "simple" } : undefined,
  };
  const subject = subjectOf(play, figure, ratingsOf(profileOf(play, figure)));
  const { change, failure } = testPhase(subject, memory, demands, standsInCover(play, figure), HOUSE_LIMITS);
  remember(play, figure.id, { ...memory, ...change });
  if (!failure) return action;
  play.emit({ type: "lapsed", who: figure.id, failure });
  return lapseInto(play, figure, action, failure);
}
