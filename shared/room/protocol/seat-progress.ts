// What a seat has set up with one referee, in a form that another can take over.
import * as v from "valibot";
import type { Game } from "#shared/engine/game.ts";
import { parseValue } from "#shared/engine/parse.ts";
import { refuse } from "#shared/engine/refusal.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import type { Armed } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { Count, OrderRowSchema, type PlannedRow } from "./rows.ts";

export interface SeatProgress {
  /** The id of its latest order. */
  last: string;
  /** The same, leaving out those that a bot gave. */
  given: string;
  /** Its orders that wait to be played, by priority. */
  plan: readonly PlannedRow[];
  /** The latest policy, which may not have taken hold yet. */
  policy: unknown;
  armed: readonly Armed[];
  listening: boolean;
  /** The normal bot makes the choices that follow its latest reaction. */
  proxy: boolean;
}

export const progressOf = ({
  last,
  given,
  plan,
  policy,
  armed,
  listening,
  proxy,
}: SeatProgress): SeatProgress => ({ last, given, plan, policy, armed, listening, proxy });

/** It comes from a phone, so it may hold nothing that the seat's own rows could not have set. */
export function parseProgress(game: Game, seat: number, given: unknown): SeatProgress {
  const id = v.pipe(v.string(), v.maxLength(64));
  const planned = v.object({
    ...OrderRowSchema.entries,
    seat: v.literal(seat),
    order: v.nullable(game.order),
  });
  const armed = v.object({
    when: game.reactions?.schema ?? v.never(),
    handMe: v.boolean(),
    repeat: v.boolean(),
    id: Count,
    since: Count,
  });
  const schema = v.object({
    last: id,
    given: id,
    plan: listOf(planned, LIMITS.plan),
    policy: game.policy?.schema ?? v.null(),
    armed: listOf(armed, LIMITS.reactions),
    listening: v.boolean(),
    proxy: v.boolean(),
  });
  const parsed = parseValue(schema, given);
  return parsed.ok ? parsed.value : refuse("loan", `A seat's orders could not be read (${parsed.why}).`);
}
