import { decodeStateVector, encodeStateVector } from "yjs";
import { isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { blankState, type State } from "#shared/engine/state.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { aboutIn, titleOf } from "#shared/room/protocol/about.ts";
import { recordOf } from "#shared/room/protocol/messages.ts";
import { Replica } from "#shared/room/replica/replica.ts";
import type { RoomState } from "#shared/room/state/room-state.ts";
import { deadlineOf, loanOut, waitingOn } from "#shared/room/state/status.ts";
import { draftIn, readSettings } from "#shared/room/table/table.ts";
import { GameStore } from "#web/storage/game-store.ts";
import type { Listing } from "#web/storage/library.ts";
import { fromOthers, saidIn } from "./said.ts";

function lineOf(game: Game, { room, shown, player, deciding, seats, playing }: Replica): string {
  const names = (seats: readonly number[]): string[] =>
    seats.map((seat) => room.places[seat]?.name ?? "someone");
  const result = shown?.state.flow.result;
  if (result) return result.winners.length > 0 ? `${listed(names(result.winners))} won` : "Finished";
  const taken = room.places.find(({ owner }) => owner === player);
  if (taken && seats.length === 0)
    return `${taken.player || taken.bot ? `${taken.name} has your seat` : "Your seat is open"}. You can take it back.`;
  if (seats.length === 0) return "You have no seat in this game";
  if (playing.length === 0) return "You resigned";
  const awaited = waitingOn(game, room).filter((seat) => room.places[seat]?.player !== player);
  if (deciding.length === 0 && awaited.length > 0) return `Waiting for ${listed(names(awaited))}`;
  const people = room.places
    .filter((place) => place.player && place.player !== player)
    .map(({ name }) => name);
  const bots = room.places.filter(({ bot }) => bot).length;
  const company = [...people, ...(bots > 0 ? [bots === 1 ? "a bot" : counted(bots, "bot")] : [])];
  if (company.length > 0) return `With ${listed(company)}`;
  return room.state ? "On this phone" : "Not started yet";
}

function labelOf(room: RoomState, lent: boolean): string {
  if (lent || loanOut(room)) return "Phone to phone · ";
  return room.origin ? "Went on without signal · " : "";
}

/** A loan has gone on as a game of its own, and nobody has played in this one since. */
const isLeftBehind = ({ room, items }: Replica): boolean =>
  room.loans.length > 0 &&
  items.findLastIndex(({ notes }) => notes?.some((note) => note.type === "loan" && note.game)) >
    items.findLastIndex(({ facts }) => facts);

/** The latest go that another person finished, and when the next began. */
function movedOf({ room, items, player }: Replica): Listing["moved"] {
  let ended: number | undefined;
  for (const { at, facts = [] } of items.toReversed()) {
    for (const fact of facts.toReversed()) {
      if (!isEngineEvent(fact) || fact.type !== "$go") continue;
      const place = room.places[fact.seat];
      if (ended !== undefined && place?.player && place.player !== player)
        return { name: place.name, at: ended };
      ended = at;
    }
  }
  return undefined;
}

/** Whoever picks up the phone sees the home page, so its thumbnails hold no secrets. */
function tableOf(game: Game, state: State): Listing["table"] {
  const { own, hidden } = blankState(game, state.scenario, state.seats);
  return { size: game.map.size(state.scenario), state: { ...state, own, hidden } };
}

/** In the lobby, the pace is still part of the draft. */
export const isOverDays = ({ room, table }: Replica): boolean =>
  !room.local && (room.state ? room.settings : readSettings(table)).hours > 0;

/** How a game stands, for the home page. */
export function listingFor(id: string, game: Game, token: string, replica: Replica, lent = false): Listing {
  const { room, shown, player, items, sync, table } = replica;
  const playing = shown?.state.flow.result ? "over" : "playing";
  const alone = room.places.every((place) => !place.player || place.player === player);
  const overDays = isOverDays(replica);
  const lastAside = replica.setAside.at(-1);
  return {
    id,
    game: game.id,
    token,
    phase: shown ? playing : "lobby",
    lent,
    yourGo:
      lent === (room.nearby !== null) &&
      !isLeftBehind(replica) &&
      replica.deciding.length > 0 &&
      !(sync.unsent > 0 && shown?.planned.length),
    line: isLeftBehind(replica)
      ? "Left behind: play went on in a new game"
      : `${labelOf(room, lent)}${lineOf(game, replica)}`,
    alone,
    unsent: room.local || room.nearby ? 0 : sync.unsent,
    chat: sync.chat,
    changes: sync.changes,
    title: titleOf(room.state ? room.about : aboutIn(draftIn(table))) || undefined,
    // The room writes a lobby's first table as one client, and each phone is another.
    edited: !room.state && decodeStateVector(encodeStateVector(table)).size > 1,
    at: items.at(-1)?.at ?? 0,
    record: recordOf(player),
    length: items.length,
    head: room.local || room.nearby || sync.link !== "synced" ? undefined : replica.head,
    aside: lastAside && { count: replica.setAside.length, why: lastAside.why },
    played: replica.played.length,
    rules: game.version,
    table: shown && room.broken === null ? tableOf(game, shown.state) : undefined,
    moved: alone ? undefined : movedOf(replica),
    overDays,
    deadline: ((overDays || !alone) && waitingOn(game, room).length > 0 && deadlineOf(room)) || undefined,
    heard: room.local ? 0 : fromOthers(items.flatMap(saidIn)).length,
    unconfirmed: !room.local && !room.nearby && (sync.tableUnsent || sync.link !== "synced"),
    gone: sync.refused?.cause === "gone",
  };
}

/** How a game that is not open stands, by its store alone. */
export async function listingFromStore(before: Listing, game: Game): Promise<Listing> {
  const { id, token, unconfirmed, gone } = before;
  const store = new GameStore(id);
  const stored = await store.load().finally(() => store.close());
  if (stored.lent) return { ...before, lent: true, stale: false, pushed: false };
  const nothing = (): void => undefined;
  const idle = { write: nothing, send: nothing, after: nothing, changed: nothing };
  const replica = new Replica({ game, token, random: 0, stored, now: Date.now, ...idle });
  const listing = replica.room.game ? listingFor(id, game, token, replica) : before;
  return { ...listing, head: replica.head, unconfirmed, gone, stale: false, pushed: false };
}
