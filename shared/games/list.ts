import type { Game } from "#shared/engine/game.ts";

/** Every game that the Worker and the commands know. */
export const GAMES: readonly Game[] = [];
