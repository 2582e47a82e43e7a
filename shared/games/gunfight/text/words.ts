// Orders and places in words, for lists, labels and the log.
import { best } from "#shared/engine/lists.ts";
import { capitalised, commaSeparated, counted } from "#shared/engine/words.ts";
import { directionOf } from "#shared/space/bearing.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { distance, formatInches, type Point, samePoint, within } from "#shared/space/point.ts";
import { distanceTo } from "#shared/space/shape.ts";
import { type LegalAction, targetOf } from "../rules/actions.ts";
import { findFigure } from "../rules/figures.ts";
import { allowanceOf } from "../rules/movement.ts";
import { homeOf, inTheStreet } from "../rules/scoring.ts";
import { inCover } from "../rules/sight.ts";
import { REACH, TASKS } from "../rules/tasks.ts";
import { roomAt, townOf } from "../rules/town.ts";
import { TERRAIN } from "../scenario/terrain.ts";
import type { Action, Man, ScoreReason, Table, Task } from "../types.ts";

/** A plan may name a figure that is not there. */
const nameOf = ({ open }: Table, id: number): string => findFigure(open, id)?.name ?? "nobody";

/** What there is at a place, if anything: "into the saloon", "to the barrels". */
export function landmarkAt(table: Table, man: Man, point: Point): string | undefined {
  const town = townOf(table);
  const room = roomAt(town, point);
  if (room) return `${room === roomAt(town, man.at) ? "across" : "into"} the ${room.piece.kind}`;
  const { payroll } = table.open;
  if (payroll?.carrier === man.id && within(point, homeOf(table, man.seat), table.scenario.distances.home)) {
    return "to safety";
  }
  if (payroll && payroll.carrier !== man.id && within(point, payroll.at, REACH)) return "to the payroll";
  const street = !payroll && inTheStreet(table, point);
  if (!inCover(table, point)) return street ? "to the crossroads" : undefined;
  const solid = best(town.solids, ({ shape }) => -distanceTo(shape, point));
  return (
    solid && `to the ${TERRAIN[solid.piece.kind].name.toLowerCase()}${street ? " at the crossroads" : ""}`
  );
}

function moveInWords(
  table: Table,
  man: Man,
  action: Action & { to: Point },
  way: string,
  short: boolean,
): string {
  const landmark = landmarkAt(table, man, action.to);
  const place = landmark ? `${way}${short ? ", on the way" : ""} ${landmark}` : way;
  const target = targetOf(action);
  const shot = target === undefined ? "" : `, with a snap shot at ${nameOf(table, target)}`;
  return `${action.type} ${place}${shot}`;
}

const POSTURES = { duck: "duck", prone: "go prone", rise: "get up", hold: "hold still" };

/** As it would follow "tell him to". */
export function actionInWords(table: Table, man: Man, action: Action): string {
  switch (action.type) {
    case "walk":
    case "run": {
      const [length, allowance] = [distance(man.at, action.to), allowanceOf(table, man, action.type)];
      const way = `${formatInches(Math.min(length, allowance))} ${directionOf(man.at, action.to)}`;
      return moveInWords(table, man, action, way, length > allowance);
    }
    case "aim":
    case "fire":
      return `${action.type} at ${nameOf(table, action.target)}`;
    case "brawl":
      return `brawl with ${nameOf(table, action.target)}`;
    case "task":
      return TASKS[action.task].words;
    default:
      return POSTURES[action.type];
  }
}

/** For a player who can see the route drawn, on a table that may be turned: so it names no compass point. */
export function routeInWords(table: Table, man: Man, { action, path }: LegalAction): string {
  if (action.type !== "walk" && action.type !== "run") return actionInWords(table, man, action);
  return moveInWords(table, man, action, formatInches(pathLength(path)), !samePoint(endOf(path), action.to));
}

/** The rest go by their own names. */
const LABELS: Readonly<Partial<Record<Task | Action["type"], string>>> = {
  door: "Open door",
  lift: "Take payroll",
  unjam: "Clear jam",
  prone: "Go prone",
  rise: "Get up",
};

/** For a button. */
export function labelOf(action: Action): string {
  if (action.type === "walk" && action.target !== undefined) return "Walk, fire";
  const name = action.type === "task" ? action.task : action.type;
  return LABELS[name] ?? capitalised(name);
}

const STANCES = { standing: "", ducked: "ducking", prone: "prone", down: "down", out: "dead" };

/** What anyone can see of a man. */
export function stateInWords({ stance, weapon, gun, shots, hits }: Man): string {
  const arm = gun === "ready" ? `${weapon}, ${counted(shots, "shot")}` : `${weapon} ${gun}`;
  const hurt = hits.length > 0 ? `hit in the ${[...new Set(hits)].join(" and ")}` : "";
  return commaSeparated(STANCES[stance], stance !== "out" && arm, hurt);
}

/** What points are for: as a line of the score, and as the log says it. */
export const MERITS: Readonly<Record<ScoreReason, { what: string; why: string; rule: string }>> = {
  street: { what: "Rounds holding the street", why: "for holding the street", rule: "street" },
  saloon: { what: "Rounds holding a saloon", why: "for holding a saloon", rule: "street" },
  bounty: { what: "Enemies killed", why: "in bounty", rule: "winning" },
  bystander: { what: "Bystanders shot", why: "for shooting a bystander", rule: "bystanders" },
  payroll: { what: "Holding the payroll", why: "for holding the payroll", rule: "payroll" },
  delivery: { what: "Getting the payroll home", why: "for getting the payroll home", rule: "payroll" },
};
