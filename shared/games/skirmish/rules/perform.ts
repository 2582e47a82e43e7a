// Carrying out actions. With written orders there are many at once: all the tests, then the moves, the fire and the melees.
import { at } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { resolveTogether, type Stage } from "#shared/mechanics/activation/written/sheet.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { contains, crosses } from "#shared/space/shape.ts";
import type { Action, Figure, Play, Table } from "../types.ts";
import { checkAction, shotBar } from "./actions.ts";
import { fight, shoot, wreck } from "./combat.ts";
import { obey } from "./control.ts";
import { emptyWeapon, figureOf, isFighting } from "./figures.ts";
import { groundOf, type Patch } from "./ground.ts";
import { type Hit, takeHit } from "./harm.ts";
import { testMorale, WAIT } from "./morale.ts";
import { arrive } from "./objectives.ts";
import { spaceOf } from "./space.ts";
import { fireTriggers } from "./triggers.ts";

interface Doing {
  who: number;
  /** Nothing, once it has lost its action. */
  action: Action | undefined;
}

export const hazardOn = (table: Table, path: Path): Patch | undefined =>
  path.length < 2
    ? undefined
    : groundOf(table).having.harms.find(
        ({ shape }) =>
          contains(shape, endOf(path)) ||
          path.some((to, leg) => leg > 0 && crosses(shape, at(path, leg - 1), to)),
      );

/** An order that has become illegal since it was written comes to waiting. */
function legalOr(table: Table, figure: Figure, action: Action): [Action, Path] {
  const path = checkAction(table, figure, action);
  return path instanceof Refusal ? [WAIT, [figure.at]] : [action, path];
}

function settle(play: Play, figure: Figure, given: Action): Action | undefined {
  if (figure.stunned) {
    play.emit({ type: "recovered", who: figure.id });
    return undefined;
  }
  const instead = testMorale(play, figure);
  const [action, path] = legalOr(play, figure, instead ?? given);
  if (instead) return action;
  const done = obey(play, figureOf(play, figure.id), action, path);
  if (done === action && path.length < 2 && figure.stance === "moved" && "target" in action)
    play.emit({ type: "waited", who: figure.id });
  return done;
}

function goalOf({ open }: Table, action: Action): Point | undefined {
  if (action.type === "fight") return open.figures[action.target]?.at;
  if (action.type === "wreck") return open.prizes[action.objective]?.at;
  return "to" in action ? action.to : undefined;
}

export function advance(play: Play, figure: Figure, action: Action): void {
  const [space, goal, who] = [spaceOf(play), goalOf(play, action), figure.id];
  // A charge whose target has slipped out of reach still follows it.
  const path =
    goal &&
    (("to" in action ? undefined : space.charge(play, figure, goal)) ?? space.move(play, figure, goal));
  if (path && path.length > 1) {
    play.emit({ type: "moved", who, path });
    const hazard = hazardOn(play, path);
    if (hazard) {
      play.emit({ type: "harmed", who, kind: hazard.kind.name });
      takeHit(play, { target: who });
    }
    const moved = figureOf(play, who);
    if (isFighting(moved)) fireTriggers(play, { type: "enters", figure: moved, from: figure.at });
  } else if (action.type === "aim") play.emit({ type: "aimed", who });
  else if (action.type === "reload") play.emit({ type: "reloaded", who, weapon: emptyWeapon(play, figure) });
  else if (action.type === "wait" || action.type === "move") play.emit({ type: "waited", who });
  const after = figureOf(play, who);
  if (isFighting(after)) arrive(play, after);
}

function fire(play: Play, figure: Figure, action: Action): Hit[] {
  if (action.type !== "shoot") return [];
  const target = figureOf(play, action.target);
  const lost = !isFighting(target) || shotBar(play, figure, figure.at, target, action.weapon);
  return lost ? [] : shoot(play, figure, target, action.weapon);
}

function strike(play: Play, figure: Figure, action: Action): Hit[] {
  const goal = "to" in action ? undefined : goalOf(play, action);
  if (!goal || !spaceOf(play).inContact(figure.at, goal)) return [];
  if (action.type === "wreck") wreck(play, figure, action.objective);
  const rival = action.type === "fight" && figureOf(play, action.target);
  return rival && isFighting(rival) ? fight(play, figure, rival) : [];
}

export function perform(play: Play, orders: readonly { who: number; action: Action }[]): void {
  const stage =
    (act: (figure: Figure, action: Action, doing: Doing) => Hit[]): Stage<Doing> =>
    (doing) => {
      const figure = figureOf(play, doing.who);
      const hits = doing.action && isFighting(figure) ? act(figure, doing.action, doing) : [];
      return () => {
        for (const hit of hits) takeHit(play, hit);
      };
    };
  resolveTogether<Doing>(
    orders.map(({ who, action }) => ({ who, action })),
    [
      stage((figure, action, doing) => {
        doing.action = settle(play, figure, action);
        return [];
      }),
      stage((figure, action) => {
        advance(play, figure, action);
        return [];
      }),
      stage((figure, action) => fire(play, figure, action)),
      stage((figure, action) => strike(play, figure, action)),
    ],
  );
}
