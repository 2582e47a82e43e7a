import { lazy } from "solid-js";
import { anyGame, withoutRules } from "#shared/engine/game.ts";
import type { GameCard } from "#web/play/contract.ts";

export const gunfightCard: GameCard = {
  id: "gunfight",
  name: "Gunfight",
  blurb: "Pick your moment",
  players: "2–4 players · secret hands",
  Cover: lazy(() => import("./cover.ts")),
  lobby: async () => withoutRules((await import("#shared/games/gunfight/lobby.ts")).lobby),
  rules: async () => anyGame((await import("#shared/games/gunfight/game.ts")).gunfight),
  screens: async () => (await import("./screens.tsx")).screens,
  rulebook: async () => (await import("#shared/games/gunfight/text/rulebook.ts")).rulebook,
};
