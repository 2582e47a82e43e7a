import { onCleanup } from "solid-js";

/** A `ref` that makes a box a stop for Tab while it overflows, so that arrow keys can scroll it in any browser. */
export function reachableIfScrolling(box: HTMLElement): void {
  const sizes = new ResizeObserver(() => {
    box.tabIndex = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth ? 0 : -1;
  });
  const watch = (): void => {
    sizes.disconnect();
    for (const element of [box, ...box.children]) sizes.observe(element);
  };
  const contents = new MutationObserver(watch);
  contents.observe(box, { childList: true });
  watch();
  onCleanup(() => {
    sizes.disconnect();
    contents.disconnect();
  });
}
