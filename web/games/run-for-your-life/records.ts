import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import { seedOfDay } from "./links.ts";

const MOST_RUNS = 200;

export interface Records {
  /** My fastest escape on each course, the fastest first. A course is the link that starts it. */
  runs: readonly { course: string; map: number; moves: number }[];
  /** The last day whose run I finished, as its map number, and how many days running that makes. */
  day: number;
  streak: number;
}

export const NO_RECORDS: Records = { runs: [], day: 0, streak: 0 };

export const RecordsSchema: v.GenericSchema<unknown, Records> = v.object({
  runs: listOf(
    v.object({ course: v.pipe(v.string(), v.startsWith("/solo/")), map: v.number(), moves: v.number() }),
    MOST_RUNS,
  ),
  day: v.number(),
  streak: v.number(),
});

const dayBefore = (day: Date): Date => new Date(day.getFullYear(), day.getMonth(), day.getDate() - 1);

/** A streak lasts until a whole day has gone by without its run. */
export const streakOn = ({ day, streak }: Records, today: Date): number =>
  day === seedOfDay(today) || day === seedOfDay(dayBefore(today)) ? streak : 0;

/** Adds a finished run, with its `moves` if it was an escape. Adding it again changes nothing. */
export function withRun(
  records: Records,
  { course, map, moves }: { course: string; map: number; moves: number | undefined },
  today: Date,
): Records {
  const daily = map === seedOfDay(today) && records.day !== map;
  const streak = daily ? { day: map, streak: streakOn(records, today) + 1 } : {};
  const beaten = records.runs.some((run) => run.course === course && run.moves <= (moves ?? 0));
  if (moves === undefined || beaten) return { ...records, ...streak };
  const runs = [{ course, map, moves }, ...records.runs.filter((run) => run.course !== course)];
  return { ...records, ...streak, runs: runs.sort((a, b) => a.moves - b.moves).slice(0, MOST_RUNS) };
}
