import url from "./worker.ts?worker&url";

export const startWorker = (name: "painter" | "terrain"): Worker => new Worker(url, { type: "module", name });

/** Puts the workers' code in the browser's cache, so that a board can be drawn if the signal then goes. */
export async function fetchWorkers(): Promise<void> {
  if (!navigator.serviceWorker?.controller) await (await fetch(url)).arrayBuffer();
}
