import { presentation } from "#shared/games/town-raid/presentation.ts";
import { type GameScreens, screensOf } from "#web/play/contract.ts";
import { ForceBuilder } from "./force-builder.tsx";
import "./town-raid.css";

export const screens: GameScreens = screensOf(presentation, {
  Lobby: ForceBuilder,
});
