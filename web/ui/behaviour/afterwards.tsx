import { createSignal, ErrorBoundary, type JSX, Show, Suspense } from "solid-js";
import { painted } from "#web/ui/behaviour/painted.ts";

/** For a lazy part that a screen can do without: it is fetched once the screen is up, and may never come. */
export function Afterwards(props: { children: JSX.Element }): JSX.Element {
  const [due, setDue] = createSignal(false);
  void painted().then(() => setDue(true));
  const missing = (fault: unknown): null => {
    console.warn("A part of the screen was not drawn.", fault);
    return null;
  };
  return (
    <Show when={due()}>
      <ErrorBoundary fallback={missing}>
        <Suspense>{props.children}</Suspense>
      </ErrorBoundary>
    </Show>
  );
}
