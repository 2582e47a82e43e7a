import { type Accessor, createEffect, createMemo, onCleanup } from "solid-js";

/** One screen may lie over another, as a replay does over the lab. The last to open names the page. */
const claims = new Map<Accessor<string>, string>();

function showTitle(): void {
  document.title = [...[...claims.values()].slice(-1), "Sandtable"].join(" · ");
}

/** Names the page for as long as the caller is on screen. */
export function createTitle(title: Accessor<string>): void {
  const steady = createMemo(title);
  createEffect(() => {
    claims.set(title, steady());
    showTitle();
  });
  onCleanup(() => {
    claims.delete(title);
    showTitle();
  });
}
