import { type Accessor, createSignal, onCleanup } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { backoff } from "#web/connection/backoff.ts";
import { renewPush } from "#web/push/subscription.ts";
import { showBadge } from "#web/storage/badge.ts";
import { allListings, isDraft, isLocal, LIBRARY_NEWS, type Listing, owesRoom } from "#web/storage/library.ts";
import { type Reach, refreshListings } from "./refresh.ts";

const EVERY = 60_000;
/** After a failure it asks this many times more at short notice, since signal often comes back in fits. */
const RETRIES = 8;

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

const rulesOf = async (game: string): Promise<Game | undefined> =>
  (await import("#web/games/list.ts")).cardOf(game)?.rules();

const byUrgency = (a: Listing, b: Listing): number => rank(a) - rank(b) || b.at - a.at;

/** My games, kept fresh for as long as they are on screen. */
export function createMyGames(): MyGames {
  const [listings, setListings] = createSignal<readonly Listing[]>([]);
  const [storage, setStorage] = createSignal<"working" | "broken">();
  const [reach, setReach] = createSignal<Reach>();
  let busy = false;
  let wanted = false;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listening = new AbortController();

  async function show(): Promise<void> {
    const stored = await allListings().catch(() => undefined);
    if (stored) setListings(stored.filter((listing) => !isDraft(listing)).sort(byUrgency));
    setStorage(stored ? "working" : "broken");
  }

  /** A game that is being played phone to phone can go back while only this page is open. */
  async function attend({ id, game }: Listing): Promise<void> {
    try {
      const [rules, { visitLoan }] = await Promise.all([rulesOf(game), import("#web/nearby/visit.ts")]);
      if (rules && (await visitLoan(id, rules, listening.signal))) ifSeen();
    } catch (fault) {
      console.warn("A lent game could not report to its room.", fault);
    }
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
    for (const listing of listings().filter(({ lent }) => lent)) void attend(listing);
    failures = reach() === "offline" || listings().some(owesRoom) ? failures + 1 : 0;
    clearTimeout(timer);
    if (!listening.signal.aborted)
      timer = setTimeout(ifSeen, failures > 0 && failures <= RETRIES ? backoff(failures) : EVERY);
    await Promise.all([showBadge(), renewPush()]);
  }

  const ifSeen = (): void => void (document.hidden || refresh());
  const afresh = (): void => {
    failures = 0;
    ifSeen();
  };
  const news = new BroadcastChannel(LIBRARY_NEWS);
  news.onmessage = ifSeen;
  addEventListener("online", afresh, listening);
  addEventListener("offline", ifSeen, listening);
  document.addEventListener("visibilitychange", afresh, listening);
  onCleanup(() => {
    clearTimeout(timer);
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
