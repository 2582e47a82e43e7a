import { type Accessor, createEffect, onCleanup } from "solid-js";
import type { Sync } from "#shared/room/replica/sync.ts";
import { showBadge } from "#web/storage/badge.ts";
import { isLocal, type Listing, saveListing } from "#web/storage/library.ts";

/** Only Chromium has Background Sync. */
type Registration = ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } };

/** Asks the service worker for something that the game can do without. Plain http has none. */
function withWorker(act: (registration: Registration) => unknown): void {
  navigator.serviceWorker
    ?.getRegistration()
    .then((registration) => registration?.active && act(registration))
    .catch((fault: unknown) => console.warn("The service worker did not help.", fault));
}

/** What a notification said is old news once its game is on screen. */
function closeNotifications(id: string): void {
  withWorker(async (registration) => {
    for (const shown of (await registration.getNotifications?.({ tag: id })) ?? []) shown.close();
  });
}

/** Keeps all that outlives an open game in step with it: its listing, the badge, push and Background Sync. */
export function keepUp(id: string, listing: Accessor<Listing | undefined>, sync: Accessor<Sync>): void {
  let standing = "";
  let listed: Promise<void> = Promise.resolve();
  createEffect(() => {
    const latest = listing();
    if (!latest) return;
    const before = standing;
    standing = [latest.yourGo, latest.overDays, latest.unconfirmed, latest.gone].join();
    const changed = standing !== before && !isLocal(id);
    listed = saveListing(latest).then(
      () => {
        if (!changed) return;
        void showBadge();
        if (latest.overDays)
          import("#web/push/subscription.ts").then(
            ({ renewPush }) => renewPush(),
            (fault) => console.warn("Notifications were not renewed.", fault),
          );
        if (!document.hidden) closeNotifications(id);
      },
      // The sync indicator already tells the player when storage fails.
      (fault: unknown) => console.warn("Not listed.", fault),
    );
  });
  if (isLocal(id)) return;

  const handOver = (): void => {
    const { unsent, tableUnsent } = sync();
    if (unsent > 0 || tableUnsent) withWorker(({ sync }) => listed.then(() => sync?.register("outbox")));
  };
  // While the link is good the page sends its own rows. A link that only looks good is covered on leaving.
  createEffect(() => sync().link === "offline" && sync().saved && handOver());
  const listening = new AbortController();
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? handOver() : closeNotifications(id)),
    listening,
  );
  onCleanup(() => {
    listening.abort();
    handOver();
  });
}
