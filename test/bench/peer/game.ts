import { createRequire } from "node:module";
import { GO, hitsIn, layOut, mayMove, mayShoot, SHOT } from "../small-game.ts";

// In any other mode boardgame.io checks at every move that the state can be serialised.
process.env.NODE_ENV = "production";

/** Loads from this folder's own node_modules. */
export const load = createRequire(import.meta.url);

const { INVALID_MOVE } = load("boardgame.io/core");

/** The small game on boardgame.io. Undo is off, since it stores a copy of the state for each move of a turn. */
export const gameWith = (deltaState) => ({
  name: deltaState ? "patches" : "states",
  deltaState,
  disableUndo: true,
  setup: layOut,
  turn: { maxMoves: GO },
  moves: {
    move({ G, playerID }, id, x, y) {
      if (!mayMove(G, Number(playerID), id, x, y)) return INVALID_MOVE;
      Object.assign(G.figures[id], { x, y });
    },
    shoot({ G, playerID, random }, id, target) {
      if (!mayShoot(G, Number(playerID), id, target)) return INVALID_MOVE;
      G.figures[target].wounds += hitsIn(random.D6(SHOT.dice));
    },
  },
});

export const argumentsOf = ({ type, id, x, y, target }) => (type === "move" ? [id, x, y] : [id, target]);
