// What each task needs, costs and yields.
import { refuse } from "#shared/engine/refusal.ts";
import { INCH, within } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import { type Body, type ChasePlay, RUNNER, type Runner, type Situation } from "../../types.ts";
import { displace, profileOf, THE_RUNNER } from "../figures.ts";
import type { Task } from "../orders.ts";
import { hunting, onFoot, seersOf } from "../sight.ts";
import { ADJACENT, areasNear, type Ground, groundAt, KINDS, landOf } from "../terrain.ts";
import { fumble, fumbleChance } from "./fumble.ts";
import {
  acrossGully,
  areaBeside,
  CLIMB,
  climbDown,
  climbTo,
  footOf,
  HEIGHT,
  isPerch,
  jumpGully,
  LONGEST_JUMP,
  topOf,
  walkToEdge,
} from "./heights.ts";
import { ITEMS, type Item, nameOfItem } from "./items.ts";
import { RECIPES, type Recipe } from "./recipes.ts";

export interface Job {
  label: string;
  cost: Recipe["cost"];
  gains?: readonly Item[];
  loses?: readonly Item[];
  /** The chance of passing its fumble test. A feat with one cannot be spread over two moves. */
  chance?: number;
  /** What follows once it is paid for. */
  finish?(play: ChasePlay): void;
}

export const HIDING_PLACES: readonly Ground[] = ["forest", "maize", "bank", "rocks"];
export const HIDE = 2;

const HUT_FINDS: readonly (Item | null)[] = [null, null, "gourd", "sandals", "knife", "knife"];
const EMPTIED: Partial<Record<Item, Item>> = { gourd: "emptyGourd", slungGourd: "emptySlungGourd" };
const FILLED: Partial<Record<Item, Item>> = { emptyGourd: "gourd", emptySlungGourd: "slungGourd" };

const refresh = (play: ChasePlay): void => play.tell(RUNNER, { type: "refreshed" });
export const isAiling = (own: Runner): boolean => own.stitch + own.exhausted + own.dehydrated > 0;

function need(holds: unknown, why: string, rule = "tasks"): asserts holds {
  if (!holds) refuse(rule, why);
}

function bodyBeside(own: Runner, id: number): Body {
  const body = own.bodies.find((other) => other.id === id);
  need(
    body && own.aloft === null && within(own.at, body.at, ADJACENT),
    "You must be within an inch of the body.",
  );
  return body;
}

const liesBeside = (own: Runner, wanted: Item): boolean =>
  own.aloft === null && own.lying.some(({ item, at }) => item === wanted && within(own.at, at, ADJACENT));

function swap(own: Runner, table: Partial<Record<Item, Item>>, why: string): Pick<Job, "gains" | "loses"> {
  const from = own.pack.find((item) => table[item]);
  const to = from && table[from];
  need(from && to, why);
  return { loses: [from], gains: [to] };
}

function making({ scenario, open, own }: Situation, recipe: Recipe): Job {
  const { label, cost, where, uses = [] } = recipe;
  const rule = recipe.basic ? "tasks" : "long-chase";
  need(recipe.basic || scenario.longChase, "That belongs to the long chase.", rule);
  const loses = uses.map((options) => {
    const item = options.find((option) => own.pack.includes(option));
    need(item, `You need ${options.map(nameOfItem).join(" or ")}.`, rule);
    return item;
  });
  const there =
    where === "carcass"
      ? liesBeside(own, where)
      : !where || groundAt(landOf(open), own.at, own.aloft) === where;
  const place = { forest: "in forest", rocks: "on rocky ground", carcass: "beside a carcass" }[
    where ?? "forest"
  ];
  need(there || (recipe.orStaff && own.pack.includes("staff")), `You must be ${place}.`, rule);
  if (!there) loses.push("staff");
  need(!recipe.cut || own.pack.some((item) => ITEMS[item].blade), "You need a blade.", rule);
  return { label, cost, loses, gains: [loses.includes("emptyGourd") ? "emptySlungGourd" : recipe.gives] };
}

type Feat = { kind: "climb" | "jump"; piece: number } | { kind: "climbDown" | "jumpDown" };

function feat(situation: Situation, task: Feat): Job {
  const { own } = situation;
  const land = landOf(situation.open);
  const me = profileOf(situation, THE_RUNNER);
  need(me, "You have fallen.");
  const job = (label: string, cost: number, leap: number, finish: (play: ChasePlay) => void): Job => ({
    label,
    cost: { points: cost / INCH },
    chance: fumbleChance(me, { leap }),
    finish,
  });
  need(!task.kind.startsWith("jump") || own.stitch === 0, "You cannot jump with a stitch.", "fumbles");
  if (!("piece" in task)) {
    need(own.aloft !== null, "You are on the ground already.", "heights");
    const toEdge = walkToEdge(land, own);
    if (task.kind === "climbDown")
      return job("Climb down", CLIMB + toEdge, 0, (play) => climbDown(play, THE_RUNNER));
    return job("Jump down", HEIGHT * INCH + toEdge, HEIGHT, (play) => {
      fumble(play, THE_RUNNER, { leap: HEIGHT });
      displace(play, THE_RUNNER, onFoot(footOf(land, own)));
    });
  }
  const area = areaBeside(land, own, task.piece);
  if (task.kind === "climb" && isPerch(area)) {
    const label = `Climb the ${KINDS[area.kind].name.toLowerCase()}`;
    return job(label, CLIMB, 0, (play) => climbTo(play, THE_RUNNER, topOf(area, own.at)));
  }
  need(area.kind === "gully", `You cannot ${task.kind} that.`, "heights");
  const { inches, to } = acrossGully(land, area, own.at);
  if (task.kind === "climb") {
    const cost = CLIMB + inches * INCH;
    return job("Climb through the gully", cost, 0, (play) => climbTo(play, THE_RUNNER, onFoot(to)));
  }
  need(inches <= LONGEST_JUMP, "Nobody can jump more than 3 inches.", "heights");
  return job("Jump the gully", inches * INCH, inches, (play) =>
    jumpGully(play, THE_RUNNER, own.at, to, inches),
  );
}

