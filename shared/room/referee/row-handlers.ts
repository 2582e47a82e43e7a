import { at } from "#shared/engine/lists.ts";
import { type Parsed, parseOrder, parseValue } from "#shared/engine/parse.ts";
import { enforce, Refusal, refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { type Armed, HOST, NOBODY, type Player, SPECTATOR, type Verdict } from "../protocol/entry.ts";
import { LIMITS, TOO_CHATTY } from "../protocol/limits.ts";
import { isNeeded, type OrderRow, type Row } from "../protocol/rows.ts";
import { follows, isExpired } from "../state/plans.ts";
import { playerWith, type RoomState } from "../state/room-state.ts";
import {
  deadlineOf,
  faultIn,
  hasResigned,
  isOver,
  isUntimed,
  nameOfPlayer,
  seatsHeldBy,
  standInNotes,
  waitingOn,
  wentOnWithout,
} from "../state/status.ts";
import { readWholeDraft } from "../table/draft.ts";
import { draftIn, readSettings, tableFrom } from "../table/table.ts";
import { start } from "./opening.ts";
import { type Judged, judgeOrder } from "./play/judge.ts";
import { playAtOnce, settled } from "./play/plans.ts";
import { isOffered } from "./play/windows.ts";
import { addSeat, approve, removeSeat, setSeat } from "./seating.ts";
import { propose, resign, unpause } from "./stopping.ts";
import type { Ruling, Transaction } from "./transaction.ts";

/** One row, and what is needed to judge it. */
export interface RowContext {
  player: Player;
  outbox: number;
  number: number;
  row: Parsed<Row>;
  table(): Uint8Array | undefined;
  /** The rules have thrown, and play cannot go on. */
  stuck: boolean;
  /** A later row of the same message takes an order out of a plan. */
  mayBeUndone: boolean;
}

type RowOf<Type extends Row["type"]> = Row & { type: Type };

/** The state, for a row about a seat that this player holds in a game under way. */
function playing({ room }: Transaction, player: Player, seat: Seat): State {
  if (room.places[seat]?.player !== player) refuse("seats", "That seat is not yours.");
  if (!room.state) refuse("turn", "The game has not started.");
  if (room.state.flow.result) refuse("turn", "The game ended first.");
  if (hasResigned(room, seat)) refuse("turn", "You have resigned.");
  return room.state;
}

function valid<Value>(parsed: Parsed<Value>, what: string): Value {
  return parsed.ok ? parsed.value : refuse("sync", `That is no ${what} of this game (${parsed.why}).`);
}

function answer(tx: Transaction, state: State, { seat, window: number, order }: RowOf<"answer">): Ruling {
  const { window } = tx.room;
  if (window?.number !== number) refuse("sync", "The moment had passed, so your standing answer applied.");
  if (!window.listeners.includes(seat)) refuse("turn", "That question was not put to you.");
  if (window.answers.some((given) => given.seat === seat)) refuse("turn", "You have already answered.");
  const given = order === null ? null : enforce(parseOrder(tx.game, order));
  if (given && !isOffered(tx, state, seat, given)) refuse("turn", "That answer is not open to you now.");
  return { notes: [tx.toSeat(seat, { type: "answered", seat, order: given })] };
}

/** A reaction that was already armed keeps its date, and so stays frozen. */
function arm(tx: Transaction, state: State, { seat, reactions }: RowOf<"arm">): Ruling {
  const { schema } = tx.game.reactions ?? refuse("sync", "This game has no reactions.");
  const earlier = at(tx.room.seatStates, seat).armed;
  const armed = reactions.map((reaction, id): Armed => {
    const when = valid(parseValue(schema, reaction.when), "reaction");
    const kept = earlier.find((other) => same(other.when, when) && (other.repeat || !reaction.repeat));
    return { ...reaction, when, id, since: kept?.since ?? state.flow.go.number };
  });
  return { notes: [tx.toSeat(seat, { type: "armed", seat, armed })] };
}

function standIn(tx: Transaction, seat: Seat): Ruling {
  const { game, room, now } = tx;
  if (!waitingOn(game, room).includes(seat)) refuse("turn", "Play is no longer waiting for that seat.");
  if (isUntimed(room)) refuse("turn", "No clock is running.");
  if (now < (deadlineOf(room) ?? Number.POSITIVE_INFINITY)) refuse("turn", "Their time is not up yet.");
  return { notes: standInNotes(room, [seat]) };
}

function unplan(tx: Transaction, { seat, id }: RowOf<"unplan">): Ruling {
  const row = at(tx.room.seatStates, seat).plan.find((planned) => planned.id === id);
  return {
    notes: [
      settled(tx, row ?? refuse("sync", "It was too late to take that order back."), { how: "withdrawn" }),
    ],
  };
}

function link({ room }: Transaction, player: Player, who: string): Ruling {
  if (playerWith(room, who) !== SPECTATOR) return {};
  if (room.links.filter((other) => other.player === player).length >= LIMITS.links) {
    refuse("seats", `A player may have at most ${LIMITS.links} personal links to one game.`);
  }
  return { notes: [{ type: "link", player, who, to: NOBODY }] };
}

const NEEDS_THE_ROOM: readonly Row["type"][] = [
  "standIn",
  "setSeat",
  "approve",
  "link",
  "trust",
  "rematch",
  "unpause",
];

function checkLoan(room: RoomState, { type, loan }: Row): void {
  if (room.nearby && NEEDS_THE_ROOM.includes(type))
    refuse("loan", "That has to wait until the game is online again.");
  if (!room.nearby && type !== "chat" && wentOnWithout(room, loan))
    refuse("loan", "It was given phone to phone, and this game went on without what was played there.");
}

function rule(tx: Transaction, { player, table, stuck, mayBeUndone }: RowContext, row: Row): Judged {
  const { game, room } = tx;
  const [held] = seatsHeldBy(room, player);
  const atTable =
    held !== undefined ||
    (player === HOST && !room.state) ||
    room.places.some(({ owner }) => owner === player);
  if (!atTable && (player !== HOST || row.type === "approve" || row.type === "trust")) {
    refuse("seats", "You no longer have a seat at this table.");
  }
  if (!isNeeded(row) && (tx.tally.chatter[player] ?? 0) >= LIMITS.chatter) refuse("sync", TOO_CHATTY);
  checkLoan(room, row);
  switch (row.type) {
    case "order": {
      const state = playing(tx, player, row.seat);
      if (room.broken !== null) throw new Error(room.broken);
      const judged = judgeOrder(tx, state, row);
      const ruling = (judged.planned && !mayBeUndone && playAtOnce(tx, state, judged.planned)) || judged;
      if (!at(room.seatStates, row.seat).missed) return ruling;
      return { ...ruling, notes: [{ type: "back", seat: row.seat }, ...(ruling.notes ?? [])] };
    }
    case "unplan":
      playing(tx, player, row.seat);
      return unplan(tx, row);
    case "trust":
      if (isOver(room)) refuse("turn", "The game ended first.");
      return { notes: [{ type: "trust", player, agrees: row.agrees }] };
    case "approve":
      return approve(tx, player, row.player, row.agrees);
    case "link":
      return link(tx, player, row.who);
    case "answer":
      return answer(tx, playing(tx, player, row.seat), row);
    case "policy": {
      playing(tx, player, row.seat);
      const { schema } = game.policy ?? refuse("sync", "This game has no policies.");
      const policy = valid(parseValue(schema, row.policy), "policy");
      return { notes: [{ type: "policy", seat: row.seat, policy, to: player }] };
    }
    case "arm":
      return arm(tx, playing(tx, player, row.seat), row);
    case "listen":
      playing(tx, player, row.seat);
      return { notes: [{ type: "listening", seat: row.seat, on: row.on }] };
    case "chat": {
      const name = nameOfPlayer(room, player);
      return { notes: [{ type: "chat", player, name, text: row.text }] };
    }
    case "addSeat":
      return addSeat(tx, player, row.sitter);
    case "setSeat":
      return setSeat(tx, player, row.seat, row.sitter);
    case "removeSeat":
      return removeSeat(tx, player, row.seat);
    case "start": {
      if (player !== HOST) refuse("seats", "Only the host can start the game.");
      const doc = tableFrom(table());
      return start(tx, readWholeDraft(draftIn(doc)), readSettings(doc));
    }
    case "standIn":
      return standIn(tx, row.seat);
    case "resign": {
      const state = playing(tx, player, row.seat);
      if (at(room.places, row.seat).owner)
        refuse(
          "seats",
          "Its first player can still come back to this seat, so you cannot resign it. Leave it to a bot.",
        );
      return resign(tx, state, row.seat, stuck);
    }
    case "propose":
      return propose(tx, player, row);
    case "unpause":
      return unpause(tx, player);
    case "zone":
      return { notes: [{ type: "zone", player, ahead: row.ahead }] };
    case "rematch":
      if (!room.state?.flow.result) refuse("turn", "A rematch must wait for the end of this game.");
      return room.rematch && room.rematch !== row.replaces
        ? {}
        : { notes: [{ type: "rematch", id: row.id }] };
  }
}

/** An order in its place in line, which came after a bot had played or its go was over. */
function isLate({ room }: Transaction, player: Player, row: OrderRow): boolean {
  const seatState = room.seatStates[row.seat];
  if (!seatState || !room.state || room.places[row.seat]?.player !== player) return false;
  if (row.after !== seatState.given && row.after !== seatState.last) return false;
  return !follows(row, seatState) || isExpired(row, room.state.flow.go, seatState);
}

/** Gives a row its one verdict: it is applied, joins a plan, or is set aside with a reason. */
export function handleRow(tx: Transaction, context: RowContext): void {
  const { player: to, outbox, number, row } = context;
  const verdict: Verdict & { to: Player } = { type: "verdict", outbox, row: number, to };
  let ruling: Judged = {};
  try {
    if (!row.ok) refuse("sync", `The room could not read it: ${row.why}.`);
    ruling = rule(tx, context, row.value);
    if (row.value.type === "order" && !ruling.planned)
      verdict.took = { seat: row.value.seat, id: row.value.id };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) tx.faults.push(thrown);
    const fault = `The rules failed on this${faultIn(tx.game, thrown)}. Try something else.`;
    const { rule: broken, why } = thrown instanceof Refusal ? thrown : { rule: "fault", why: fault };
    verdict.aside = { rule: broken, why, ...(row.ok && { row: row.value }) };
    if (row.ok && row.value.type === "order" && isLate(tx, to, row.value))
      verdict.passed = { seat: row.value.seat, id: row.value.id };
  }
  tx.add({ ...ruling, notes: [verdict, ...(ruling.notes ?? [])] });
}
