import { same } from "#shared/engine/same.ts";
import { type Delivered, syncInBackground } from "#shared/room/replica/background-sync.ts";
import { GameStore } from "#web/storage/game-store.ts";
import { amendListing, type Listing, listingOf } from "#web/storage/library.ts";
import { Refused } from "./api.ts";
import { exchangeMessages } from "./exchange.ts";

/** Brings a game that is not open into step with its room. It rejects if the room cannot be reached. */
export async function visitRoom(listing: Listing, rules: number): Promise<Delivered> {
  const { id, game, token } = listing;
  const store = new GameStore(id);
  try {
    const stored = await store.load();
    if (stored.lent) return { unsent: 0, outdated: false };
    const delivered = await syncInBackground({
      game,
      rules,
      token,
      random: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
      stored,
      exchange: (messages) => exchangeMessages(id, token, messages),
      async store(writes) {
        // The player may have removed the game while its room was answering.
        if (!(await listingOf(id))) return;
        await new Promise<void>((resolve, reject) =>
          store.write(writes, (failure) => (failure ? reject(new Error(failure)) : resolve())),
        );
      },
    });
    const { unsent, outdated } = delivered;
    // A tab that has listed the game meanwhile knows better what is unsent.
    if (!outdated)
      await amendListing(id, (stored) =>
        same(stored, listing) ? { unsent, unconfirmed: false, stale: true } : { stale: true },
      );
    return delivered;
  } catch (fault) {
    if (!(fault instanceof Refused && fault.status === 404)) throw fault;
    await amendListing(id, () => ({ gone: true }));
    return { unsent: 0, outdated: false };
  } finally {
    store.close();
  }
}
