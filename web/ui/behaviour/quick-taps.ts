/** Pixels that a finger may wander and still be tapping. */
export const SLOP = 8;

/**
 * A `ref` that presses a button inside it as soon as the finger lifts. The browser would first play the touch
 * again as a mouse, and move the focus, which takes a slow phone a whole frame. Anything but a clean tap on a
 * button is left to the browser, and so are keys and screen readers.
 */
export function quickTaps(element: HTMLElement): void {
  let down: PointerEvent | undefined;
  element.addEventListener("pointerdown", (event) => {
    down = event.isPrimary ? event : undefined;
  });
  element.addEventListener("pointercancel", () => {
    down = undefined;
  });
  element.addEventListener("touchend", (event) => {
    const [first, lifted] = [down, event.changedTouches[0]];
    down = undefined;
    const button = first?.target instanceof Element && first.target.closest("button:enabled");
    if (!first || !lifted || !button || !event.cancelable) return;
    // A field gives up what was typed in it only when it loses the focus.
    if (document.activeElement?.matches("input, textarea")) return;
    const { clientX, clientY } = lifted;
    if (Math.hypot(clientX - first.clientX, clientY - first.clientY) > SLOP) return;
    event.preventDefault();
    button.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  });
}
