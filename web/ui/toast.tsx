import { createSignal, For, type JSX } from "solid-js";
import { Portal } from "solid-js/web";
import { Button } from "./button.tsx";
import { Notice, type NoticeTone } from "./notice.tsx";

interface Toast {
  text: string;
  tone: NoticeTone;
  action?: { label: string; act(): void };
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

function take(shown: Toast): void {
  dismiss(shown);
  shown.action?.act();
}

/** Shows a passing message. A problem, or one with an action, stays until it is dismissed. */
export function toast(text: string, tone: NoticeTone = "done", action?: Toast["action"]): void {
  const added = { text, tone, action };
  setToasts((shown) => [...shown.filter((other) => other.text !== text).slice(-2), added]);
  if (tone !== "problem" && !action) setTimeout(() => dismiss(added), SHOWN_MS);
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
            <Notice
              tone={shown.tone}
              action={shown.action && <Button onClick={() => take(shown)}>{shown.action.label}</Button>}
              onDismiss={() => dismiss(shown)}
            >
              {shown.text}
            </Notice>
          )}
        </For>
      </div>
    </Portal>
  );
}
