import { lazy } from "solid-js";
import { anyGame, type Game } from "#shared/engine/game.ts";
import type { Rulebook } from "#shared/engine/rulebook.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import type { GameCard } from "#web/play/contract.ts";

/** The card of a game with no screen code of its own. Its cover is its map. */
export function plainCard<T extends Types>(
  words: Pick<GameCard, "id" | "name" | "blurb" | "players">,
  load: () => Promise<{ game: Game<T>; presentation: Presentation<T>; rulebook: Rulebook }>,
): GameCard {
  const rules = async (): Promise<Game> => anyGame((await load()).game);
  const screens: GameCard["screens"] = async () => {
    const [{ screensOf }, { presentation }] = await Promise.all([import("#web/play/contract.ts"), load()]);
    return screensOf(presentation);
  };
  const Cover = lazy(async () => {
    const [{ mapCover }, game, { presentation }] = await Promise.all([
      import("./map-cover.tsx"),
      rules(),
      load(),
    ]);
    return { default: mapCover(game, presentation.terrain) };
  });
  return { ...words, Cover, rules, screens, rulebook: async () => (await load()).rulebook };
}
