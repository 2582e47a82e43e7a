import { HUNTINGS } from "#shared/games/huntings.ts";
import { GAMES } from "#shared/games/list.ts";
import { type Hunt, huntFor } from "#shared/lab/hunt.ts";

/** One seat's hunt. It sends `null` after each game, and then what it found. */
addEventListener("message", ({ data: hunt }: MessageEvent<Hunt & { game: string }>) => {
  const game = GAMES.find(({ id }) => id === hunt.game);
  if (!game) throw new Error(`There is no game called ${hunt.game}`);
  postMessage(huntFor(game, HUNTINGS[game.id] ?? { styles: {} }, hunt, () => postMessage(null)));
});
