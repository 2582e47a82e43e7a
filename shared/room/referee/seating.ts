// Who may sit where. In the lobby the host decides. Once play has begun, a seat belongs to its holder.
import { botsOf } from "#shared/engine/bots/bots.ts";
import type { Game } from "#shared/engine/game.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import type { Seat } from "#shared/engine/types.ts";
import { HOST, NOBODY, type Note, type Place, type Player, type SeatRequest } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Sitter } from "../protocol/rows.ts";
import { approversOf, isAbsent } from "../state/people.ts";
import { playerWith, type RoomState } from "../state/room-state.ts";
import { hasResigned, isOver, lentWords, loanOut, nameOfPlayer, seatsHeldBy } from "../state/status.ts";
import { type Claim, checkedName, numberedName } from "./names.ts";
import { setAside } from "./play/plans.ts";
import type { Ruling, Transaction } from "./transaction.ts";

const BOT_NAMES: Readonly<Record<string, string>> = { easy: "Easy bot", advise: "Bot", search: "Hard bot" };

/** Someone who asks to sit down. */
export interface Joining {
  who: string;
  name: string;
  seat?: Seat;
  /** They were told that the dice are on trust, so sitting down agrees to that. */
  trusts: boolean;
}

const isTaken = ({ player, bot }: Place): boolean => player !== null || bot !== null;

/** The names that a player may not use in a seat: the other seats', and any that others have played under. */
function namesTaken(room: RoomState, player: Player | null, seat?: Seat): Claim[] {
  const seated = room.places.filter((place, other) => other !== seat && isTaken(place));
  const former = [...room.names, ...room.requests].filter((claim) => claim.player !== player);
  return [...seated, ...former];
}

/** The place that a sitter takes when nobody can be asked for another name, so that like names are numbered. */
export function placeFor(game: Game, sitter: Sitter, player: Player, taken: readonly Claim[]): Place {
  if (sitter.kind === "open") return { name: sitter.name ?? "Open seat", player: null, bot: null };
  if (sitter.kind === "mine") return { name: numberedName(sitter.name, taken), player, bot: null };
  const known = botsOf(game);
  if (!Object.hasOwn(known, sitter.bot)) {
    refuse("seats", `There is no bot called "${sitter.bot}". Try ${Object.keys(known).join(", ")}.`);
  }
  return { name: numberedName(BOT_NAMES[sitter.bot] ?? "Bot", taken), player: null, bot: sitter.bot };
}

function chosenPlace({ game, room }: Transaction, sitter: Sitter, player: Player, seat?: Seat): Place {
  if (sitter.kind !== "mine") return placeFor(game, sitter, player, namesTaken(room, null, seat));
  return { name: checkedName(sitter.name, namesTaken(room, player, seat)), player, bot: null };
}

function placeAt({ room }: Transaction, seat: Seat): Place {
  const place = room.places[seat] ?? refuse("seats", "There is no such seat.");
  if (isOver(room)) refuse("seats", "The game is over.");
  if (hasResigned(room, seat)) refuse("seats", "That seat has resigned.");
  return place;
}

function inLobby({ room }: Transaction): void {
  if (room.state) refuse("seats", "The game has started, so the number of seats is fixed.");
}

/** Changes who sits in a seat. In play, the newcomer is told its secrets and everyone is told why. */
function reseat(tx: Transaction, seat: Seat, place: Place, why: string): Note[] {
  const { places, state, seatStates, events, requests } = tx.room;
  if (!state) return [{ type: "seating", places: places.with(seat, place) }];
  const seating: Note = { type: "seating", places: places.with(seat, place), why };
  if (place.player === places[seat]?.player) return [seating];
  const changedHands = new Refusal("seats", "The seat changed hands first.");
  return [
    ...(seatStates[seat]?.plan ?? []).map((row) => setAside(tx, row, changedHands)),
    seating,
    {
      type: "requests",
      requests: requests.filter((request) => request.seat !== seat && request.player !== place.player),
    },
    {
      type: "handed",
      seat,
      own: state.own[seat],
      last: `^${events}.${tx.room.reseats}`,
      to: place.player ?? NOBODY,
    },
  ];
}

