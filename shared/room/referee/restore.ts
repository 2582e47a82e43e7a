// After a restore from backup, phones hold rows from a future that the room has lost. Each waits its turn.
import { HOST, type Player } from "../protocol/entry.ts";
import type { Row } from "../protocol/rows.ts";
import { LIVE_DEADLINE } from "../protocol/settings.ts";
import { follows } from "../state/plans.ts";
import type { RoomState } from "../state/room-state.ts";
import {
  deadlineOf,
  hasResigned,
  isLive,
  isOver,
  isUntimed,
  seatsHeldBy,
  standInNotes,
  timeUpFrom,
  waitingOn,
  wentOnWithout,
} from "../state/status.ts";
import type { Transaction } from "./transaction.ts";

/** Whether a row was written after something that the room has not got to. */
function isAhead(room: RoomState, row: Row): boolean {
  if (row.type === "start") return !room.state && (row.players ?? 0) > room.players.length;
  if (row.type === "order" && row.go > (room.state?.flow.go.number ?? -1))
    return room.state !== null || row.seen !== undefined;
  return (row.seen ?? 0) > room.events;
}

function mustWait(
  { game, room, present }: Transaction,
  player: Player,
  [row, ...later]: readonly Row[],
): boolean {
  if (!row || isOver(room) || room.nearby) return false;
  if (wentOnWithout(room, row.loan)) return false;
  if (!room.state) return isAhead(room, row) && (player !== HOST || row.type === "start");
  // Countdowns open only for those who are connected, so a live table is played again with everyone there.
  const someoneAway = room.places.some(
    (place, seat) => place.player && !present.has(place.player) && !hasResigned(room, seat),
  );
  if (isLive(room) && someoneAway && [row, ...later].some((one) => isAhead(room, one))) return true;
  if (!isAhead(room, row)) return false;
  const mine = seatsHeldBy(room, player);
  const asked = room.window ? room.window.listeners : waitingOn(game, room);
  if (!asked.some((seat) => mine.includes(seat))) return true;
  // Play waits for this very player. If the order is out of line, their other device holds those before it.
  const seatState = row.type === "order" && room.seatStates[row.seat];
  return seatState ? !follows(row, seatState) : false;
}

/** The deadline, put off if the room was away for it. */
export function patienceOf(room: RoomState): number {
  const { resumedAt, state } = room;
  if (resumedAt === null) return deadlineOf(room) ?? 0;
  return Math.max(deadlineOf(room) ?? 0, state ? timeUpFrom(room, resumedAt) : resumedAt + LIVE_DEADLINE);
}

/** Starts the wait for the players afresh. That is done at most once for each deadline. */
export function resume(tx: Transaction): void {
  const { resumedAt, since } = tx.room;
  if (resumedAt === null || resumedAt < since) tx.add({ notes: [{ type: "resumed" }] });
}

/**
 * How many milliseconds the first of a player's unjudged rows must wait, or 0. When the wait is over, the
 * stand-in is called for whoever has not come back, and "stand-in" says that play has moved.
 */
export function waitForOthers(tx: Transaction, player: Player, rows: readonly Row[]): number | "stand-in" {
  if (!mustWait(tx, player, rows)) return 0;
  if (tx.now >= patienceOf(tx.room)) resume(tx);
  const { game, room, now } = tx;
  const left = Math.max(patienceOf(room), room.window?.closes ?? 0) - now;
  if (left > 0) return left;
  // Nobody can stand in for a host who has not started the game.
  if (!room.state) return player === HOST ? 0 : LIVE_DEADLINE;
  const [row] = rows;
  const absent = waitingOn(game, room).filter((seat) => room.places[seat]?.player !== player);
  if (absent.length === 0 || !row || !isAhead(room, row)) return 0;
  if (isUntimed(room)) return LIVE_DEADLINE;
  tx.add({ notes: standInNotes(room, absent) });
  return "stand-in";
}
