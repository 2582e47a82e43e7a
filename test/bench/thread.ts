// All of our own code that the benchmark runs in Node. See built.ts.
export { GAMES } from "#shared/games/list.ts";
export { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
export { api, sitDown, TestClient } from "#test/kit/client.ts";
export { dawdle, longGameAt } from "./long-game.ts";
export { NAMES, openRoom, playOnOurs } from "./ours.ts";
