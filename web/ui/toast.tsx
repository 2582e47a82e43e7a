import { createSignal, For, type JSX } from "solid-js";
import { Notice, type NoticeTone } from "./notice.tsx";

interface Toast {
  text: string;
  tone: NoticeTone;
}

const SHOWN_MS = 5000;
const [toasts, setToasts] = createSignal<readonly Toast[]>([]);

function dismiss(gone: Toast): void {
  setToasts((shown) => shown.filter((other) => other !== gone));
}

/** Shows a passing message. A problem stays until it is dismissed. */
export function toast(text: string, tone: NoticeTone = "done"): void {
  const added = { text, tone };
  setToasts((shown) => [...shown.filter((other) => other.text !== text).slice(-2), added]);
  if (tone !== "problem") setTimeout(() => dismiss(added), SHOWN_MS);
}

/** A problem is old news once the player tries something else. */
export function dismissProblems(): void {
  setToasts((shown) => shown.filter(({ tone }) => tone !== "problem"));
}

/** Where toasts appear. The app has one. */
export function Toasts(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      <For each={toasts()}>
        {(shown) => (
          <Notice tone={shown.tone} onDismiss={() => dismiss(shown)}>
            {shown.text}
          </Notice>
        )}
      </For>
    </div>
  );
}
