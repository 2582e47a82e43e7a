import type { Game } from "#shared/engine/game.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { recordOf } from "#shared/room/messages.ts";
import type { Replica } from "#shared/room/replica.ts";
import { waitingOn } from "#shared/room/standing.ts";
import type { Listing } from "#web/storage/library.ts";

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

/** How a game stands, for the home page. */
export function listingFor(id: string, game: Game, token: string, replica: Replica): Listing {
  const { books, shown, player, items, sync } = replica;
  const playing = shown?.state.flow.result ? "over" : "playing";
  return {
    id,
    game: game.id,
    token,
    phase: shown ? playing : "lobby",
    yourGo: replica.deciding.length > 0,
    line: lineOf(game, replica),
    alone: books.places.every((place) => !place.player || place.player === player),
    unsent: books.local ? 0 : sync.unsent,
    at: items.at(-1)?.at ?? 0,
    record: recordOf(player),
    length: items.length,
  };
}
