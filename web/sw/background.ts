import type { Notice } from "#shared/room/protocol/api.ts";
import { visitRoom } from "#web/connection/background-sync.ts";
import { currentSubscription, enrol, gamesToHearFrom } from "#web/push/enrol.ts";
import { showBadge } from "#web/storage/badge.ts";
import { allListings, amendListing, LIBRARY_NEWS, listingOf, owesRoom } from "#web/storage/library.ts";

declare const self: ServiceWorkerGlobalScope;

function tellPages(): void {
  const news = new BroadcastChannel(LIBRARY_NEWS);
  news.postMessage(null);
  news.close();
}

/** Sends every game's unsent rows. It rejects while some are left, so that the browser tries again. */
export async function sendUnsent(): Promise<void> {
  const owing = (await allListings()).filter(owesRoom);
  const visits = await Promise.allSettled(
    owing.map((listing) => (listing.rules === undefined ? undefined : visitRoom(listing, listing.rules))),
  );
  tellPages();
  const left = visits.some(
    (visit) => visit.status === "rejected" || (visit.value?.unsent && !visit.value.outdated),
  );
  if (left) throw new Error("Some orders have not reached their rooms.");
}

function noticeIn(data: PushMessageData | null): Partial<Notice> {
  try {
    return data?.json() ?? {};
  } catch {
    // Safari ends the subscription of an app that shows nothing, so an unreadable push gets plain words.
    return {};
  }
}

async function fetchGame(id: string): Promise<void> {
  await amendListing(id, () => ({ pushed: true }));
  await showBadge();
  const listing = await listingOf(id);
  if (listing?.rules !== undefined) await visitRoom(listing, listing.rules);
}

/** Shows a notification whatever else happens, and fetches the game so that it opens with no signal. */
export async function hearPush(data: PushMessageData | null): Promise<void> {
  const { title = "Sandtable", body = "One of your games has news.", url = "/", id } = noticeIn(data);
  // A game's newer notice takes the place of its older one, and still sounds.
  const options = { body, tag: id ?? "news", renotify: true, icon: "/icon-192.png", data: url };
  await Promise.all([
    self.registration.showNotification(title, options),
    id && fetchGame(id).catch((fault: unknown) => console.warn("The game was not fetched.", fault)),
  ]);
  tellPages();
}

/** Goes to a notification's game: in the tab that has it, else in any tab of ours, else in a new one. */
export async function openGame(notification: Notification): Promise<void> {
  notification.close();
  const path = String(notification.data);
  const tabs = await self.clients.matchAll({ type: "window" });
  const showing = tabs.find(({ url }) => new URL(url).pathname === path);
  const tab = showing ?? tabs[0];
  await (tab ? Promise.all([tab.focus(), showing ?? tab.navigate(path)]) : self.clients.openWindow(path));
}

/** The browser has replaced or dropped the subscription, so every room needs the new one. */
export async function resubscribe(): Promise<void> {
  const subscription = await currentSubscription(self.registration.pushManager);
  await Promise.all((await gamesToHearFrom()).map((listing) => enrol(listing, subscription)));
}
