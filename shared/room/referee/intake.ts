// Takes in a slice of an outbox: each row not yet judged, in order, until one has to wait.

import type { Parsed } from "#shared/engine/parse.ts";
import type { Player } from "../protocol/entry.ts";
import { FULL, LIMITS, TOO_CHATTY } from "../protocol/limits.ts";
import type { Slice } from "../protocol/list.ts";
import type { ToPhone } from "../protocol/messages.ts";
import { parseRow, type Row } from "../protocol/rows.ts";
import { cursorOf, type RoomState } from "../state/room-state.ts";
import { hasResigned, isOver, lentWords, loanOut } from "../state/status.ts";
import { waitForOthers } from "./restore.ts";
import { handleRow } from "./row-handlers.ts";
import type { Transaction } from "./transaction.ts";

/** What the referee lends for the job. */
export interface Intake {
  table(): Uint8Array | undefined;
  /** Whether the player is within their rate of rows. */
  allowed(): boolean;
  /** Plays on through all that needs no person. False if the rules have failed. */
  autoplay(): boolean;
}

/** Milliseconds between a phone's tries, while its rows wait for other phones. */
const RETRY = 10_000;

const isOfPlan = (row: Row | undefined): boolean =>
  row?.type === "unplan" || (row?.type === "order" && row.planned === true);

/** No limit bars a resignation or the rows before it, so a game can always be ended. A seat resigns only once. */
function resigns(room: RoomState, player: Player, row: Row): boolean {
  if (row.type !== "resign" || !room.state || isOver(room)) return false;
  return room.places[row.seat]?.player === player && !hasResigned(room, row.seat);
}

const readable = (rows: readonly Parsed<Row>[]): Row[] => rows.flatMap((row) => (row.ok ? row.value : []));

/** The reply, if any, says why it stopped short. */
export function takeIn(
  tx: Transaction,
  player: Player,
  { list, from, rows }: Slice,
  intake: Intake,
): ToPhone | undefined {
  const first = cursorOf(tx.room, player, list);
  if (from > first) return { t: "later", wait: 200 };
  let working = intake.autoplay();
  const unjudged = rows.slice(first - from).map(parseRow);
  for (const [offset, row] of unjudged.entries()) {
    if (!intake.allowed()) return { t: "later", wait: 250 };
    const loan = loanOut(tx.room);
    // No verdict is given, since the phone that has the game may be giving one.
    if (loan && !(row.ok && row.value.type === "chat"))
      return { t: "refused", cause: "forbidden", why: lentWords(tx.room, loan) };
    const rest = readable(unjudged.slice(offset));
    const wait = row.ok && working && !loan ? waitForOthers(tx, player, rest) : 0;
    if (wait !== 0)
      return { t: "later", wait: wait === "stand-in" ? 0 : Math.min(wait, RETRY), restored: true };

    const { room, tally, now } = tx;
    const full = tally.entries >= LIMITS.entries;
    const stuck = full || !working || room.broken !== null;
    if (row.ok && row.value.type === "order" && !row.value.planned && room.window && !stuck) {
      return { t: "later", wait: room.window.closes - now + 100 };
    }
    const barred = full || (tally.chatter[player] ?? 0) >= LIMITS.refusals;
    if (barred && !rest.some((next) => resigns(room, player, next))) {
      return { t: "refused", cause: "limit", why: full ? FULL : TOO_CHATTY };
    }
    const mayBeUndone = rest.some(({ type }) => type === "unplan");
    handleRow(tx, {
      player,
      outbox: list,
      number: first + offset,
      row,
      table: intake.table,
      stuck,
      mayBeUndone,
    });
    // A plan is read whole before any of it is played, since a later row may take an order back.
    const waiting = tx.room.seatStates.some(({ plan }) => plan.length > 0);
    if (!waiting || !isOfPlan(rest[0]) || !isOfPlan(rest[1])) working = intake.autoplay();
  }
  return undefined;
}
