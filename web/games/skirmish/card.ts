import { lazy } from "solid-js";
import { anyGame, withoutRules } from "#shared/engine/game.ts";
import type { GameCard } from "#web/play/contract.ts";

export const skirmishCard: GameCard = {
  id: "skirmish",
  name: "Your own rules",
  blurb: "Write a game, with no code",
  players: "1–6 players · templates",
  links: () => [{ label: "Cards for a real table", href: "/new/skirmish?preset=real-table" }],
  Cover: lazy(() => import("./cover.ts")),
  lobby: async () => withoutRules((await import("#shared/games/skirmish/lobby.ts")).lobby),
  rules: async () => anyGame((await import("#shared/games/skirmish/game.ts")).skirmish),
  screens: async () => (await import("./screens.tsx")).screens,
  rulebook: async (ruleset) => (await import("./rulebook.ts")).rulebookFor(ruleset),
  templates: async () => (await import("./templates.ts")).TEMPLATES,
};
