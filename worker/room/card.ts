import type { Game } from "#shared/engine/game.ts";
import { counted, listed } from "#shared/engine/words.ts";
import type { Settings } from "#shared/room/protocol/settings.ts";
import type { RoomState } from "#shared/room/state/room-state.ts";

/** What anyone with a game's link may be told of it in a line or two. */
export interface Card {
  game: string;
  title: string;
  description: string;
}

export const namesAt = ({ places }: RoomState, seats: readonly number[]): string =>
  listed(seats.flatMap((seat) => places[seat]?.name ?? []));

function describe(room: RoomState, dice: Settings["dice"]): string {
  const { places, state } = room;
  const seated = listed(places.filter(({ player, bot }) => player || bot).map(({ name }) => name));
  const open = places.filter(({ player, bot }) => !player && !bot).length;
  const table = seated && `At the table: ${seated}. `;
  const trust = dice === "phone" ? " The dice are on trust." : "";
  const winners = state?.flow.result?.winners;
  if (winners) return `${table}${namesAt(room, winners) || "Nobody"} won. See how it went.`;
  if (open > 0) return `${table}${counted(open, "seat is", "seats are")} free. No account is needed.${trust}`;
  return `${table}Come and watch.${trust}`;
}

export const cardOf = ({ id, name }: Game, room: RoomState, { dice }: Settings): Card => ({
  game: id,
  title: name,
  description: describe(room, dice),
});
