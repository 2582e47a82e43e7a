import { same } from "#shared/engine/same.ts";
import {
  API_LIMITS,
  type RecordStatus,
  type Statuses,
  type StatusRequest,
} from "#shared/room/protocol/api.ts";
import { callJson, Unreachable } from "#web/connection/api.ts";
// biome-ignore lint/plugin: the one way to any game's rules, which load only when they are asked for.
import { cardOf } from "#web/games/list.ts";
import {
  allListings,
  amendListing,
  isLocal,
  type Listing,
  listingOf,
  owesRoom,
} from "#web/storage/library.ts";

/** How the rooms answered. */
export type Reach = "online" | "offline" | "outdated";

/** For this long a finished game may still get chat or a rematch. After it, its room is left asleep. */
const AFTERMATH = 7 * 86_400_000;

function isActive(listing: Listing): boolean {
  const { id, gone, phase, at } = listing;
  return (
    !isLocal(id) &&
    !listing.lent &&
    !gone &&
    (phase !== "over" || owesRoom(listing) || Date.now() - at < AFTERMATH)
  );
}

/** One request for all of a player's games. Games that were moved here belong to another player. */
async function statusesOf(listings: readonly Listing[]): Promise<Statuses["games"]> {
  const requests = [...new Set(listings.map(({ token }) => token))].flatMap((token) => {
    const ids = listings.filter((listing) => listing.token === token).map(({ id }) => id);
    return Array.from({ length: Math.ceil(ids.length / API_LIMITS.statusGames) }, () => {
      const json: StatusRequest = { ids: ids.splice(0, API_LIMITS.statusGames) };
      return callJson<Statuses>("/games/status", { token, json });
    });
  });
  return Object.assign({}, ...(await Promise.all(requests)).map(({ games }) => games));
}

/** Lists a game afresh from its store, unless a tab that has it open has listed it meanwhile. */
async function relist(id: string): Promise<void> {
  const before = await listingOf(id);
  const card = cardOf(before?.game);
  if (!before || !card) return;
  const [game, { listingFromStore }] = await Promise.all([card.rules(), import("./listing.ts")]);
  const fresh = await listingFromStore(before, game);
  await amendListing(id, (stored) => (same(stored, before) ? fresh : {}));
}

async function update(listing: Listing, status: RecordStatus | "gone"): Promise<Reach> {
  const { id, record, length, head } = listing;
  const card = cardOf(listing.game);
  if (status === "gone") await amendListing(id, () => ({ gone: true }));
  else if (card && (owesRoom(listing) || !same(status, { record, length, head }))) {
    const [game, { visitRoom }] = await Promise.all([
      card.rules(),
      import("#web/connection/background-sync.ts"),
    ]);
    if ((await visitRoom(listing, game.version)).outdated) return "outdated";
    await relist(id);
  }
  return "online";
}

function failed(fault: unknown): Reach {
  if (!(fault instanceof Unreachable)) console.warn("A game was not refreshed.", fault);
  return "offline";
}

/**
 * Lists what the service worker has fetched, asks which games have changed, and brings those into step. One
 * game's failure does not hold up the rest. It rejects only if the list cannot be read.
 */
export async function refreshListings(changed: () => Promise<void>): Promise<Reach> {
  for (const { id, stale, pushed } of await allListings())
    if (stale || pushed) await relist(id).then(changed, failed);
  const active = (await allListings()).filter(isActive);
  if (active.length === 0) return navigator.onLine ? "online" : "offline";
  const statuses = await statusesOf(active).catch(failed);
  if (typeof statuses === "string") return statuses;
  const reaches = await Promise.all(
    active.map((listing) => {
      const status = statuses[listing.id];
      return status && update(listing, status).catch(failed).finally(changed);
    }),
  );
  return reaches.find((reach) => reach && reach !== "online") ?? "online";
}
