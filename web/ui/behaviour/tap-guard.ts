import { type Accessor, createComputed, createMemo, createSignal, on, onCleanup } from "solid-js";

/** Longer than the gap in a double tap, and shorter than it takes to read a control and mean to tap it. */
const GUARD = 600;
const SECOND_TAP = 350;

export interface TapGuard {
  /** True while taps are ignored. Show it, as with `aria-disabled`, which unlike `disabled` keeps the focus. */
  active: Accessor<boolean>;
  /** Wraps a tap's handler. */
  guarded(act: () => void): () => void;
  /** The same, for a tap that puts another control in this one's place. It waits out a second tap, then acts. */
  guardedLast(act: () => void): () => void;
}

/** Ignores taps for a moment after a control appears, and again whenever its `meaning` changes. */
export function createTapGuard(meaning: Accessor<unknown> = () => undefined): TapGuard {
  const [active, setActive] = createSignal(true);
  let timer: ReturnType<typeof setTimeout> | undefined;
  createComputed(
    on(createMemo(meaning), () => {
      setActive(true);
      // Counted from the next frame, since a tap made while a slow phone was drawing is delivered only then.
      const frame = requestAnimationFrame(() => {
        timer = setTimeout(() => setActive(false), GUARD);
      });
      onCleanup(() => {
        cancelAnimationFrame(frame);
        clearTimeout(timer);
      });
    }),
  );
  const guarded: TapGuard["guarded"] = (act) => () => active() || act();
  const guardedLast: TapGuard["guardedLast"] = (act) =>
    guarded(() => {
      setActive(true);
      timer = setTimeout(() => {
        setActive(false);
        act();
      }, SECOND_TAP);
    });
  return { active, guarded, guardedLast };
}

/** Pixels between the two touches of a double tap. */
const SAME_PLACE = 24;

/**
 * Drops the second half of a double tap inside an element, if the first half changed what the element means.
 * Unlike a guard, it never keeps a quick player waiting.
 */
export function dropSecondTaps(element: HTMLElement, meaning: Accessor<unknown>): void {
  let first: { tap: MouseEvent; meant: unknown } | undefined;
  const judge = (tap: MouseEvent): void => {
    // A key press has no place.
    if (tap.detail === 0) return;
    const soon = first && tap.timeStamp - first.tap.timeStamp < SECOND_TAP;
    const near =
      first && Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) < SAME_PLACE;
    if (soon && near && meaning() !== first?.meant) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first = { tap, meant: meaning() };
  };
  element.addEventListener("click", judge, { capture: true });
}
