import { painted } from "#web/ui/behaviour/painted.ts";

/** Focuses a heading or a container, without making it a stop for Tab. */
export function focusOn(element: HTMLElement): void {
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

const isUsable = (element: Element): boolean =>
  element.isConnected && !element.matches(":disabled") && element.checkVisibility?.() !== false;

/**
 * A browser drops the focus at the top of the page when its holder is removed, hidden or disabled. This hands
 * it to the nearest thing left: a container that takes focus, or else the heading of whatever came instead.
 */
export function keepFocus(): void {
  let lineage: Element[] = [];
  let due = false;
  const restore = (): void => {
    due = false;
    const [holder] = lineage;
    // Such a container is never hidden, and asking whether it is would force a layout.
    if (holder === document.activeElement && holder?.hasAttribute("data-keeps-focus")) return;
    if (!holder || isUsable(holder) || ![holder, document.body].includes(document.activeElement ?? holder))
      return;
    const left = lineage.find((element) => element instanceof HTMLElement && isUsable(element));
    if (!(left instanceof HTMLElement)) return;
    const heading = [...left.querySelectorAll<HTMLElement>("h1, h2, h3")].find(isUsable);
    focusOn(left.closest<HTMLElement>("[data-keeps-focus]") ?? heading ?? left);
  };
  // Asking what is visible before the page has been painted would make the browser lay it out twice.
  const observer = new MutationObserver(() => {
    if (!due) void painted().then(restore);
    due = true;
  });
  document.addEventListener("focusin", (event) => {
    observer.disconnect();
    lineage = event.composedPath().filter((target) => target instanceof Element);
    // Watching only the holder's own line costs nothing while the board redraws.
    for (const element of lineage)
      observer.observe(element, { childList: true, attributeFilter: ["disabled", "hidden", "class"] });
  });
}
