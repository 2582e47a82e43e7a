import { presentation } from "#shared/games/town-raid/presentation.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { screensOf } from "#web/games/screens.ts";
import { Breakdown } from "./breakdown.tsx";
import { ForceBuilder } from "./force-builder.tsx";
import "./town-raid.css";

export const screens: GameScreens = screensOf(presentation, {
  Lobby: ForceBuilder,
  parts: (stage) => ({
    Breakdown: () => <Breakdown table={stage.real()} />,
    Outcome: () => <Breakdown table={stage.real()} brief />,
  }),
});
