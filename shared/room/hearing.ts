import type { Fact } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { State } from "#shared/engine/state.ts";
import { leaders, type Seat, seatsOf } from "#shared/engine/types.ts";
import { readDraft } from "./draft.ts";
import { type Armed, HOST, type Player, type Verdict } from "./entry.ts";
import { type Parsed, parseValue } from "./json.ts";
import { judgeOrder } from "./judge.ts";
import { LIMITS, TOO_CHATTY } from "./limits.ts";
import { start } from "./opening.ts";
import { isNeeded, type Row } from "./rows.ts";
import { addSeat, removeSeat, setSeat } from "./seating.ts";
import type { Ruling, Sitting } from "./sitting.ts";
import { actingBot, deadlineOf, faultIn, hasResigned, seatsHeldBy, waitingOn } from "./standing.ts";
import { draftIn, readSettings, tableFrom } from "./table.ts";
import { isOffered } from "./windows.ts";

/** One row, and what is needed to judge it. */
export interface Hearing {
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
function playing({ books }: Sitting, player: Player, seat: Seat): State {
  if (books.places[seat]?.player !== player) refuse("seats", "That seat is not yours.");
  if (!books.state) refuse("turn", "The game has not started.");
  if (books.state.flow.result) refuse("turn", "The game ended first.");
  if (hasResigned(books, seat)) refuse("turn", "You have resigned.");
  return books.state;
}

function valid<Value>(parsed: Parsed<Value>, what: string): Value {
  return parsed.ok ? parsed.value : refuse("sync", `That is no ${what} of this game (${parsed.why}).`);
}

function answer(sitting: Sitting, state: State, { seat, window: number, order }: RowOf<"answer">): Ruling {
  const { window } = sitting.books;
  if (window?.number !== number) refuse("sync", "The moment had passed, so your standing answer applied.");
  if (!window.listeners.includes(seat)) refuse("turn", "That question was not put to you.");
  if (window.answers.some((given) => given.seat === seat)) refuse("turn", "You have already answered.");
  const given = order === null ? null : valid(parseValue(sitting.game.order, order), "order");
  if (given && !isOffered(sitting, state, seat, given)) refuse("turn", "That answer is not open to you now.");
  return { notes: [sitting.toSeat(seat, { type: "answered", seat, order: given })] };
}

/** A reaction that was already armed keeps its date, and so stays frozen. */
function arm(sitting: Sitting, state: State, { seat, reactions }: RowOf<"arm">): Ruling {
  const { schema } = sitting.game.reactions ?? refuse("sync", "This game has no reactions.");
  const earlier = at(sitting.books.desks, seat).armed;
  const armed = reactions.map((reaction, id): Armed => {
    const when = valid(parseValue(schema, reaction.when), "reaction");
    const kept = earlier.find((other) => same(other.when, when) && (other.repeat || !reaction.repeat));
    return { ...reaction, when, id, since: kept?.since ?? state.flow.go.number };
  });
  return { notes: [sitting.toSeat(seat, { type: "armed", seat, armed })] };
}

function standIn(sitting: Sitting, seat: Seat): Ruling {
  const { game, books, now } = sitting;
  if (!waitingOn(game, books).includes(seat)) refuse("turn", "Play is no longer waiting for that seat.");
  if (now < (deadlineOf(books) ?? Number.POSITIVE_INFINITY)) refuse("turn", "Their time is not up yet.");
  return { notes: [{ type: "standIn", seat, on: true }] };
}

/** A bot plays on for whoever resigns, unless too few are left. It must work though the rules do not. */
function resign(sitting: Sitting, state: State, seat: Seat, stuck: boolean): Ruling {
  const { game, books } = sitting;
  const facts: Fact[] = [{ type: "$resigned", seat }];
  const left = seatsOf(state.seats).filter((other) => other !== seat && !hasResigned(books, other));
  if (left.length > 1 && !stuck) return { facts };
  const scores =
    sitting.spare(() => game.scores(state.open, state.scenario)) ?? seatsOf(state.seats).map(() => 0);
  const result = { winners: leaders(scores, left), scores, ending: "resigned" };
  return {
    notes: books.window ? [{ type: "windowClosed" }] : [],
    facts: [...facts, { type: "$end", result }],
  };
}

function rule(sitting: Sitting, { player, table, stuck }: Hearing, row: Row): Ruling {
  const { game, books } = sitting;
  const [held] = seatsHeldBy(books, player);
  if (held === undefined && player !== HOST) refuse("seats", "You no longer have a seat at this table.");
  if (!isNeeded(row) && (sitting.tally.chatter[player] ?? 0) >= LIMITS.chatter) refuse("sync", TOO_CHATTY);
  switch (row.type) {
    case "order": {
      const state = playing(sitting, player, row.seat);
      if (books.broken !== null) throw new Error(books.broken);
      if (actingBot(books, row.seat)) refuse("sync", "A bot was playing for you when this order arrived.");
      return judgeOrder(sitting, state, row);
    }
    case "answer":
      return answer(sitting, playing(sitting, player, row.seat), row);
    case "policy": {
      playing(sitting, player, row.seat);
      const { schema } = game.policy ?? refuse("sync", "This game has no policies.");
      const policy = valid(parseValue(schema, row.policy), "policy");
      return { notes: [{ type: "policy", seat: row.seat, policy, to: player }] };
    }
    case "arm":
      return arm(sitting, playing(sitting, player, row.seat), row);
    case "listen":
      playing(sitting, player, row.seat);
      return { notes: [{ type: "listening", seat: row.seat, on: row.on }] };
    case "chat": {
      const name = held === undefined ? "The host" : at(books.places, held).name;
      return { notes: [{ type: "chat", player, name, text: row.text }] };
    }
    case "addSeat":
      return addSeat(sitting, player, row.sitter);
    case "setSeat":
      return setSeat(sitting, player, row.seat, row.sitter);
    case "removeSeat":
      return removeSeat(sitting, player, row.seat);
    case "start": {
      if (player !== HOST) refuse("seats", "Only the host can start the game.");
      const doc = tableFrom(table());
      return start(sitting, readDraft(draftIn(doc)), readSettings(doc));
    }
    case "standIn":
      return standIn(sitting, row.seat);
    case "resign":
      return resign(sitting, playing(sitting, player, row.seat), row.seat, stuck);
    case "rematch":
      if (!books.state?.flow.result) refuse("turn", "A rematch must wait for the end of this game.");
      return books.rematch ? {} : { notes: [{ type: "rematch", id: row.id }] };
  }
}

/** Gives a row its one verdict: it is applied, or set aside with a reason. */
export function hear(sitting: Sitting, hearing: Hearing): void {
  const { player: to, outbox, number, row } = hearing;
  const verdict: Verdict & { to: Player } = { type: "verdict", outbox, row: number, to };
  let ruling: Ruling = {};
  try {
    if (!row.ok) refuse("sync", `The room could not read it: ${row.why}.`);
    ruling = rule(sitting, hearing, row.value);
    if (row.value.type === "order") verdict.took = { seat: row.value.seat, id: row.value.id };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) sitting.faults.push(thrown);
    const fault = `The rules failed on this${faultIn(sitting.game, thrown)}. Try something else.`;
    const { rule: broken, why } = thrown instanceof Refusal ? thrown : { rule: "fault", why: fault };
    verdict.aside = { rule: broken, why, ...(row.ok && { row: row.value }) };
  }
  sitting.add({ ...ruling, notes: [verdict, ...(ruling.notes ?? [])] });
}
