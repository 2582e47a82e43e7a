import { built } from "./built.ts";
import { atLeast, inTurn, median, timed, times } from "./figures.ts";
import { playOnPeer } from "./peer/engine.ts";
import { checkPlayed, script } from "./small-game.ts";

const ORDERS = 4800;

export async function engine() {
  const { orders } = script(ORDERS);
  const engines = [built.playOnOurs, playOnPeer];
  for (const play of engines) checkPlayed(play(orders), ORDERS);
  const rounds = await inTurn(times(7, Number), () => inTurn(engines, (play) => timed(() => play(orders))));
  const [ours, peer] = engines.map((_, which) => (1000 * ORDERS) / median(rounds.map((took) => took[which])));
  return [atLeast("Engine alone", "orders/s", ours, 10 * peer, peer)];
}
