import { same } from "#shared/engine/same.ts";
import { type Delivered, runErrand } from "#shared/room/phone/courier.ts";
import { amendListing, type Listing, listingOf } from "#web/storage/library.ts";
import { Shelf } from "#web/storage/shelf.ts";
import { Refused } from "./api.ts";
import { exchangeMessages } from "./exchange.ts";

/** Brings a game that is not open into step with its room. It rejects if the room cannot be reached. */
export async function visitRoom(listing: Listing, rules: number): Promise<Delivered> {
  const { id, game, token } = listing;
  const shelf = new Shelf(id);
  try {
    const delivered = await runErrand({
      game,
      rules,
      token,
      shelved: await shelf.load(),
      exchange: (messages) => exchangeMessages(id, token, messages),
      async store(writes) {
        // The player may have removed the game while its room was answering.
        if (!(await listingOf(id))) return;
        await new Promise<void>((resolve, reject) =>
          shelf.shelve(writes, (failure) => (failure ? reject(new Error(failure)) : resolve())),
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
    shelf.close();
  }
}
