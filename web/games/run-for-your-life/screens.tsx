import { presentation } from "#shared/games/run-for-your-life/presentation.ts";
import { type GameScreens, screensOf } from "#web/play/contract.ts";
import { Outcome } from "./outcome.tsx";

export const screens: GameScreens = screensOf(presentation, {
  parts: (viewer) => ({ Outcome: () => <Outcome viewer={viewer} /> }),
});
