// The Dexterity tasks. Each is done to the nearest thing that it could be done to.
import { keysOf } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Difficulty } from "#shared/mechanics/control/tests.ts";
import { offsetOn, pointOn } from "#shared/space/piece.ts";
import { nearest, type Point, within } from "#shared/space/point.ts";
import type { Man, ManEvent, Table, Task } from "../types.ts";
import { mayStand } from "./movement.ts";
import { BASE, isOpen, roomAt, townOf } from "./town.ts";
import { WEAPONS } from "./weapons.ts";

export const TASKS: Readonly<Record<Task, { difficulty: Difficulty; words: string }>> = {
  draw: { difficulty: "simple", words: "get his gun in hand" },
  reload: { difficulty: "simple", words: "reload" },
  door: { difficulty: "simple", words: "open the door" },
  lift: { difficulty: "simple", words: "pick up the payroll" },
  vault: { difficulty: "difficult", words: "vault the fence" },
  climb: { difficulty: "difficult", words: "climb through the window" },
  unjam: { difficulty: "difficult", words: "clear the jam" },
};

export const TASK_NAMES: Task[] = keysOf(TASKS);

/** From the centre of his base. */
export const REACH = BASE + 80;

/** The fence that he could vault, and where he would land. */
export function fenceBefore(table: Table, man: Man): { piece: number; landing: Point } | undefined {
  const town = townOf(table);
  if (roomAt(town, man.at)) return undefined;
  for (const { index, piece } of town.solids) {
    if (piece.kind !== "fence") continue;
    const { x, y } = offsetOn(piece, man.at);
    if (Math.abs(x) > piece.w / 2 || Math.abs(y) > piece.h / 2 + REACH) continue;
    const landing = pointOn(piece, { x, y: -Math.sign(y) * (piece.h / 2 + REACH) });
    if (!roomAt(town, landing) && mayStand(table, man, landing)) return { piece: index, landing };
  }
  return undefined;
}

function beyondWindow(table: Table, man: Man): Point | undefined {
  const town = townOf(table);
  const inside = roomAt(town, man.at);
  const windows = (inside ? [inside] : town.rooms).flatMap((room) => room.windows);
  const [window] = nearest(man.at, windows, ({ at }) => at);
  const landing = window && within(man.at, window.at, REACH) ? window[inside ? "outer" : "inner"] : undefined;
  return landing && mayStand(table, man, landing) ? landing : undefined;
}

/** What doing a task would come to, or why he cannot try it. */
export function taskDone(table: Table, man: Man, task: Task): ManEvent | Refusal {
  const { id: who, name, gun, weapon } = man;
  const cannot = (why: string): Refusal => new Refusal("dexterity", why);
  const handsOnly = task === "draw" || task === "reload" || task === "unjam";
  if (!handsOnly && (man.stance === "ducked" || man.stance === "prone")) {
    return cannot(`${name} must get up first.`);
  }
  switch (task) {
    case "draw":
      return gun === "holstered" || gun === "dropped"
        ? { type: "gun", who, gun: "ready" }
        : cannot(`${name} has his gun in his hand already.`);
    case "unjam":
      return gun === "jammed" ? { type: "gun", who, gun: "ready" } : cannot(`${name}'s gun is not jammed.`);
    case "reload":
      if (gun !== "ready") return cannot(`${name}'s ${weapon} is ${gun}.`);
      return man.shots < WEAPONS[weapon].shots ? { type: "reloaded", who } : cannot(`${name}'s gun is full.`);
    case "door": {
      const room = townOf(table).rooms.find(
        (near) => within(man.at, near.door.at, REACH) && !isOpen(table, near),
      );
      return room
        ? { type: "door-opened", who, piece: room.index }
        : cannot(`${name} is not at a shut door.`);
    }
    case "lift": {
      const { payroll } = table.open;
      const town = townOf(table);
      const near = payroll?.carrier === null && within(man.at, payroll.at, REACH);
      return near && roomAt(town, man.at) === roomAt(town, payroll.at)
        ? { type: "lifted", who }
        : cannot(`The payroll is not lying within ${name}'s reach.`);
    }
    case "vault":
    case "climb": {
      const landing = task === "vault" ? fenceBefore(table, man)?.landing : beyondWindow(table, man);
      if (landing) return { type: "moved", who, path: [man.at, landing], gait: task };
      return cannot(`${name} is not at a ${task === "vault" ? "fence" : "window"} with room beyond it.`);
    }
  }
}
