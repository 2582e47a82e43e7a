import { createSignal } from "solid-js";

/** Only Chromium lets a page raise the browser's own install prompt, and TypeScript does not know it. */
type InstallEvent = Event & { prompt(): Promise<unknown> };

const [offer, setOffer] = createSignal<InstallEvent>();
const [installed, setInstalled] = createSignal(matchMedia("(display-mode: standalone)").matches);

/** The browser makes its offer once, early and on any screen, so it is kept for the home page. */
export function watchForInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    setOffer(event as InstallEvent);
  });
  addEventListener("appinstalled", () => setInstalled(true));
}

export const canInstall = (): boolean => isSecureContext && !installed();
export const browserOffers = (): boolean => offer() !== undefined;

/** Raises the browser's prompt, which works once. It is false if there was none to raise. */
export function promptToInstall(): boolean {
  const event = offer();
  setOffer();
  event?.prompt().catch((fault: unknown) => console.warn("The browser did not prompt.", fault));
  return event !== undefined;
}

/** Only Safari on iOS has `standalone`. Other browsers there give themselves away by name. */
export function isUninstalledIos(): boolean {
  const standalone = "standalone" in navigator ? navigator.standalone : undefined;
  if (standalone === true) return false;
  return /iPhone|iPad/.test(navigator.userAgent) || (standalone === false && navigator.maxTouchPoints > 1);
}
