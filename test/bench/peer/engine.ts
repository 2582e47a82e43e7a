import { SEATS, seatAt } from "../small-game.ts";
import { argumentsOf, gameWith, load } from "./game.ts";

const { CreateGameReducer, InitializeGame } = load("boardgame.io/internal");

/** Plays orders on boardgame.io's bare reducer, with no store, log or transport, and returns the table. */
export function playOnPeer(orders) {
  const game = gameWith(false);
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: SEATS });
  orders.forEach((order, number) => {
    const payload = { type: order.type, args: argumentsOf(order), playerID: `${seatAt(number)}` };
    state = reduce(state, { type: "MAKE_MOVE", payload });
  });
  return state.G;
}
