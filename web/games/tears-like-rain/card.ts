import { lazy } from "solid-js";
import { anyGame, withoutRules } from "#shared/engine/game.ts";
import type { GameCard } from "#web/play/contract.ts";

export const tearsLikeRainCard: GameCard = {
  id: "tears-like-rain",
  name: "Tears like Rain",
  blurb: "Get the villagers out",
  players: "2–6 players · heavy theme",
  note: "This game depicts an army's massacre of a Native American village, and everyone plays both sides. It is meant to be unsettling.",
  Cover: lazy(() => import("./cover.ts")),
  lobby: async () => withoutRules((await import("#shared/games/tears-like-rain/lobby.ts")).lobby),
  rules: async () => anyGame((await import("#shared/games/tears-like-rain/game.ts")).tearsLikeRain),
  screens: async () => (await import("./screens.ts")).screens,
  rulebook: async () => (await import("#shared/games/tears-like-rain/text/rulebook.ts")).rulebook,
};
