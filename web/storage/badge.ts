import { allListings, isLocal, type Listing } from "./library.ts";

/** A game on one phone is always somebody's go here, so it never calls for attention. */
const calls = ({ id, yourGo, pushed, gone }: Listing): boolean =>
  !isLocal(id) && !gone && (yourGo || Boolean(pushed));

/** Puts the number of games that wait for me on the app's icon, where the platform has such badges. */
export async function showBadge(): Promise<void> {
  try {
    await navigator.setAppBadge?.((await allListings()).filter(calls).length);
  } catch (fault) {
    console.warn("The badge was not set.", fault);
  }
}
