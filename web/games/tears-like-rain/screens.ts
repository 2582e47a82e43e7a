import { presentation } from "#shared/games/tears-like-rain/presentation.ts";
import { type GameScreens, screensOf } from "#web/play/contract.ts";

export const screens: GameScreens = screensOf(presentation);
