import { createSignal, For, type JSX } from "solid-js";
import { Portal } from "solid-js/web";
import { Notice, type NoticeTone } from "./notice.tsx";

interface Toast {
  text: string;
  tone: NoticeTone;
}

const SHOWN_MS = 5000;
const [toasts, setToasts] = createSignal<readonly Toast[]>([]);

const [dialog, setDialog] = createSignal<HTMLElement>();

/** Moves toasts into a modal dialog, behind which they would be neither seen nor heard. Returns the undoing. */
export function toastsIn(modal: HTMLElement): () => void {
  setDialog(modal);
  return () => setDialog((current) => (current === modal ? undefined : current));
}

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
    <Portal mount={dialog()}>
      {" "}
      <div class="toasts" aria-live="polite">
        <For each={toasts()}>
          {(shown) => (
            <Notice tone={shown.tone} onDismiss={() => dismiss(shown)}>
              {shown.text}
            </Notice>
          )}
        </For>
      </div>
    </Portal>
  );
}
