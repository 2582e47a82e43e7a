import { presentation } from "#shared/games/run-for-your-life/presentation.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { screensOf } from "#web/games/screens.ts";
import { Outcome } from "./outcome.tsx";

export const screens: GameScreens = screensOf(presentation, {
  parts: (stage) => ({ Outcome: () => <Outcome stage={stage} /> }),
});
