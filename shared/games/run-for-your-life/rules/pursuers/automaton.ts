// The pursuers' minds. Everything here is handed public state and dice, so it cannot know where he is.

import { at } from "#shared/engine/lists.ts";
import type { Roll } from "#shared/engine/steps.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { along } from "#shared/space/bearing.ts";
import { distance, INCH, onTable, type Point } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import type { Open, Pace, Pursuer, Reason } from "../../types.ts";
import type { Aim } from "../orders.ts";
import { hunting, inSight } from "../sight.ts";
import { type Land, landOf } from "../terrain.ts";

export interface Plan {
  pace: Pace;
  aim: Aim;
  reason: Reason;
}

/** Gives the face alone. The modifiers are handed to it for the log. */
type Die = (roll: Roll) => number;

/** The decision table, for totals of 1 or less up to 6 or more. */
const DECISIONS: readonly Pace[] = ["search", "creep", "creep", "walk", "run", "run"];
const ARC: readonly number[] = [-45, -20, 0, 0, 20, 45];
const RUNS_ON_A_TRAIL = 5;
/** He turns aside if the river or the edge of the table is this close ahead. */
const LOOK_AHEAD = 3 * INCH;
const FURTHEST = 14 * INCH;

/** Those who see him, nearest first, and then the rest by how near they are to where he was last seen. */
export function orderOfAction(open: Open): number[] {
  const range = ({ at: from }: Pursuer): number => (open.lastSeen ? distance(from, open.lastSeen) : from.y);
  return hunting(open)
    .sort((a, b) => Number(b.sees) - Number(a.sees) || range(a) - range(b))
    .map(({ id }) => id);
}

function decision(open: Open, me: Pursuer, die: Die): number {
  const land = landOf(open);
  const friends = hunting(open).filter((other) => other !== me && inSight(land, me, other)).length;
  const sway = modifiers(["Wounds", -me.wounds], ["Others in sight", friends]);
  return die({ check: "decision", subject: me.id, modifiers: sway }) + bonusOf(sway);
}

/** With nothing to go on he keeps his heading, within an arc, and keeps to the near side of the river. */
function cast(land: Land, me: Pursuer, die: Die): Point {
  const isOpen = (point: Point): boolean =>
    onTable(point, land.size) &&
    !land.waters.some(({ kind, shape }) => kind === "river" && contains(shape, point));
  const swing = at(ARC, die({ check: "arc", subject: me.id }) - 1);
  const side = swing < 0 || (swing === 0 && me.id % 2 === 0) ? -1 : 1;
  const headings = [0, 45, -45, 90, -90, 135, -135, 180].map((turn) => me.facing + swing + side * turn);
  const heading = headings.find((bearing) => isOpen(along(me.at, bearing, LOOK_AHEAD))) ?? 90;
  let reach = LOOK_AHEAD;
  while (reach < FURTHEST && isOpen(along(me.at, heading, reach + INCH))) reach += INCH;
  const { x, y } = along(me.at, heading, reach);
  return { x: Math.max(0, x), y: Math.max(0, y) };
}

/** What a pursuer does with his move, by the priorities of the rules. */
export function planFor(open: Open, id: number, die: Die): Plan {
  const me = at(open.pursuers, id);
  const { mark } = me;
  if (me.sees) return { pace: "run", aim: "quarry", reason: "chase" };
  if (mark && me.urged) return { pace: "run", aim: mark.at, reason: mark.by };

  const total = decision(open, me, die);
  if (me.trail === "on" && (!mark || mark.by === "sight")) {
    return { pace: total >= RUNS_ON_A_TRAIL ? "run" : "trot", aim: "trail", reason: "trail" };
  }
  const pace = at(DECISIONS, Math.max(1, Math.min(6, total)) - 1);
  if (mark) return { pace, aim: mark.at, reason: mark.by };
  if (me.lostAt && pace !== "run") return { pace, aim: me.lostAt, reason: "lost" };
  return { pace, aim: pace === "search" ? me.at : cast(landOf(open), me, die), reason: "cast" };
}
