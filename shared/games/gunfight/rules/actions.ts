// Which actions a man may be given. It goes by the open table alone, so a refusal betrays nothing.
import { Refusal } from "#shared/engine/refusal.ts";
import { endOf, type Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import type { Action, Man, Table } from "../types.ts";
import { findFigure } from "./figures.ts";
import { brawlGait, isLaden, moveTowards, pathToBrawl } from "./movement.ts";
import { shotTrouble } from "./shooting.ts";
import { inCover } from "./sight.ts";
import { taskDone } from "./tasks.ts";
import { hasFooting, townOf } from "./town.ts";

/** A legal action, with the way that it takes him: just where he stands, if he does not move. */
export interface LegalAction {
  action: Action;
  path: Path;
}

export const targetOf = (action: Action): number | undefined =>
  "target" in action ? action.target : undefined;

function enemy({ open }: Table, man: Man, id: number): Man | Refusal {
  const target = findFigure(open, id);
  if (!target || target.stance === "out") return new Refusal("actions", "There is no such man in the fight.");
  if (target.seat === null)
    return new Refusal("bystanders", `That is a bystander, and no enemy of ${man.name}'s.`);
  if (target.seat === man.seat) return new Refusal("actions", `${target.name} is no enemy of ${man.name}'s.`);
  return target;
}

function shotFault(table: Table, man: Man, id: number, from: Point): Refusal | undefined {
  const target = enemy(table, man, id);
  if (target instanceof Refusal) return target;
  const trouble = shotTrouble(table, man, target, from);
  return trouble === undefined ? undefined : new Refusal("shooting", trouble);
}

function wayOf(table: Table, man: Man, action: Action): Path | Refusal {
  const { name, stance } = man;
  const still = [man.at];
  const cannot = (why: string): Refusal => new Refusal("actions", why);
  const low = stance === "ducked" || stance === "prone";
  switch (action.type) {
    case "walk":
    case "run": {
      if (low) return cannot(`${name} must get up first.`);
      if (action.type === "run" && isLaden(table, man)) {
        return new Refusal("payroll", `${name} cannot run with the payroll.`);
      }
      if (!hasFooting(townOf(table), action.to))
        return new Refusal("moving", "There is no room to stand there.");
      const path = moveTowards(table, man, action.to, action.type);
      if (!path) return new Refusal("moving", `${name} can get no nearer to there.`);
      const target = targetOf(action);
      return (target === undefined ? undefined : shotFault(table, man, target, endOf(path))) ?? path;
    }
    case "aim":
    case "fire":
      return shotFault(table, man, action.target, man.at) ?? still;
    case "brawl": {
      if (low) return cannot(`${name} must get up first.`);
      const target = enemy(table, man, action.target);
      if (target instanceof Refusal) return target;
      return (
        pathToBrawl(table, man, target) ??
        new Refusal("brawls", `${target.name} is more than a ${brawlGait(table, man)} away.`)
      );
    }
    case "task": {
      const done = taskDone(table, man, action.task);
      return done instanceof Refusal ? done : still;
    }
    case "duck":
      if (stance === "ducked") return cannot(`${name} has ducked already.`);
      return inCover(table, man.at) ? still : new Refusal("cover", `${name} has nothing to duck behind.`);
    case "prone":
      return stance === "prone" ? cannot(`${name} is prone already.`) : still;
    case "rise":
      return stance === "standing" ? cannot(`${name} is on his feet already.`) : still;
    case "hold":
      return still;
  }
}

/** A man who is down may be given any order that he could carry out if he came round. */
export function checkAction(table: Table, man: Man, action: Action): LegalAction | Refusal {
  const path = wayOf(table, man, action);
  return path instanceof Refusal ? path : { action, path };
}

/** What is left of an order written earlier: a walk outlasts its snap shot. Nothing, once it is done or hopeless. */
export function stillPossible(table: Table, man: Man, action: Action): LegalAction | undefined {
  const legal = checkAction(table, man, action);
  if (!(legal instanceof Refusal)) return legal;
  const hadShot = action.type === "walk" && action.target !== undefined;
  return hadShot ? stillPossible(table, man, { type: "walk", to: action.to }) : undefined;
}
