// Whether a figure may take an action, and where that would move it.
import { at } from "#shared/engine/lists.ts";
import { attempt, type Refusal, refuse } from "#shared/engine/refusal.ts";
import { counted } from "#shared/engine/words.ts";
import { inSquares } from "#shared/space/grid.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import { formatInches, type Point } from "#shared/space/point.ts";
import { lengthOf } from "../ruleset/lookup.ts";
import { isReal, type Ruleset, type Weapon } from "../ruleset/schema.ts";
import type { Action, Figure, Table } from "../types.ts";
import { emptyWeapon, fighters, friendsOf, hasAmmunition, isFighting, paceOf, weaponsOf } from "./figures.ts";
import { groundOf, screenBetween } from "./ground.ts";
import { isEscorted, mayScore } from "./objectives.ts";
import { isNear, spaceOf } from "./space.ts";

export const lengthWords = ({ space }: Ruleset, length: number): string =>
  space.kind === "grid" ? counted(inSquares(length), "square") : formatInches(length);

export const rangeOf = (ruleset: Ruleset, { bands }: Weapon): number =>
  lengthOf(ruleset, bands.at(-1)?.upTo ?? 0);

/** The band that a shot is in, or -1. */
export function bandOf(table: Table, weapon: Weapon, from: Point, to: Point): number {
  const gap = spaceOf(table).distance(from, to);
  return weapon.bands.findIndex(({ upTo }) => gap <= lengthOf(table.scenario, upTo));
}

export const isEngaged = (table: Table, { team }: Figure, place: Point): boolean =>
  fighters(table).some((other) => other.team !== team && spaceOf(table).inContact(place, other.at));

export const aimHelps = ({ tests }: Ruleset): boolean =>
  tests.shoot.modifiers.some(({ when }) => when === "aimed");

export const lacksEscort = (table: Table, figure: Figure): boolean =>
  isEscorted(table, figure) &&
  !friendsOf(table, figure).some(
    (friend) => !isEscorted(table, friend) && isNear(table, figure.at, friend.at),
  );

function requireMobile(table: Table, figure: Figure): void {
  if (paceOf(table, figure) === 0) refuse("moving", `${figure.name} cannot move.`);
  if (lacksEscort(table, figure)) refuse("objectives", `${figure.name} moves only with an escort near.`);
}

function pathTo(table: Table, figure: Figure, to: Point): Path {
  requireMobile(table, figure);
  const path = spaceOf(table).move(table, figure, to);
  if (path.length < 2) refuse("moving", `${figure.name} can get no nearer to that spot.`);
  return path;
}

function chargeAt(table: Table, figure: Figure, place: Point, what: string): Path {
  const space = spaceOf(table);
  if (!space.inContact(figure.at, place)) requireMobile(table, figure);
  const pace = lengthWords(table.scenario, paceOf(table, figure));
  return (
    space.charge(table, figure, place) ??
    refuse("melee", `${figure.name} cannot reach ${what} in a move of ${pace}.`)
  );
}

function enemyOf({ open }: Table, figure: Figure, id: number): Figure {
  const target = open.figures[id];
  if (!target || target.team === figure.team) refuse("actions", `${target?.name ?? "That"} is no enemy.`);
  if (!isFighting(target)) refuse("actions", `${target.name} is out of the fight.`);
  return target;
}

/** Why a figure could not take a shot from some place, if it could not. */
export function shotBar(
  table: Table,
  figure: Figure,
  from: Point,
  target: Figure,
  number: number,
): string | undefined {
  const weapon = weaponsOf(table, figure)[number];
  if (!weapon?.bands.length) return `${figure.name} has no such weapon to shoot with.`;
  if (!hasAmmunition(figure, weapon, number))
    return `${figure.name}'s ${weapon.name} has no ammunition left.`;
  if (figure.empty[number]) return `${figure.name}'s ${weapon.name} must be reloaded.`;
  if (bandOf(table, weapon, from, target.at) < 0)
    return `${target.name} is out of range: the ${weapon.name} reaches ${lengthWords(table.scenario, rangeOf(table.scenario, weapon))}.`;
  const screen = screenBetween(groundOf(table), from, target.at);
  if (screen) return `${target.name} is hidden by the ${screen.kind.name}.`;
  return isEngaged(table, figure, from) ? `${figure.name} cannot shoot with an enemy in contact.` : undefined;
}

function pathOf(table: Table, figure: Figure, action: Action): Path {
  const { scenario, open } = table;
  const still = [figure.at];
  if (action.type === "wait") return still;
  if (isReal(scenario) !== (action.type === "deed"))
    refuse("actions", "That cannot be ordered at this table.");
  if (figure.stunned) refuse("harm", `${figure.name} must spend this action recovering.`);
  switch (action.type) {
    case "deed":
      return still;
    case "aim":
      if (!aimHelps(scenario)) refuse("shooting", "Aiming does nothing in these rules.");
      if (!weaponsOf(table, figure).some(({ bands }) => bands.length > 0))
        refuse("shooting", `${figure.name} has nothing to shoot with.`);
      return still;
    case "reload":
      if (emptyWeapon(table, figure) < 0) refuse("shooting", `${figure.name} has nothing to reload.`);
      return still;
    case "move":
      return pathTo(table, figure, action.to);
    case "shoot": {
      const target = enemyOf(table, figure, action.target);
      if (action.to && !scenario.moveAndShoot)
        refuse("shooting", "A figure cannot move and shoot in one action.");
      const path = action.to ? pathTo(table, figure, action.to) : still;
      const bar = shotBar(table, figure, endOf(path), target, action.weapon);
      return bar ? refuse("shooting", bar) : path;
    }
    case "fight": {
      const target = enemyOf(table, figure, action.target);
      return chargeAt(table, figure, target.at, target.name);
    }
    case "wreck": {
      const objective = scenario.objectives[action.objective];
      if (objective?.type !== "destroy") refuse("objectives", "That is not to be destroyed.");
      const prize = at(open.prizes, action.objective);
      if (prize.gone) refuse("objectives", `${objective.name} is already destroyed.`);
      if (!mayScore(scenario, objective, figure.side))
        refuse("objectives", `Only ${objective.side} may destroy ${objective.name}.`);
      return chargeAt(table, figure, prize.at, objective.name);
    }
  }
}

/** The path that an action would take, which starts where the figure stands, or why it is illegal. */
export const checkAction = (table: Table, figure: Figure, action: Action): Path | Refusal =>
  attempt(() => pathOf(table, figure, action));
