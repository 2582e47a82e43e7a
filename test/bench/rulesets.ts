import { skirmish } from "#shared/games/skirmish/game.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { shipped, sides } from "#test/games/skirmish/kit.ts";
import { atMost, median, timed, times } from "./figures.ts";

const GAMES = 1000;
const SYSTEMS = ["sides", "figures", "cards", "fate", "points", "written"];

/** The milliseconds that the engine takes over an order, in bot games. A written order counts once for each figure. */
function costOfOrder(activation, figures, games) {
  const scenario = {
    activation,
    turns: 4,
    space: { width: 48, length: 30 },
    sides: sides(figures / 2, figures / 2),
  };
  let [spent, orders] = [0, 0];
  const timing = {
    ...skirmish,
    advise(view, step, rng) {
      const began = performance.now();
      const order = skirmish.advise(view, step, rng);
      spent -= performance.now() - began;
      if (order) orders += order.orders?.length ?? 1;
      return order;
    },
  };
  for (let seed = 0; seed < games; seed++) {
    spent -= performance.now();
    playBotGame(timing, scenario, ["advise", "advise"], `${seed}`);
    spent += performance.now();
  }
  return spent / orders;
}

export async function rulesets() {
  const rows = [];
  for (const { name, scenario, seats } of shipped) {
    const bots = times(seats, () => "advise");
    const taken = await timed(() =>
      times(GAMES, (seed) => playBotGame(skirmish, scenario, bots, `${seed}`).orders),
    );
    rows.push(atMost(`1,000 bot games on one core: ${name}`, "s", taken / 1000, 60));
  }
  const ratios = SYSTEMS.map((system) =>
    median(times(3, () => costOfOrder(system, 120, 3) / costOfOrder(system, 12, 30))),
  );
  return [
    ...rows,
    atMost("An order at 120 figures against 12, worst activation", "times", Math.max(...ratios), 10),
  ];
}
