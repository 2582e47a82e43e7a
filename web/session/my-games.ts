import { type Accessor, createSignal, onCleanup } from "solid-js";
import { renewPush } from "#web/push/subscription.ts";
import { showBadge } from "#web/storage/badge.ts";
import { allListings, isLocal, LIBRARY_NEWS, type Listing } from "#web/storage/library.ts";
import { type Reach, refreshListings } from "./refresh.ts";

const EVERY = 60_000;

export interface MyGames {
  /** Those that wait for me first. */
  listings: Accessor<readonly Listing[]>;
  /** False until storage has first answered. */
  loaded: Accessor<boolean>;
  unreadable: Accessor<boolean>;
  reach: Accessor<Reach | undefined>;
  /** Shows what is stored, then asks the rooms. */
  refresh(): Promise<void>;
}

export const waitsForMe = ({ yourGo, gone }: Listing): boolean => yourGo && !gone;

function rank(listing: Listing): number {
  if (waitsForMe(listing)) return isLocal(listing.id) ? 1 : 0;
  return listing.gone || listing.phase === "over" ? 3 : 2;
}

const byUrgency = (a: Listing, b: Listing): number => rank(a) - rank(b) || b.at - a.at;

/** My games, kept fresh for as long as they are on screen. */
export function createMyGames(): MyGames {
  const [listings, setListings] = createSignal<readonly Listing[]>([]);
  const [storage, setStorage] = createSignal<"working" | "broken">();
  const [reach, setReach] = createSignal<Reach>();
  let busy = false;
  let wanted = false;

  async function show(): Promise<void> {
    const stored = await allListings().catch(() => undefined);
    if (stored) setListings(stored.sort(byUrgency));
    setStorage(stored ? "working" : "broken");
  }

  async function refresh(): Promise<void> {
    await show();
    wanted = true;
    if (busy || storage() === "broken") return;
    busy = true;
    while (wanted) {
      wanted = false;
      await refreshListings(show).then(setReach, () => setStorage("broken"));
    }
    busy = false;
    await Promise.all([showBadge(), renewPush()]);
  }

  const ifSeen = (): void => void (document.hidden || refresh());
  const listening = new AbortController();
  const news = new BroadcastChannel(LIBRARY_NEWS);
  news.onmessage = ifSeen;
  addEventListener("online", ifSeen, listening);
  addEventListener("offline", ifSeen, listening);
  document.addEventListener("visibilitychange", ifSeen, listening);
  const timer = setInterval(ifSeen, EVERY);
  onCleanup(() => {
    clearInterval(timer);
    listening.abort();
    news.close();
  });
  void refresh();
  return {
    listings,
    loaded: () => storage() !== undefined,
    unreadable: () => storage() === "broken",
    reach,
    refresh,
  };
}
