import { lazy } from "solid-js";
import { anyGame } from "#shared/engine/game.ts";
import type { GameCard } from "#web/games/screens.ts";

export const townRaidCard: GameCard = {
  id: "town-raid",
  name: "Town Raid",
  blurb: "Burn the thatch and take the cattle, or save them. Cards decide every blow.",
  players: "2 players · cards on a grid",
  Cover: lazy(() => import("./cover.tsx")),
  rules: async () => anyGame((await import("#shared/games/town-raid/game.ts")).townRaid),
  screens: async () => (await import("./screens.tsx")).screens,
  rulebook: async () => (await import("#shared/games/town-raid/rulebook.ts")).rulebook,
};
