import { type Accessor, createComputed, createMemo, createSignal, on, onCleanup } from "solid-js";

/** Longer than the gap in a double tap, and shorter than it takes to read a control and mean to tap it. */
const GUARD = 600;

export interface TapGuard {
  /** True while taps are ignored. Show it, as with `aria-disabled`, which unlike `disabled` keeps the focus. */
  active: Accessor<boolean>;
  /** Wraps a tap's handler. */
  guarded(act: () => void): () => void;
}

/** Ignores taps for a moment after a control appears, and again whenever its `meaning` changes. */
export function createTapGuard(meaning: Accessor<unknown> = () => undefined): TapGuard {
  const [active, setActive] = createSignal(true);
  createComputed(
    on(createMemo(meaning), () => {
      setActive(true);
      let timer: ReturnType<typeof setTimeout> | undefined;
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
  return { active, guarded: (act) => () => active() || act() };
}
