import { presentation } from "#shared/games/tears-like-rain/presentation.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { screensOf } from "#web/games/screens.ts";

export const screens: GameScreens = screensOf(presentation);
