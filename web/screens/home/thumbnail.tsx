import { createMemo, createSignal, ErrorBoundary, type JSX, onCleanup, Show, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import { same } from "#shared/engine/same.ts";
import type { GameCard, GameScreens } from "#web/games/screens.ts";
import type { Listing } from "#web/storage/library.ts";

/** The table as it stands, drawn once it scrolls into sight. A game that has not begun shows its cover. */
export function Thumbnail(props: { listing: Listing; card: GameCard }): JSX.Element {
  const [drawing, setDrawing] = createSignal<{ screens: GameScreens; version: number } | "cover">();
  const load = (): Promise<unknown> =>
    Promise.all([props.card.screens(), props.card.rules()]).then(
      ([screens, { version }]) => setDrawing({ screens, version }),
      () => setDrawing("cover"),
    );
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    sight.disconnect();
    void load();
  });
  onCleanup(() => sight.disconnect());

  // A table that was stored under other rules may not have the shape that today's drawing expects.
  const miniature = (): GameScreens["Miniature"] | undefined => {
    const loaded = drawing();
    return typeof loaded === "object" && loaded.version === props.listing.rules
      ? loaded.screens.Miniature
      : undefined;
  };
  const table = createMemo(() => props.listing.table, undefined, { equals: same });
  const cover = (): JSX.Element => (
    <Suspense>
      <props.card.Cover />
    </Suspense>
  );
  return (
    <span class="cover" ref={(element) => sight.observe(element)} aria-hidden="true">
      <Show when={drawing()}>
        <ErrorBoundary fallback={cover()}>
          <Show when={miniature() && table()} fallback={cover()} keyed>
            {({ size, state }) => (
              <svg
                viewBox={`0 0 ${size.w} ${size.h}`}
                preserveAspectRatio="xMidYMid slice"
                aria-hidden="true"
                data-miniature
              >
                <Dynamic component={miniature()} state={state} />
              </svg>
            )}
          </Show>
        </ErrorBoundary>
      </Show>
    </span>
  );
}
