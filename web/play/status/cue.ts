import { type Accessor, createMemo } from "solid-js";
import type { Result } from "#shared/engine/types.ts";
import type { Session } from "#web/session/session.ts";
import type { LiveViewer } from "#web/viewer/live-viewer.ts";
import { endingOf, verdictOf } from "../sheet/end-sheet.tsx";
import { askOf } from "../sheet/waiting-sheets.tsx";

/** What play wants of this phone, in words to be read out. It is a new object for each decision. */
export function createCue(session: Session, viewer: LiveViewer): Accessor<{ words: string } | undefined> {
  const ended = (result: Result): string => `${verdictOf(session, result)}. ${endingOf(viewer, result)}`;
  // Where no decision is open, the same words are the same news.
  const settled = createMemo(() => {
    if (!viewer.caughtUp()) return undefined;
    const { result } = viewer.real().flow;
    const next = viewer.names()[viewer.passTo() ?? -1];
    if (viewer.plan()?.open === false) return "Your plan is ready";
    return result ? ended(result) : next && `Pass the phone to ${next}`;
  });
  const asked = createMemo(() => {
    const [window, prompt] = [viewer.window(), viewer.prompt()];
    if (window) return { words: `${window.total / 1000} seconds to react: ${askOf(viewer, window)}` };
    return prompt && { words: `${viewer.plan() ? "To plan" : "Your decision"}: ${askOf(viewer, prompt)}` };
  });
  return createMemo(() => {
    const words = settled();
    return words ? { words } : asked();
  });
}
