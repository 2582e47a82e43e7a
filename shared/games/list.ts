import { anyGame, type Game } from "#shared/engine/game.ts";
import { gunfight } from "./gunfight/game.ts";
import { runForYourLife } from "./run-for-your-life/game.ts";
import { skirmish } from "./skirmish/game.ts";
import { tearsLikeRain } from "./tears-like-rain/game.ts";
import { townRaid } from "./town-raid/game.ts";

/** Every game that the Worker and the commands know. */
export const GAMES: readonly Game[] = [
  anyGame(tearsLikeRain),
  anyGame(townRaid),
  anyGame(gunfight),
  anyGame(runForYourLife),
  anyGame(skirmish),
];
