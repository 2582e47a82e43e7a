import { same } from "#shared/engine/same.ts";
import { capitalised } from "#shared/engine/words.ts";
import { type Mark, moveMarks } from "#shared/skirmish/marks.ts";
import type { Asked, Preview } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, walk } from "#shared/space/path.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { pursuerLook } from "./looks.ts";
import { chanceOfPursuit, outlookOf } from "./odds.ts";
import type { MoveOrder, Order, PursueOrder } from "./rules/orders.ts";
import { PACE_RULES, speedOf } from "./rules/pursuers/paces.ts";
import { SEARCH_RANGE } from "./rules/pursuers/senses.ts";
import { actionsOf, noteOf } from "./rules/runner/actions.ts";
import { GAIT_NAMES } from "./rules/runner/gaits.ts";
import { planMove } from "./rules/runner/movement.ts";
import { isAcross, landOf, routeTo } from "./rules/terrain.ts";
import type { Chase, Pace, Pursuer } from "./types.ts";

function movePreview(asked: Asked<Chase>, order: MoveOrder): Preview {
  const { open, own } = asked.view;
  const { gait, path, after } = order;
  const tracks = planMove(landOf(open), own, gait, ...path.slice(1))?.tracks ?? [];
  const end = endOf(path);
  const way = isAcross(end)
    ? "to safety"
    : { act: "at him", hide: "and hide", end: directionOf(own.at, end) }[after];
  return {
    label: `${GAIT_NAMES[gait === "swimFast" ? "swim" : gait]} ${way}`,
    marks: [
      ...tracks.map((track): Mark => ({ type: "footprints", path: track, faint: true })),
      ...moveMarks(path, "runner"),
    ],
    odds: [outlookOf(asked, order, tracks.length > 0)],
  };
}

const VIRTUES: Readonly<Record<Pace, string>> = {
  run: "Too fast to notice tracks, or a hidden man",
  trot: "Too fast to notice tracks, or a hidden man",
  walk: "Notices tracks that he passes, but not a hidden man",
  creep: "Finds any tracks, and may find a hidden man within 2″",
  search: "The best chance of finding a hidden man, tracks or a body within 2″",
};

function pursuitPreview(asked: Asked<Chase>, man: Pursuer, order: PursueOrder): Preview {
  const { open } = asked.view;
  const { pace, aim } = order;
  const { name } = PACE_RULES[pace];
  const virtue: Tile = { value: name, label: VIRTUES[pace] };
  if (pace === "search") {
    const marks: Mark[] = [{ type: "ring", at: man.at, radius: SEARCH_RANGE, label: "Searches" }];
    return { label: "Stop and search", marks, odds: [virtue] };
  }
  const { points, die } = speedOf(open, man, pace);
  const radius = Math.max(0, points + (die ? 6 * INCH : 0));
  const placed = typeof aim === "object";
  const goal = placed ? aim : aim === "quarry" && open.quarry?.at;
  const path = walk((goal && routeTo(landOf(open), man.at, goal)) || [man.at], radius);
  const label = `${die ? "Up to " : ""}${formatInches(radius)}`;
  const hope = aim === "quarry" ? "to reach him this move" : "to keep the tracks";
  return {
    label: `${name} ${placed ? directionOf(man.at, aim) : { quarry: "at him", trail: "on the tracks" }[aim]}`,
    marks: [
      { type: "ring", at: man.at, radius, label, avoid: endOf(path) },
      ...moveMarks(path, pursuerLook(man).glyph),
    ],
    odds: [placed ? virtue : { value: chanceOfPursuit(asked, man, order), label: hope }],
  };
}

export function preview(asked: Asked<Chase>, order: Order): Preview | undefined {
  const { view, step } = asked;
  const man = step.kind === "command" ? view.open.pursuers[step.id] : undefined;
  if (order.type === "pursue") return man && pursuitPreview(asked, man, order);
  if (order.type === "move") return movePreview(asked, order);
  const odds = [outlookOf(asked)];
  if (order.type === "end") return { label: view.own.hidden ? "Stay hidden" : "End the move", odds };
  const action = actionsOf(view).find((one) => same(one.order, order));
  return { label: action && order.type === "card" ? capitalised(noteOf(action)) : action?.name, odds };
}
