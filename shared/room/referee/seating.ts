import { botsOf } from "#shared/engine/bots.ts";
import type { Game } from "#shared/engine/game.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Seat } from "#shared/engine/types.ts";
import { HOST, NOBODY, type Note, type Place, type Player } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Sitter } from "../protocol/rows.ts";
import { hasResigned, isOver, seatsHeldBy } from "../state/status.ts";
import type { Ruling, Transaction } from "./transaction.ts";

const BOT_NAMES: Readonly<Record<string, string>> = { easy: "Easy bot", advise: "Bot", search: "Hard bot" };

/** The place that a sitter takes. Bots are numbered where two would share a name. */
export function placeFor(game: Game, sitter: Sitter, player: Player, others: readonly Place[]): Place {
  if (sitter.kind === "open") return { name: sitter.name ?? "Open seat", player: null, bot: null };
  if (sitter.kind === "mine") return { name: sitter.name, player, bot: null };
  const known = botsOf(game);
  if (!Object.hasOwn(known, sitter.bot)) {
    refuse("seats", `There is no bot called "${sitter.bot}". Try ${Object.keys(known).join(", ")}.`);
  }
  const plain = BOT_NAMES[sitter.bot] ?? "Bot";
  let name = plain;
  for (let n = 2; others.some((other) => other.name === name); n++) name = `${plain} ${n}`;
  return { name, player: null, bot: sitter.bot };
}

function placeAt(tx: Transaction, seat: Seat): Place {
  return tx.room.places[seat] ?? refuse("seats", "There is no such seat.");
}

function inLobby(tx: Transaction): void {
  if (tx.room.state) refuse("seats", "The game has started, so the number of seats is fixed.");
}

/** Changes who sits in a seat. In play, the newcomer is told its secrets and everyone is told why. */
function reseat(tx: Transaction, seat: Seat, place: Place, why: string): Note[] {
  const { places, state } = tx.room;
  if (!state) return [{ type: "seating", places: places.with(seat, place) }];
  if (isOver(tx.room)) refuse("seats", "The game is over.");
  if (hasResigned(tx.room, seat)) refuse("seats", "That seat has resigned.");
  const notes: Note[] = [{ type: "seating", places: places.with(seat, place), why }];
  if (place.player === places[seat]?.player) return notes;
  if (place.player && tx.game.secrets && seatsHeldBy(tx.room, place.player).length > 0) {
    refuse("seats", "This game has secrets, so you cannot take a second seat once it has begun.");
  }
  const handed = { type: "handed", seat, own: state.own[seat], last: `^${tx.tally.open}` } as const;
  return [...notes, { ...handed, to: place.player ?? NOBODY }];
}

/** Sits someone down. Asking twice changes nothing. */
export function join(tx: Transaction, who: string, name: string, wanted?: Seat): Ruling | undefined {
  const { players, places, state } = tx.room;
  const known = players.indexOf(who) + 1;
  const held = seatsHeldBy(tx.room, known);
  if (wanted === undefined ? held.length > 0 : held.includes(wanted)) return undefined;
  if (!known && players.length >= LIMITS.players) {
    refuse("seats", `More than ${LIMITS.players} people have sat at this table, which is the limit.`);
  }
  const player = known || players.length + 1;
  const notes: Note[] = known ? [] : [{ type: "player", who, to: NOBODY }];
  const place = { name, player, bot: null };
  const free = places.flatMap((other, seat) => (other.player || hasResigned(tx.room, seat) ? [] : [seat]));
  const seat = wanted ?? free.find((other) => !places[other]?.bot) ?? free[0];
  if (seat === undefined) {
    if (state || places.length >= tx.game.seats.max)
      refuse("seats", "Every seat is taken. You can still watch.");
    return { notes: [...notes, { type: "seating", places: [...places, place] }] };
  }
  const before = placeAt(tx, seat);
  if (before.player) refuse("seats", `${before.name} has that seat.`);
  const why = name === before.name ? `${name} sat down.` : `${name} took over from ${before.name}.`;
  return { notes: [...notes, ...reseat(tx, seat, place, why)] };
}

export function addSeat(tx: Transaction, player: Player, sitter: Sitter): Ruling {
  const { game, room } = tx;
  inLobby(tx);
  if (room.places.length >= game.seats.max) refuse("seats", `${game.name} seats at most ${game.seats.max}.`);
  return {
    notes: [{ type: "seating", places: [...room.places, placeFor(game, sitter, player, room.places)] }],
  };
}

export function removeSeat(tx: Transaction, player: Player, seat: Seat): Ruling {
  const { game, room } = tx;
  inLobby(tx);
  if (player !== HOST && placeAt(tx, seat).player !== player)
    refuse("seats", "Only the host can remove that seat.");
  placeAt(tx, seat);
  if (room.places.length <= game.seats.min) refuse("seats", `${game.name} needs at least ${game.seats.min}.`);
  return { notes: [{ type: "seating", places: room.places.toSpliced(seat, 1) }] };
}

/** Anyone may change their own seat or take an empty one. The host may also free a seat, or give it to a bot. */
export function setSeat(tx: Transaction, player: Player, seat: Seat, sitter: Sitter): Ruling {
  const { game, room } = tx;
  const before = placeAt(tx, seat);
  const mine = before.player === player;
  if (!mine && before.player && sitter.kind === "mine") refuse("seats", `${before.name} has that seat.`);
  if (!mine && player !== HOST && sitter.kind !== "mine")
    refuse("seats", "Only the host can change that seat.");
  const place = placeFor(game, sitter, player, room.places.toSpliced(seat, 1));
  const why = {
    open: mine ? `${before.name} left the table.` : `The host freed ${before.name}'s seat.`,
    mine: mine
      ? `${before.name} is now called ${place.name}.`
      : `${place.name} took over from ${before.name}.`,
    bot: mine ? `${before.name} handed the seat to a bot.` : `The host gave ${before.name}'s seat to a bot.`,
  }[sitter.kind];
  // A freed seat keeps its name, so that its owner knows which one to take back.
  const named = room.state && sitter.kind === "open" ? { ...place, name: before.name } : place;
  return { notes: reseat(tx, seat, named, why) };
}
