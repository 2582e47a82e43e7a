import { locatorOf, type Mover, openMove, sealMove } from "#shared/room/protocol/access/move.ts";
import type { MoveKept } from "#shared/room/protocol/api.ts";
import { call, callJson } from "#web/connection/api.ts";
import { cardOf } from "#web/games/list.ts";
import { allListings, isLocal, type Listing, listUnread } from "#web/storage/library.ts";
import { ownToken } from "#web/storage/player.ts";
import { prefer, preferences } from "#web/storage/preferences.ts";

export interface Offer {
  code: string;
  /** When it lapses, on this phone's clock. */
  until: number;
}

/** Leaves this player with the server, sealed under a code that the server never sees. */
export async function offerMove(listings: readonly Listing[]): Promise<Offer> {
  const own = ownToken();
  const games = listings.map(({ game, id, token }) => (token === own ? { game, id } : { game, id, token }));
  const { code, sealed } = sealMove({ token: own, name: preferences().name, games });
  const { expiresIn } = await callJson<MoveKept>(`/moves/${locatorOf(code)}`, {
    method: "PUT",
    bytes: sealed,
  });
  return { code, until: Date.now() + expiresIn * 1000 };
}

/** The server hands a move over only once. */
export async function collectMove(code: string): Promise<Mover> {
  const response = await call(`/moves/${locatorOf(code)}`, { method: "POST" });
  const mover = openMove(code, new Uint8Array(await response.arrayBuffer()));
  if (!mover.ok) throw new Error(`That move cannot be opened: ${mover.why}. Make a new code.`);
  return mover.value;
}

export interface Arrival {
  moved: number;
  /** Games in which this device is already someone else, and stays so. */
  clashes: number;
}

/**
 * Lists a player's games here. This device keeps its own token for new games, so a link from a stranger can
 * never make it a player that the stranger could also be.
 */
export async function settleIn(mover: Mover): Promise<Arrival> {
  const here = new Map((await allListings()).map(({ id, token }) => [id, token]));
  const games = mover.games
    .filter(({ game, id }) => cardOf(game) && !isLocal(id))
    .map(({ game, id, token = mover.token }) => ({ game, id, token }));
  await Promise.all(
    games.filter(({ id }) => !here.has(id)).map((game) => listUnread(game, "Moved from another device")),
  );
  if (!preferences().name) prefer({ name: mover.name });
  const clashes = games.filter(({ id, token }) => (here.get(id) ?? token) !== token).length;
  return { moved: games.length - clashes, clashes };
}