/** Refuses to let anyone but its owner near a seat that they must not have. */
function checkTransfer(tx: Transaction, seat: Seat, player: Player): void {
  const { game, room, now } = tx;
  const before = placeAt(tx, seat);
  if (before.player && !isAbsent(game, room, seat, now)) refuse("seats", `${before.name} has that seat.`);
  if (game.secrets && room.places.some((place) => place.player === player || place.owner === player)) {
    refuse("seats", "This game has secrets, so you cannot take a second seat once it has begun.");
  }
  if (game.secrets && isTaken(before) && (before.player || before.owner)) {
    refuse("seats", "That seat holds another person's secrets. Only they can hand it over.");
  }
}

function transfer(tx: Transaction, { seat, player, name, trusts }: Omit<SeatRequest, "approvals">): Note[] {
  const before = placeAt(tx, seat);
  // Whoever opens their seat gives it away. Whoever was merely absent can still come back.
  const owner = isTaken(before) ? (before.owner ?? before.player ?? undefined) : undefined;
  const why = name === before.name ? `${name} sat down.` : `${name} took over from ${before.name}.`;
  const agrees: Note[] = trusts ? [{ type: "trust", player, agrees: true }] : [];
  return [...reseat(tx, seat, { name, player, bot: null, ...(owner && { owner }) }, why), ...agrees];
}

/** In play: a seat's owner takes it back at once, as anyone may an open seat. Any other must be approved. */
function claim(tx: Transaction, player: Player, seat: Seat, wanted: string, trusts: boolean): Note[] {
  const { room } = tx;
  const before = placeAt(tx, seat);
  if (before.owner === player) {
    const name =
      room.names.findLast((former) => former.player === player && former.seat === seat)?.name ?? wanted;
    return reseat(tx, seat, { name, player, bot: null }, `${name} took their seat back.`);
  }
  checkTransfer(tx, seat, player);
  const name = checkedName(wanted, namesTaken(room, player, isTaken(before) ? undefined : seat));
  const request = { seat, player, name, trusts, approvals: [] };
  if (!isTaken(before)) return transfer(tx, request);
  if (room.places.every((place, other) => other === seat || !place.player || hasResigned(room, other))) {
    refuse("seats", "Nobody else is at the table to approve that.");
  }
  if (approversOf(room, request).length === 0) return transfer(tx, request);
  if (room.requests.length >= LIMITS.requests)
    refuse("seats", `${LIMITS.requests} people are already asking for seats.`);
  return [
    { type: "requests", requests: [...room.requests.filter((other) => other.player !== player), request] },
  ];
}

/** Sits someone down, or asks the table for them. Asking twice changes nothing. */
export function join(tx: Transaction, { who, name, seat: wanted, trusts }: Joining): Ruling | undefined {
  const loan = loanOut(tx.room);
  if (loan) refuse("seats", lentWords(tx.room, loan));
  const { game, room } = tx;
  const { players, places, state } = room;
  const known = playerWith(room, who);
  const held = seatsHeldBy(room, known);
  if (wanted === undefined ? held.length > 0 : held.includes(wanted)) return undefined;
  if (room.requests.some((request) => request.player === known)) return undefined;
  if (!known && players.length >= LIMITS.players) {
    refuse("seats", `More than ${LIMITS.players} people have sat at this table, which is the limit.`);
  }
  const player = known || players.length + 1;
  const notes: Note[] = known ? [] : [{ type: "player", who, to: NOBODY }];
  const first = (suits: (place: Place) => boolean): Seat | undefined => {
    const seat = places.findIndex((place, other) => suits(place) && !hasResigned(room, other));
    return seat < 0 ? undefined : seat;
  };
  const seat =
    wanted ??
    first(({ owner }) => owner === player) ??
    first((place) => !isTaken(place) && place.name === name) ??
    first((place) => !isTaken(place)) ??
    first(({ player, owner }) => !player && !owner) ??
    first(({ player }) => !player);
  if (seat === undefined && (state || places.length >= game.seats.max))
    refuse("seats", "Every seat is taken. You can still watch.");
  if (state && seat !== undefined) return { notes: [...notes, ...claim(tx, player, seat, name, trusts)] };

  const before = seat === undefined ? undefined : placeAt(tx, seat);
  if (before?.player) refuse("seats", `${before.name} has that seat.`);
  const place = chosenPlace(tx, { kind: "mine", name }, player, seat);
  notes.push({ type: "seating", places: seat === undefined ? [...places, place] : places.with(seat, place) });
  return { notes: trusts ? [...notes, { type: "trust", player, agrees: true }] : notes };
}

