import { watchForUpdates } from "./updates.ts";

/** However a game's page fares, caching waits no longer than this. */
const LONGEST_WAIT = 20_000;

let begun = false;

/** Starts caching the whole app for offline use. */
export function precache(): void {
  if (!begun) void watchForUpdates();
  begun = true;
}

/** On a first visit by invitation caching would take the link from the lobby, so that page starts it. */
export function precacheInTurn(): void {
  const invited = location.pathname.startsWith("/play/") && !navigator.serviceWorker?.controller;
  if (invited) setTimeout(precache, LONGEST_WAIT);
  else precache();
}
