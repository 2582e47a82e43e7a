import { lazy } from "solid-js";
import { anyGame, withoutRules } from "#shared/engine/game.ts";
import type { GameCard } from "#web/play/contract.ts";
import { SOLO_PATH, todaysPath } from "./links.ts";

export const runForYourLifeCard: GameCard = {
  id: "run-for-your-life",
  name: "Run For Your Life",
  blurb: "Reach the river",
  players: "Solo, or 2 players",
  note: "The first seat runs. The second commands the pursuers, and is shown no more than they can see.",
  solo: true,
  links: (today) => [
    { label: "Today's run", href: todaysPath(today) },
    { label: "Ten minutes", href: `${SOLO_PATH}?preset=short` },
    { label: "The long chase", href: `${SOLO_PATH}?preset=long-chase` },
    { label: "With a friend", href: "/new/run-for-your-life" },
  ],
  Cover: lazy(() => import("./cover.ts")),
  lobby: async () => withoutRules((await import("#shared/games/run-for-your-life/lobby.ts")).lobby),
  rules: async () => anyGame((await import("#shared/games/run-for-your-life/game.ts")).runForYourLife),
  screens: async () => (await import("./screens.tsx")).screens,
  rulebook: async () => (await import("#shared/games/run-for-your-life/text/rulebook.ts")).rulebook,
};
