import { useIsRouting, useSearchParams } from "@solidjs/router";
import { onCleanup, untrack } from "solid-js";
import { type Moment, parseMoment } from "#shared/room/files/moments.ts";

/** Safari throws if the address changes too often, so it follows the scrubber only once that rests. */
const REST = 400;

/** Opens a replay at `?at=`, and keeps the address in step with it. */
export function createMomentInAddress(): { at: Moment | undefined; onMoment(moment: Moment): void } {
  const [query, setQuery] = useSearchParams();
  const leaving = useIsRouting();
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));
  return {
    at: parseMoment(untrack(() => query.at)),
    onMoment(at) {
      clearTimeout(timer);
      timer = setTimeout(() => leaving() || setQuery({ at }, { replace: true }), REST);
    },
  };
}
