import { type Accessor, createMemo } from "solid-js";
import type { Result } from "#shared/engine/types.ts";
import type { Session } from "#web/session/session.ts";
import { endingOf, verdictOf } from "./end-sheet.tsx";
import type { LiveStage } from "./live-stage.ts";
import { askOf } from "./sheets.tsx";

/** What play wants of this phone, in words to be read out. It is a new object for each decision. */
export function createCue(session: Session, stage: LiveStage): Accessor<{ words: string } | undefined> {
  const ended = (result: Result): string => `${verdictOf(session, result)}. ${endingOf(stage, result)}`;
  // Where no decision is open, the same words are the same news.
  const settled = createMemo(() => {
    if (!stage.caughtUp()) return undefined;
    const { result } = stage.real().flow;
    const next = stage.names()[stage.passTo() ?? -1];
    if (stage.plan()?.open === false) return "Your plan is ready";
    return result ? ended(result) : next && `Pass the phone to ${next}`;
  });
  const asked = createMemo(() => {
    const [window, prompt] = [stage.window(), stage.prompt()];
    if (window) return { words: `${window.total / 1000} seconds to react: ${askOf(stage, window)}` };
    return prompt && { words: `${stage.plan() ? "To plan" : "Your decision"}: ${askOf(stage, prompt)}` };
  });
  return createMemo(() => {
    const words = settled();
    return words ? { words } : asked();
  });
}
