import { createMemo, createSignal, ErrorBoundary, type JSX, lazy, onCleanup, Show, Suspense } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { GameCard, GameScreens } from "#web/play/contract.ts";
import type { Listing } from "#web/storage/library.ts";

const Miniature = lazy(() => import("./miniature.tsx"));

/** The table as it stands, drawn once it scrolls into sight. A game that has not begun shows its cover. */
export function Thumbnail(props: { listing: Listing; card: GameCard }): JSX.Element {
  const [drawing, setDrawing] = createSignal<{ screens: GameScreens; version: number } | "cover">();
  const load = (): Promise<unknown> =>
    Promise.all([props.card.screens(), props.card.rules()]).then(
      ([loaded, { version }]) => setDrawing({ screens: loaded, version }),
      () => setDrawing("cover"),
    );
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    sight.disconnect();
    void load();
  });
  onCleanup(() => sight.disconnect());

  // A table that was stored under other rules may not have the shape that today's drawing expects.
  const screens = (): GameScreens | undefined => {
    const loaded = drawing();
    return typeof loaded === "object" && loaded.version === props.listing.rules ? loaded.screens : undefined;
  };
  const table = createMemo(() => props.listing.table, undefined, { equals: same });
  const cover = (): JSX.Element => (
    <Suspense>
      <props.card.Cover />
    </Suspense>
  );
  return (
    <span
      class="cover"
      ref={(element) => sight.observe(element)}
      aria-hidden="true"
      data-miniature={table() && screens() ? "" : undefined}
    >
      <Show when={drawing()}>
        <ErrorBoundary fallback={cover()}>
          <Show when={table() && screens()} fallback={cover()}>
            {(loaded) => (
              <Suspense>
                <Show when={table()} keyed>
                  {({ size, state }) => <Miniature screens={loaded()} size={size} state={state} />}
                </Show>
              </Suspense>
            )}
          </Show>
        </ErrorBoundary>
      </Show>
    </span>
  );
}
