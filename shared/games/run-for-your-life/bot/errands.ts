// What the normal bot does other than make for the river: it arms, shoes and patches itself, fights, and climbs.
import { best } from "#shared/engine/lists.ts";
import { unlessRefused } from "#shared/engine/refusal.ts";
import { distance, INCH, type Point, toward, within } from "#shared/space/point.ts";
import { entryPoint, nearestOnOutline } from "#shared/space/shape.ts";
import { withArrivals } from "../odds.ts";
import { judgeAttack } from "../rules/combat/attack.ts";
import { CONTACT, edgesOf } from "../rules/combat/fight.ts";
import { profileOf, pursuerFigure, THE_RUNNER } from "../rules/figures.ts";
import type { Order, Task } from "../rules/orders.ts";
import { gaitsOf, pointsLeft } from "../rules/runner/gaits.ts";
import { ITEMS, type Item } from "../rules/runner/items.ts";
import { isAiling } from "../rules/runner/jobs.ts";
import { planMove } from "../rules/runner/movement.ts";
import type { RecipeId } from "../rules/runner/recipes.ts";
import { worksOf } from "../rules/runner/tasks.ts";
import { hunting } from "../rules/sight.ts";
import { ADJACENT, landOf } from "../rules/terrain.ts";
import type { Gait, Pursuer, Runner, Situation } from "../types.ts";

/** The lead that he wants for a moment's work, to be sure of another move, and for long work in plain sight. */
const LEAD = { short: 5 * INCH, safe: 12 * INCH, long: 24 * INCH };
/** How much longer he will make his way, for something that he wants. */
const DETOUR = 7 * INCH;
/** This near to the end, no long work repays its time; and this near, he runs from any fight. */
const [LAST_LAP, LAST_DASH] = [24 * INCH, 14 * INCH];
/** With a worse chance than this, he goes round a gully. */
const WORTH_A_TRY = 0.25;
/** Nearer than this to its end, a gully is quicker to go round. */
const WAY_ROUND = 4 * INCH;

function wants({ pack, shod, wounds }: Runner, item: Item): boolean {
  if (pack.includes(item)) return false;
  if (ITEMS[item].weapon === 2) return !pack.some((held) => ITEMS[held].weapon === 2);
  return item === "sandals" ? shod === "bare" : item === "cloth" || (item === "shield" && wounds < 2);
}

function wantsToMake(own: Runner, recipe: RecipeId): boolean {
  if (recipe === "club") return wants(own, "club");
  if (
    own.shod === "riggedSandals" ||
    own.pack.includes("riggedSandals") ||
    !own.pack.includes("brokenSandals")
  )
    return false;
  if (recipe === "stone") return !own.pack.some((item) => ITEMS[item].blade);
  return recipe === "sandals" || (recipe === "creeper" && !own.pack.includes("creeper"));
}

function isWorthDoing({ scenario, open, own }: Situation, task: Task): boolean {
  const lead = Math.min(...hunting(open).map((man) => distance(man.at, own.at)));
  const moment = lead > LEAD.short;
  const leisure = moment && (open.quarry === null || lead > LEAD.long) && own.at.y > LAST_LAP;
  const wantsStock =
    scenario.stockedHuts && own.searched.length === 0 && (scenario.longChase || own.wounds > own.poisoned);
  switch (task.kind) {
    case "wear":
      return own.shod === "bare" || task.item === "riggedSandals";
    case "drop":
      return task.item === "emptyGourd" || (task.item === "gourd" && !isAiling(own));
    case "climbDown":
      return true;
    case "bind":
    case "drink":
    case "refresh":
      return moment;
    case "strip":
    case "take":
      return moment && wants(own, task.item);
    case "search":
      return leisure && (own.shod === "bare" ? own.searched.length < 2 : wantsStock);
    case "make":
      return leisure && wantsToMake(own, task.recipe);
    default:
      return false;
  }
}

const usefulTask = (situation: Situation): Task | undefined =>
  worksOf(situation).find(({ task }) => isWorthDoing(situation, task))?.task;