function searchHut(play: ChasePlay, piece: number): void {
  const item = HUT_FINDS[play.roll({ check: "hut", subject: piece, secretTo: RUNNER }) - 1];
  if (item) play.tell(RUNNER, { type: "found", item });
}

/** Refuses a task that cannot be done here, whatever points are left. */
export function jobOf(situation: Situation, task: Task): Job {
  const { scenario, open, own } = situation;
  const land = landOf(open);
  const job = (label: string, points: number, rest?: Partial<Job>): Job => ({
    label,
    cost: { points },
    ...rest,
  });
  const needWater = (): void =>
    need(
      own.aloft === null && areasNear(land, own.at, ["river", "pool", "well"]).length > 0,
      "You must be within an inch of the river, a pool or a well.",
    );
  const needEnemy = (): void =>
    need(hunting(open).length + own.animals.length > 0, "There is nobody to fight.", "margins");
  switch (task.kind) {
    case "hide":
      need(!own.hidden, "You are hidden already.", "hiding");
      need(
        HIDING_PLACES.includes(groundAt(land, own.at)),
        "Hide in forest, maize, rocks or by water.",
        "hiding",
      );
      need(seersOf(land, open, own).length === 0, "You cannot hide while they can see you.", "hiding");
      return job("Hide", HIDE);
    case "refresh":
      needWater();
      need(isAiling(own), "You are fresh already.");
      return job("Refresh yourself", 3, { finish: refresh });
    case "drink":
      need(isAiling(own), "You are fresh already.");
      return job("Drain the gourd", 3, { ...swap(own, EMPTIED, "You have no water."), finish: refresh });
    case "fill":
      needWater();
      return job("Fill the gourd", 1, swap(own, FILLED, "You have no empty gourd."));
    case "bind":
      need(own.pack.includes("cloth"), "You need a cloth.");
      need(own.wounds > own.poisoned, "You have no wound that a cloth would help.");
      return job("Bind a wound", 4, { loses: ["cloth"] });
    case "search": {
      const hut = land.areas[task.piece];
      need(
        hut?.kind === "hut" && own.aloft === null && contains(hut.shape, own.at),
        "You must be in the hut.",
      );
      need(!own.searched.includes(task.piece), "You have searched this hut already.");
      const stock: Item[] = scenario.longChase ? ["cloth", "brokenSandals"] : ["cloth"];
      return job("Search the hut", 6, {
        ...(scenario.stockedHuts && { gains: stock }),
        finish: (play) => searchHut(play, task.piece),
      });
    }
    case "wear":
      need(task.item === "sandals" || task.item === "riggedSandals", "That is not footwear.");
      need(own.pack.includes(task.item), `You do not have ${nameOfItem(task.item)}.`);
      need(own.shod !== task.item, "You are wearing a pair already.");
      return job(`Put on ${nameOfItem(task.item)}`, 2, { loses: [task.item] });
    case "take":
      need(task.item !== "carcass" && liesBeside(own, task.item), "There is no such thing to pick up here.");
      return job(`Pick up ${nameOfItem(task.item)}`, 2, { gains: [task.item] });
    case "drop":
      need(own.pack.includes(task.item), `You do not have ${nameOfItem(task.item)}.`);
      return job(`Drop ${nameOfItem(task.item)}`, 0, { loses: [task.item] });
    case "press":
    case "holdOff":
      needEnemy();
      need(
        !own.move.declared && own.follows !== (task.kind === "press"),
        "You have chosen already.",
        "margins",
      );
      return job(task.kind === "press" ? "Follow up each round you win" : "Never follow up a round", 0);
    case "ready":
      needEnemy();
      need(own.pack.includes(task.item), `You do not have ${nameOfItem(task.item)}.`);
      need(own.move.readied === null, "You have a throw ready already.", "margins");
      return job(`Be ready to throw ${nameOfItem(task.item)} if set upon`, 1);
    case "strip":
      need(bodyBeside(own, task.body).kit.includes(task.item), "He does not have that.");
      return job(`Take ${nameOfItem(task.item)} from the body`, 2, { gains: [task.item] });
    case "conceal":
      need(!bodyBeside(own, task.body).concealed, "The body is concealed already.");
      return job("Conceal the body", 6);
    case "make":
      return making(situation, RECIPES[task.recipe]);
    case "climb":
    case "jump":
      return feat(situation, { kind: task.kind, piece: task.piece });
    case "climbDown":
    case "jumpDown":
      return feat(situation, { kind: task.kind });
  }
}
