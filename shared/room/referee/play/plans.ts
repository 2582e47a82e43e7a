// The referee's side of plans: playing their orders, and setting aside those that can no longer be played.

import type { Fact } from "#shared/engine/facts.ts";
import { chooseFromPlan } from "#shared/engine/plans/choose.ts";
import { deciders } from "#shared/engine/prompts.ts";
import { attempt, Refusal } from "#shared/engine/refusal.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Note, PlanOutcome } from "#shared/room/protocol/entry.ts";
import type { OrderRow, PlannedRow } from "#shared/room/protocol/rows.ts";
import type { SeatProgress } from "#shared/room/protocol/seat-progress.ts";
import { isDue, isExpired } from "#shared/room/state/plans.ts";
import type { RoomState } from "#shared/room/state/room-state.ts";
import { faultIn, hasResigned } from "#shared/room/state/status.ts";
import type { Ruling, Transaction } from "../transaction.ts";
import { type Judged, playAsPlanned, playAsShown } from "./judge.ts";

export function settled(tx: Transaction, row: OrderRow, outcome: PlanOutcome): Note {
  const { seat, id } = row;
  const ended = tx.room.seatStates[seat]?.endedGo ?? 0;
  const nextGo = ended > row.go ? ended : (tx.room.state?.flow.go.number ?? 0);
  return tx.toSeat(seat, { type: "unplanned", seat, id, go: row.next ? nextGo : row.go, ...outcome });
}

export const setAside = (tx: Transaction, row: OrderRow, { rule, why }: Refusal): Note =>
  settled(tx, row, row.order === null ? { how: "withdrawn" } : { how: "aside", rule, why });

const dueSteps = ({ seatStates }: RoomState, state: State, seat: Seat): PlannedRow[] =>
  seatStates[seat]?.plan.filter((row) => isDue(row, state.flow.go)) ?? [];

/** Whether the plan asks the stand-in to take the decisions that it leaves open. */
export const wantsStandIn = (room: RoomState, state: State, seat: Seat): boolean =>
  dueSteps(room, state, seat).some(({ order }) => order === null);

/** What a seat's plan does at its prompt, if anything: one order played, and any before it set aside. */
export function playPlan(
  tx: Transaction,
  state: State,
  seat: Seat,
  steps: readonly PlannedRow[] = dueSteps(tx.room, state, seat),
): Ruling | undefined {
  if (steps.length === 0) return undefined;
  const failed = (): Refusal =>
    new Refusal("fault", `The rules failed on this${faultIn(tx.game, tx.faults.at(-1))}.`);
  const play = (order: Types["order"], row: PlannedRow): Ruling | Refusal =>
    tx.spare(() =>
      attempt(
        () => (!row.planned && playAsShown(tx, state, row, order)) || playAsPlanned(tx, state, seat, order),
      ),
    ) ?? failed();
  const chosen = tx.spare(() => chooseFromPlan(tx.game, state, seat, steps, play));
  if (!chosen) return { notes: steps.map((row) => setAside(tx, row, failed())) };
  const notes = chosen.refused.map(({ step, refusal }) => setAside(tx, step, refusal));
  if (!chosen.played) return notes.length > 0 ? { notes } : undefined;
  const { step, result, remark: why } = chosen.played;
  return { ...result, notes: [...notes, settled(tx, step, { how: "played", why }), ...(result.notes ?? [])] };
}

/** An order that is its plan's only one, and whose prompt is open, takes one entry and not two. */
export function playAtOnce(tx: Transaction, state: State, row: PlannedRow): Judged | undefined {
  const { game, room } = tx;
  const { seat } = row;
  if (room.window || room.seatStates[seat]?.plan.length || !isDue(row, state.flow.go)) return undefined;
  const played = deciders(game, state).includes(seat) && playPlan(tx, state, seat, [row]);
  if (!played) return undefined;
  return {
    ...played,
    planned: row,
    notes: [tx.toSeat(seat, { type: "planned", row }), ...(played.notes ?? [])],
  };
}

function whyUnreached(tx: Transaction, state: State, row: PlannedRow, facts: readonly Fact[]): Refusal {
  const { game, room } = tx;
  const { result, lastBreaker } = state.flow;
  if (result) return new Refusal("turn", "The game ended first.");
  if (hasResigned(room, row.seat)) return new Refusal("turn", "You had resigned.");
  const handover = facts.findIndex(({ type }) => type === "$handover" || type === "$go");
  const seized = facts.slice(0, handover).some(({ type }) => type === "$reacted") && state.flow.go.seized;
  if (seized)
    return new Refusal("turn", `${room.places[lastBreaker ?? -1]?.name} broke in, which ended your go.`);
  const { order, at } = row;
  const own = order && tx.spare(() => game.plans?.unreached?.(viewOf(state, row.seat), { order, at }, facts));
  return own ?? new Refusal("turn", "The go ended without calling for it.");
}

/** Sets aside what is left of each plan whose go these facts have ended. */
export function expiredPlans(tx: Transaction, facts: readonly Fact[]): Note[] {
  const { room } = tx;
  const { state } = room;
  if (!state) return [];
  return room.seatStates.flatMap((seatState, seat) =>
    seatState.plan
      .filter(
        (row) => state.flow.result || hasResigned(room, seat) || isExpired(row, state.flow.go, seatState),
      )
      .map((row) => setAside(tx, row, whyUnreached(tx, state, row, facts))),
  );
}

/** Has a seat go on as another referee had it. Everyone knows whether a seat listens. */
export const progressNotes = (tx: Transaction, seat: Seat, progress: SeatProgress): Note[] => [
  tx.toSeat(seat, { type: "progress", seat, progress }),
  { type: "listening", seat, on: progress.listening },
];
