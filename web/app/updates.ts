import { createSignal } from "solid-js";

const [ready, setReady] = createSignal(false);
/** A newer version is downloaded and waiting. It never takes over until the player says so. */
export const updateReady: () => boolean = ready;

let registration: ServiceWorkerRegistration | undefined;

function noticeWaiting(): void {
  if (registration?.waiting && navigator.serviceWorker.controller) setReady(true);
}

export async function checkForUpdate(): Promise<void> {
  // With no signal there is nothing to find, and the next check will try again.
  await registration?.update().catch(() => undefined);
  noticeWaiting();
}

/** Installs the service worker, which plain http and the dev server do not have. */
export async function watchForUpdates(): Promise<void> {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  try {
    registration = await navigator.serviceWorker.register("/sw.js");
  } catch (fault) {
    console.warn("Sandtable will not start offline until it has been opened with a connection.", fault);
    addEventListener("online", watchForUpdates, { once: true });
    return;
  }
  // A browser that is told to block service workers may answer with nothing.
  if (!registration) return;
  const watch = (): void => registration?.installing?.addEventListener("statechange", noticeWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  noticeWaiting();
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
}

const installed = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve) => worker.addEventListener("statechange", () => resolve(), { once: true }));

export async function applyUpdate(): Promise<void> {
  if (!registration?.waiting) await checkForUpdate();
  if (registration?.installing) await installed(registration.installing);
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take-over");
}
