// Which go each order of a plan belongs to.
import type { Go } from "#shared/engine/state.ts";
import type { OrderRow } from "../protocol/rows.ts";
import type { RoomState, SeatState } from "./room-state.ts";

/** Whether an order's go is the one under way. A go won by a reaction is nobody's "next go". */
export const isDue = (row: OrderRow, go: Go): boolean =>
  row.next ? go.seat === row.seat && go.number > row.go && !go.seized : go.number === row.go;

/** Whether an order's go has been and gone. */
export const isExpired = (row: OrderRow, go: Go, { endedGo }: SeatState): boolean =>
  (row.next ? endedGo : go.number) > row.go;

/** What a seat's next order must name as `after`. A plan is given blind, so bots' orders do not count for it. */
export const follows = (row: OrderRow, { last, given }: Pick<SeatState, "last" | "given">): boolean =>
  row.after === (row.planned ? given : last);

/** An order that was meant for another referee, whose dice were others, is played as part of a plan. */
export const isFromElsewhere = ({ loan }: OrderRow, { nearby }: RoomState): boolean => loan !== nearby?.loan;