function goTo(
  { open, own }: Situation,
  place: Point,
  gait: Gait = own.move.gait ?? "run",
): Order | undefined {
  const land = landOf(open);
  const able = gaitsOf(land, own).includes(gait) && pointsLeft(own, gait) >= INCH;
  const path = able ? planMove(land, own, gait, place)?.path : undefined;
  return path && { type: "move", gait, path, after: "act" };
}

/** The pursuers who could be upon him before his next move, with any who are about to come on. */
function closingIn(situation: Situation): Pursuer[] {
  const { open, own } = situation;
  return hunting(withArrivals(situation)).filter(({ id, at, sees, trail }) => {
    const pressing = sees || trail === "on" || (id >= open.pursuers.length && !wants(own, "club"));
    return within(at, own.at, pressing ? LEAD.safe : LEAD.short);
  });
}

/** He lies in wait, or turns at bay, if he is a match for whoever is closing in. */
function turnAndFight(situation: Situation): Order | undefined {
  const { scenario, own } = situation;
  const closing = closingIn(situation);
  const [man] = closing;
  if (!man || own.at.y < LAST_DASH) return undefined;
  const me = profileOf(situation, THE_RUNNER);
  const foe = profileOf({ ...situation, open: withArrivals(situation) }, pursuerFigure(man.id));
  const [mine, his] = me && foe ? edgesOf(scenario, me, foe, own.hidden, closing.length) : [0, 0];
  if (mine - his < 2 * (closing.length - 1)) return undefined;
  const target = { kind: "pursuer", id: man.id } as const;
  if (unlessRefused(() => judgeAttack(situation, target, null)))
    return { type: "attack", target, hurl: null };
  if (worksOf(situation).some(({ task, carried }) => task.kind === "hide" && carried === null))
    return { type: "task", task: { kind: "hide" } };
  const waits = own.hidden || !man.sees || within(own.at, man.at, ADJACENT);
  return (waits ? undefined : goTo(situation, toward(man.at, own.at, CONTACT), "walk")) ?? { type: "end" };
}

/** The nearest place at which there is something worth doing, and that is not far out of his way. */
function detour(situation: Situation): Order | undefined {
  const { open, own } = situation;
  const sites = landOf(open).areas.flatMap(({ kind, piece, shape }) =>
    kind === "hut" || kind === "forest" || kind === "rocks"
      ? [toward(nearestOnOutline(shape, own.at), piece, INCH / 2)]
      : [],
  );
  const place = [...own.bodies.map(({ at }) => at), ...sites]
    .filter((at) => within(own.at, at, 2 * DETOUR) && distance(own.at, at) + at.y - own.at.y < DETOUR)
    .sort((a, b) => distance(own.at, a) - distance(own.at, b))
    .find((at) => usefulTask({ ...situation, own: { ...own, at } }));
  return place && goTo(situation, place);
}

/** The pursuers go round a gully, so he goes over it. */
function crossGully(situation: Situation): Order | undefined {
  const { open, own } = situation;
  const ahead = { x: own.at.x, y: own.at.y - Math.max(ADJACENT, pointsLeft(own)) };
  for (const { kind, index, shape } of landOf(open).areas) {
    const wide = kind === "gully" && Math.min(own.at.x - shape.left, shape.right - own.at.x) > WAY_ROUND;
    const brink = wide ? entryPoint(shape, own.at, ahead) : undefined;
    if (!brink) continue;
    if (!within(own.at, brink, ADJACENT)) return goTo(situation, toward(brink, own.at, INCH / 2));
    const ways = worksOf(situation).filter(({ task }) => "piece" in task && task.piece === index);
    const way = best(ways, ({ job }) => job.chance ?? 0);
    if (!way) return { type: "end" };
    const beyond = { x: own.at.x, y: shape.top - INCH };
    return (way.job.chance ?? 0) > WORTH_A_TRY ? { type: "task", task: way.task } : goTo(situation, beyond);
  }
  return undefined;
}

export function errandOf(situation: Situation): Order | undefined {
  const task = usefulTask(situation);
  if (task) return { type: "task", task };
  return turnAndFight(situation) ?? detour(situation) ?? crossGully(situation);
}
