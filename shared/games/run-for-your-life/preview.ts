import { same } from "#shared/engine/same.ts";
import { capitalised } from "#shared/engine/words.ts";
import { forecast } from "#shared/skirmish/forecast.ts";
import { type Mark, moveMarks } from "#shared/skirmish/marks.ts";
import type { Asked, Preview } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, walk } from "#shared/space/path.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { pursuerLook } from "./looks.ts";
import {
  chanceOfCapture,
  chanceOfPursuit,
  chanceToShakeOff,
  chanceToStayHidden,
  couldReach,
  SURE_FOOTED,
  trying,
  withArrivals,
} from "./odds.ts";
import type { MoveOrder, Order, PursueOrder } from "./rules/orders.ts";
import { CARD_ON } from "./rules/pursuers/entry.ts";
import { PACE_RULES, speedOf } from "./rules/pursuers/paces.ts";
import { SEARCH_RANGE } from "./rules/pursuers/senses.ts";
import { actionsOf, noteOf } from "./rules/runner/actions.ts";
import { GAIT_NAMES } from "./rules/runner/gaits.ts";
import { planMove } from "./rules/runner/movement.ts";
import { hunting, seersOf } from "./rules/sight.ts";
import { isAcross, landOf, routeTo } from "./rules/terrain.ts";
import { nameOf } from "./text/names.ts";
import type { Chase, Pace, Pursuer } from "./types.ts";

/** The one figure that matters most about ending the move at the end of a path, or with none, where he stands. */
function outlookOf(asked: Asked<Chase>, move?: MoveOrder, leavesTracks = false): Tile {
  const { game, view } = asked;
  const { own } = view;
  const at = move ? endOf(move.path) : own.at;
  if (move?.gait === "swimFast")
    return {
      value: forecast(game, trying(asked, move))(SURE_FOOTED),
      label: "to keep it up, or else it is a slow swim",
    };
  if (isAcross(at)) return { value: "Safe", label: "That is the far bank", tone: "act" };
  if (move ? move.after === "hide" : own.hidden)
    return { value: chanceToStayHidden(asked, at), label: "that a man creeping within 2″ misses you" };

  const open = withArrivals(view);
  const [seer] = seersOf(landOf(open), open, { at, aloft: own.aloft });
  if (seer && hunting(open).some((man) => couldReach(man, at))) {
    const value = chanceOfCapture(asked, move ? { ...move, after: "end" } : { type: "end" }, at);
    const detail = own.move.dice[1] === CARD_ON ? "Unless the card changes things" : undefined;
    return { value, label: "that they run you down there", detail, tone: "threat" };
  }
  if (seer) return { value: "Seen", label: `by ${nameOf(seer.id)}, but out of his reach`, tone: "threat" };
  if (leavesTracks)
    return { value: chanceToShakeOff(asked, at), label: "that a trotting pursuer loses your tracks" };
  return { value: "Unseen", label: "there, and no fresh tracks", tone: "act" };
}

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
