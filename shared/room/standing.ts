import type { Game } from "#shared/engine/game.ts";
import { deciders, stepOf } from "#shared/engine/prompts.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Books } from "./books.ts";
import type { Player } from "./entry.ts";
import { messageOf } from "./json.ts";
import { allowance } from "./settings.ts";

export const seatsHeldBy = ({ places }: Books, player: Player): Seat[] =>
  places.flatMap((place, seat) => (place.player === player ? [seat] : []));

export const isLive = (books: Books): boolean => books.local || books.settings.hours === 0;

export const isOver = (books: Books): boolean => Boolean(books.state?.flow.result);

export const hasResigned = (books: Books, seat: Seat): boolean =>
  books.state?.flow.resigned.includes(seat) ?? false;

/** The bot that plays a seat all the time, if one does. */
export const residentBot = (books: Books, seat: Seat): string | null =>
  books.places[seat]?.bot ?? (hasResigned(books, seat) ? "advise" : null);

/** The bot that makes a seat's decision just now, if it is not a person's to make. */
export function actingBot(books: Books, seat: Seat): string | null {
  const { state } = books;
  const desk = books.desks[seat];
  if (!state || !desk) return null;
  const { go } = state.flow;
  const reacting = stepOf(state)?.rival === seat || (go.seized && go.seat === seat);
  return residentBot(books, seat) ?? (desk.standIn || (desk.proxy && reacting) ? "advise" : null);
}

/** The seats at which a person owes an order. */
export function waitingOn(game: Game, books: Books): Seat[] {
  if (!books.state || books.broken !== null) return [];
  try {
    return deciders(game, books.state).filter((seat) => !actingBot(books, seat));
  } catch {
    // The house reports this fault. A screen must still open, so that the game can be resigned.
    return [];
  }
}

/** What a player is told of a fault in the rules, in brackets. In a game with secrets, it might quote one. */
export const faultIn = (game: Game, thrown: unknown): string =>
  game.secrets ? "" : ` (${messageOf(thrown).slice(0, 120)})`;

/** When rivals may call the stand-in. A game on one phone has no deadline. */
export const deadlineOf = (books: Books): number | null =>
  books.local || !books.state || isOver(books) ? null : books.since + allowance(books.settings);
