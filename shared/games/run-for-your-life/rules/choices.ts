import { at } from "#shared/engine/lists.ts";
import type { Choice } from "#shared/engine/types.ts";
import { along, directionOf } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { clampToTable, formatInches, INCH } from "#shared/space/point.ts";
import { type Option, optionsOf, placesToVisit } from "../bot/options.ts";
import { outlookOf } from "../bot/outlook.ts";
import { GROUND_NAMES } from "../text/names.ts";
import type { Chase, Open, Pace, Situation } from "../types.ts";
import type { Aim } from "./orders.ts";
import { PACE_RULES } from "./pursuers/paces.ts";
import { actionsOf, noteOf } from "./runner/actions.ts";
import { GAIT_NAMES, gaitsOf } from "./runner/gaits.ts";
import { planMove } from "./runner/movement.ts";
import { seersOf } from "./sight.ts";
import { groundAt, isAcross, landOf } from "./terrain.ts";

function moveLabel({ open, own }: Situation, { order, stretch }: Option): string {
  const land = landOf(open);
  const end = endOf(order.path);
  const way = `${GAIT_NAMES[order.gait]} ${formatInches(pathLength(order.path))} ${directionOf(own.at, end)}`;
  if (isAcross(end)) return `${way} to the far bank`;
  const seen = seersOf(land, open, { at: end, aloft: own.aloft }).length > 0 ? "in sight" : "out of sight";
  const where = `${GROUND_NAMES[groundAt(land, end, own.aloft)]}, ${formatInches(end.x)} from the west edge`;
  return `${way}, to ${order.after === "hide" ? "hide" : "end"} ${where}, ${seen}, leaving ${stretch.tracks.length > 0 ? "" : "no "}tracks`;
}

/** The most promising moves lead the list. */
const LEADING = 4;

export function runnerChoices(situation: Situation): Choice<Chase>[] {
  const { own } = situation;
  const land = landOf(situation.open);
  const moves = optionsOf(situation, outlookOf(situation)).map(
    (option): Choice<Chase> => ({ label: moveLabel(situation, option), order: option.order }),
  );
  const visits = placesToVisit(situation).flatMap(({ name, at: place }) =>
    gaitsOf(land, own).flatMap((gait): Choice<Chase>[] => {
      const path = planMove(land, own, gait, place)?.path;
      if (!path) return [];
      const label = `${GAIT_NAMES[gait]} ${formatInches(pathLength(path))} ${directionOf(own.at, place)} towards ${name}, and go on`;
      return [{ label, order: { type: "move", gait, path, after: "act" } }];
    }),
  );
  return [
    ...moves.slice(0, LEADING),
    { label: own.hidden ? "Stay hidden" : "End the move", order: { type: "end" } },
    ...actionsOf(situation).map((action) => ({
      label: `${action.name} (${noteOf(action)})`,
      order: action.order,
    })),
    ...moves.slice(LEADING),
    ...visits,
  ];
}

export function pursuerChoices(open: Open, id: number): Choice<Chase>[] {
  const me = at(open.pursuers, id);
  const choices: Choice<Chase>[] = [];
  const offer = (paces: readonly Pace[], aim: Aim, where: string): void => {
    for (const pace of paces) {
      choices.push({
        label: `${PACE_RULES[pace].name} ${where}`,
        order: { type: "pursue", pace, aim, shouts: false },
      });
    }
  };
  if (me.sees) offer(["run"], "quarry", "at the runner");
  if (me.trail === "on") offer(["trot", "run", "walk"], "trail", "along the tracks");
  const lead = open.quarry?.at ?? open.lastSeen;
  if (lead && !me.sees) offer(["run", "walk", "creep"], lead, "to where he was last seen");
  if (me.lostAt) offer(["walk", "creep"], me.lostAt, "back to where the tracks were lost");
  offer(["search"], me.at, "here");
  for (const bearing of [270, 225, 315, 180, 0, 135, 45, 90]) {
    const aim = along(me.at, bearing, 14 * INCH);
    offer(["run", "walk", "creep"], clampToTable(aim, open.size), directionOf(me.at, aim));
  }
  return choices;
}
