import { refuse, unlessRefused } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { INCH } from "#shared/space/point.ts";
import { type ChasePlay, RUNNER, type Situation } from "../../types.ts";
import type { Task } from "../orders.ts";
import { areasNear, landOf } from "../terrain.ts";
import { pointsLeft } from "./gaits.ts";
import { PACK_LIMIT } from "./items.ts";
import { type Job, jobOf } from "./jobs.ts";
import { RECIPE_IDS } from "./recipes.ts";

export interface Work {
  task: Task;
  job: Job;
  /** What it takes from this move. */
  points: number;
  /** If it outlasts this move, all that will have been given to it. */
  carried: number | null;
}

/** Refuses a task, or says how far this move would get with it. */
function judgeTask(situation: Situation, task: Task): Work {
  const { own } = situation;
  const job = jobOf(situation, task);
  if (own.pack.length + (job.gains?.length ?? 0) - (job.loses?.length ?? 0) > PACK_LIMIT && job.gains) {
    refuse("tasks", `You can carry only ${PACK_LIMIT} things.`);
  }
  const left = pointsLeft(own);
  const paid = own.unfinished && same(own.unfinished.task, task) ? own.unfinished.paid : 0;
  if ("moves" in job.cost) {
    if (own.move.spent > 0 || left === 0) refuse("long-chase", "That takes the whole of a move.");
    return { task, job, points: left, carried: paid + 1 < job.cost.moves ? paid + 1 : null };
  }
  const owed = job.cost.points * INCH - paid;
  if (owed <= left) return { task, job, points: owed, carried: null };
  if (left === 0 || job.chance !== undefined) refuse("tasks", "You have too few points left for that.");
  return { task, job, points: left, carried: paid + left };
}

export function doTask(play: ChasePlay, task: Task): Work {
  const work = judgeTask(play.view(RUNNER), task);
  const { job, points, carried } = work;
  if (points > 0) play.tell(RUNNER, { type: "paid", points });
  if (carried !== null) play.tell(RUNNER, { type: "toiled", task, paid: carried });
  else {
    play.tell(RUNNER, { type: "did", task, gains: job.gains ?? [], loses: job.loses ?? [] });
    job.finish?.(play);
  }
  return work;
}

/** Every task that he could do or begin now. */
export function worksOf(situation: Situation): Work[] {
  const { open, own } = situation;
  const near = areasNear(landOf(open), own.at, ["hut", "tree", "crag", "gully"]);
  const carried = [...new Set(own.pack)];
  const tasks: Task[] = [
    ...(["hide", "bind", "refresh", "drink", "fill", "climbDown", "jumpDown"] as const).map((kind) => ({
      kind,
    })),
    ...carried.map((item) => ({ kind: "wear" as const, item })),
    ...near.flatMap(({ index }) =>
      (["search", "jump", "climb"] as const).map((kind) => ({ kind, piece: index })),
    ),
    ...own.bodies.flatMap(({ id, kit }): Task[] => [
      ...kit.map((item) => ({ kind: "strip" as const, body: id, item })),
      { kind: "conceal", body: id },
    ]),
    ...[...new Set(own.lying.map(({ item }) => item))].map((item) => ({ kind: "take" as const, item })),
    { kind: "press" },
    { kind: "holdOff" },
    ...carried.map((item) => ({ kind: "ready" as const, item })),
    ...RECIPE_IDS.map((recipe) => ({ kind: "make" as const, recipe })),
    ...carried.map((item) => ({ kind: "drop" as const, item })),
  ];
  return tasks.flatMap((task) => unlessRefused(() => judgeTask(situation, task)) ?? []);
}