/** One person's answer to a request for a seat. One refusal ends it. */
export function approve(tx: Transaction, player: Player, asker: Player, agrees: boolean): Ruling {
  const { room } = tx;
  const request =
    room.requests.find((one) => one.player === asker) ?? refuse("seats", "They are no longer asking.");
  if (!agrees)
    return { notes: [{ type: "requests", requests: room.requests.filter((one) => one !== request) }] };
  const approved = { ...request, approvals: [...new Set([...request.approvals, player])] };
  if (approversOf(room, approved).length > 0) {
    return {
      notes: [{ type: "requests", requests: room.requests.map((one) => (one === request ? approved : one)) }],
    };
  }
  checkTransfer(tx, request.seat, asker);
  return { notes: transfer(tx, request) };
}

export function addSeat(tx: Transaction, player: Player, sitter: Sitter): Ruling {
  const { game, room } = tx;
  inLobby(tx);
  if (room.places.length >= game.seats.max) refuse("seats", `${game.name} seats at most ${game.seats.max}.`);
  return { notes: [{ type: "seating", places: [...room.places, chosenPlace(tx, sitter, player)] }] };
}

export function removeSeat(tx: Transaction, player: Player, seat: Seat): Ruling {
  const { game, room } = tx;
  inLobby(tx);
  if (placeAt(tx, seat).player !== player && player !== HOST)
    refuse("seats", "Only the host can remove that seat.");
  if (room.places.length <= game.seats.min) refuse("seats", `${game.name} needs at least ${game.seats.min}.`);
  return { notes: [{ type: "seating", places: room.places.toSpliced(seat, 1) }] };
}

/** A holder renames their seat, leaves it to a bot, or opens it to whoever has the link. */
function changeOwnSeat(tx: Transaction, player: Player, seat: Seat, sitter: Sitter): Note[] {
  const before = placeAt(tx, seat);
  const place = chosenPlace(tx, sitter, player, seat);
  if (sitter.kind === "mine")
    return reseat(tx, seat, { ...before, name: place.name }, `${before.name} is now called ${place.name}.`);
  const owner = before.owner ?? player;
  if (sitter.kind === "bot")
    return reseat(tx, seat, { ...place, owner }, `${before.name} handed the seat to a bot.`);
  if (owner !== player)
    refuse("seats", "Its first player can still come back to this seat, so it is not yours to give away.");
  // An open seat keeps its name, so that the table knows which one it is.
  return reseat(
    tx,
    seat,
    { ...place, name: before.name, owner },
    `${before.name} opened their seat to another player.`,
  );
}

/** Changes a seat: one's own at any time, any in the lobby for the host, and an absent player's to a bot. */
export function setSeat(tx: Transaction, player: Player, seat: Seat, sitter: Sitter): Ruling {
  const { game, room, now } = tx;
  const before = placeAt(tx, seat);
  const mine = before.player === player;
  if (!room.state || room.local) {
    if (!mine && before.player && sitter.kind === "mine") refuse("seats", `${before.name} has that seat.`);
    if (!mine && player !== HOST && sitter.kind !== "mine")
      refuse("seats", "Only the host can change that seat.");
    const place = chosenPlace(tx, sitter, player, seat);
    return { notes: reseat(tx, seat, place, `${place.name} took over from ${before.name}.`) };
  }
  if (mine) return { notes: changeOwnSeat(tx, player, seat, sitter) };
  if (sitter.kind === "mine")
    return { notes: claim(tx, player, seat, sitter.name, room.trusting.includes(player)) };
  if (sitter.kind === "open") refuse("seats", "Only its holder can open a seat once the game has started.");
  if (before.player && !isAbsent(game, room, seat, now))
    refuse("seats", `${before.name} has not missed a deadline, so the seat stays theirs.`);
  if (!before.player && player !== HOST) refuse("seats", "Only the host can change that seat.");
  const owner = before.owner ?? before.player;
  const place = { ...chosenPlace(tx, sitter, player, seat), ...(owner && { owner }) };
  const by = nameOfPlayer(room, player);
  return { notes: reseat(tx, seat, place, `${by} gave ${before.name}'s seat to a bot.`) };
}
