import { isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { blankState, type State } from "#shared/engine/state.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { recordOf } from "#shared/room/messages.ts";
import { Replica } from "#shared/room/replica.ts";
import { deadlineOf, waitingOn } from "#shared/room/standing.ts";
import { readSettings } from "#shared/room/table.ts";
import type { Listing } from "#web/storage/library.ts";
import { Shelf } from "#web/storage/shelf.ts";
import { fromOthers, saidIn } from "./said.ts";

function lineOf(game: Game, { books, shown, player, deciding }: Replica): string {
  const names = (seats: readonly number[]): string[] =>
    seats.map((seat) => books.places[seat]?.name ?? "someone");
  const result = shown?.state.flow.result;
  if (result) return result.winners.length > 0 ? `${listed(names(result.winners))} won` : "Finished";
  const awaited = waitingOn(game, books).filter((seat) => books.places[seat]?.player !== player);
  if (deciding.length === 0 && awaited.length > 0) return `Waiting for ${listed(names(awaited))}`;
  const people = books.places
    .filter((place) => place.player && place.player !== player)
    .map(({ name }) => name);
  const bots = books.places.filter(({ bot }) => bot).length;
  const company = [...people, ...(bots > 0 ? [bots === 1 ? "a bot" : counted(bots, "bot")] : [])];
  if (company.length > 0) return `With ${listed(company)}`;
  return books.state ? "On this phone" : "Not started yet";
}

/** The latest go that another person finished, and when the next began. */
function movedOf({ books, items, player }: Replica): Listing["moved"] {
  let ended: number | undefined;
  for (const { at, facts = [] } of items.toReversed()) {
    for (const fact of facts.toReversed()) {
      if (!isEngineEvent(fact) || fact.type !== "$go") continue;
      const place = books.places[fact.seat];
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
export const isOverDays = ({ books, table }: Replica): boolean =>
  !books.local && (books.state ? books.settings : readSettings(table)).hours > 0;

/** How a game stands, for the home page. */
export function listingFor(id: string, game: Game, token: string, replica: Replica): Listing {
  const { books, shown, player, items, sync } = replica;
  const playing = shown?.state.flow.result ? "over" : "playing";
  const alone = books.places.every((place) => !place.player || place.player === player);
  const overDays = isOverDays(replica);
  return {
    id,
    game: game.id,
    token,
    phase: shown ? playing : "lobby",
    yourGo: replica.deciding.length > 0,
    line: lineOf(game, replica),
    alone,
    unsent: books.local ? 0 : sync.unsent,
    at: items.at(-1)?.at ?? 0,
    record: recordOf(player),
    length: items.length,
    rules: game.version,
    table: shown && books.broken === null ? tableOf(game, shown.state) : undefined,
    moved: alone ? undefined : movedOf(replica),
    overDays,
    deadline: (overDays && deadlineOf(books)) || undefined,
    heard: books.local ? 0 : fromOthers(items.flatMap(saidIn)).length,
    unconfirmed: !books.local && (sync.tableUnsent || sync.link !== "synced"),
    gone: sync.refused?.cause === "gone",
  };
}

/** How a game that is not open stands, by its shelf alone. */
export async function listingFromShelf(before: Listing, game: Game): Promise<Listing> {
  const { id, token, unconfirmed, gone } = before;
  const shelf = new Shelf(id);
  const shelved = await shelf.load().finally(() => shelf.close());
  const nothing = (): void => undefined;
  const idle = { shelve: nothing, send: nothing, after: nothing, changed: nothing };
  const replica = new Replica({ game, token, random: 0, shelved, now: Date.now, ...idle });
  const listing = replica.books.game ? listingFor(id, game, token, replica) : before;
  return { ...listing, unconfirmed, gone, stale: false, pushed: false };
}
