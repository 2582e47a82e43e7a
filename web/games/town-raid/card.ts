import { lazy } from "solid-js";
import { anyGame, withoutRules } from "#shared/engine/game.ts";
import type { GameCard } from "#web/play/contract.ts";

export const townRaidCard: GameCard = {
  id: "town-raid",
  name: "Town Raid",
  blurb: "Burn it or hold it",
  players: "2 players · cards",
  Cover: lazy(() => import("./cover.ts")),
  lobby: async () => withoutRules((await import("#shared/games/town-raid/lobby.ts")).lobby),
  rules: async () => anyGame((await import("#shared/games/town-raid/game.ts")).townRaid),
  screens: async () => (await import("./screens.tsx")).screens,
  rulebook: async () => (await import("#shared/games/town-raid/text/rulebook.ts")).rulebook,
};
