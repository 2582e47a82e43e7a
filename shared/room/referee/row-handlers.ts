import type { Fact } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { State } from "#shared/engine/state.ts";
import { leaders, type Seat, seatsOf } from "#shared/engine/types.ts";
import { type Armed, HOST, type Player, type Verdict } from "../protocol/entry.ts";
import { type Parsed, parseValue } from "../protocol/json.ts";
import { LIMITS, TOO_CHATTY } from "../protocol/limits.ts";
import { isNeeded, type Row } from "../protocol/rows.ts";
import { actingBot, deadlineOf, faultIn, hasResigned, seatsHeldBy, waitingOn } from "../state/status.ts";
import { readDraft } from "../table/draft.ts";
import { draftIn, readSettings, tableFrom } from "../table/table.ts";
import { judgeOrder } from "./judge.ts";
import { start } from "./opening.ts";
import { addSeat, removeSeat, setSeat } from "./seating.ts";
import type { Ruling, Transaction } from "./transaction.ts";
import { isOffered } from "./windows.ts";

/** One row, and what is needed to judge it. */
export interface RowContext {
  player: Player;
  outbox: number;
  number: number;
  row: Parsed<Row>;
  table(): Uint8Array | undefined;
  /** The rules have thrown, and play cannot go on. */
  stuck: boolean;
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
  const given = order === null ? null : valid(parseValue(tx.game.order, order), "order");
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
  if (now < (deadlineOf(room) ?? Number.POSITIVE_INFINITY)) refuse("turn", "Their time is not up yet.");
  return { notes: [{ type: "standIn", seat, on: true }] };
}

/** A bot plays on for whoever resigns, unless too few are left. It must work though the rules do not. */
function resign(tx: Transaction, state: State, seat: Seat, stuck: boolean): Ruling {
  const { game, room } = tx;
  const facts: Fact[] = [{ type: "$resigned", seat }];
  const left = seatsOf(state.seats).filter((other) => other !== seat && !hasResigned(room, other));
  if (left.length > 1 && !stuck) return { facts };
  const scores = tx.spare(() => game.scores(state.open, state.scenario)) ?? seatsOf(state.seats).map(() => 0);
  const result = { winners: leaders(scores, left), scores, ending: "resigned" };
  return {
    notes: room.window ? [{ type: "windowClosed" }] : [],
    facts: [...facts, { type: "$end", result }],
  };
}

function rule(tx: Transaction, { player, table, stuck }: RowContext, row: Row): Ruling {
  const { game, room } = tx;
  const [held] = seatsHeldBy(room, player);
  if (held === undefined && player !== HOST) refuse("seats", "You no longer have a seat at this table.");
  if (!isNeeded(row) && (tx.tally.chatter[player] ?? 0) >= LIMITS.chatter) refuse("sync", TOO_CHATTY);
  switch (row.type) {
    case "order": {
      const state = playing(tx, player, row.seat);
      if (room.broken !== null) throw new Error(room.broken);
      if (actingBot(room, row.seat)) refuse("sync", "A bot was playing for you when this order arrived.");
      return judgeOrder(tx, state, row);
    }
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
      const name = held === undefined ? "The host" : at(room.places, held).name;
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
      return start(tx, readDraft(draftIn(doc)), readSettings(doc));
    }
    case "standIn":
      return standIn(tx, row.seat);
    case "resign":
      return resign(tx, playing(tx, player, row.seat), row.seat, stuck);
    case "rematch":
      if (!room.state?.flow.result) refuse("turn", "A rematch must wait for the end of this game.");
      return room.rematch ? {} : { notes: [{ type: "rematch", id: row.id }] };
  }
}

/** Gives a row its one verdict: it is applied, or set aside with a reason. */
export function handleRow(tx: Transaction, context: RowContext): void {
  const { player: to, outbox, number, row } = context;
  const verdict: Verdict & { to: Player } = { type: "verdict", outbox, row: number, to };
  let ruling: Ruling = {};
  try {
    if (!row.ok) refuse("sync", `The room could not read it: ${row.why}.`);
    ruling = rule(tx, context, row.value);
    if (row.value.type === "order") verdict.took = { seat: row.value.seat, id: row.value.id };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) tx.faults.push(thrown);
    const fault = `The rules failed on this${faultIn(tx.game, thrown)}. Try something else.`;
    const { rule: broken, why } = thrown instanceof Refusal ? thrown : { rule: "fault", why: fault };
    verdict.aside = { rule: broken, why, ...(row.ok && { row: row.value }) };
  }
  tx.add({ ...ruling, notes: [verdict, ...(ruling.notes ?? [])] });
}
