import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { hearPush, openGame, resubscribe, sendUnsent } from "./background.ts";

declare const self: ServiceWorkerGlobalScope;

// Each file carries its integrity hash, so a captive portal's page fails the install and is never cached.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(new NavigationRoute(createHandlerBoundToURL("/index.html"), { denylist: [/^\/api\//] }));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
});
self.addEventListener("push", (event) => event.waitUntil(hearPush(event.data)));
self.addEventListener("notificationclick", (event) => event.waitUntil(openGame(event.notification)));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
// TypeScript does not know Background Sync, which only Chromium has.
self.addEventListener("sync", (event) => (event as ExtendableEvent).waitUntil(sendUnsent()));
