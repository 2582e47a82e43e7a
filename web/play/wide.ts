import { type Accessor, createSignal, onCleanup } from "solid-js";

/** Whether there is room for the log beside the board. */
export function createWide(): Accessor<boolean> {
  const query = matchMedia("(min-width: 900px) and (min-height: 560px)");
  const [wide, setWide] = createSignal(query.matches);
  const follow = (): boolean => setWide(query.matches);
  query.addEventListener("change", follow);
  onCleanup(() => query.removeEventListener("change", follow));
  return wide;
}
