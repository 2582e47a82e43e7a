import type { Hunting } from "#shared/engine/bots/hunting.ts";
import type { Bot } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { listed } from "#shared/engine/words.ts";
import { closest, enemiesOf, figureOf } from "../rules/figures.ts";
import { WAIT } from "../rules/morale.ts";
import { purchaseTrouble, sideAt } from "../rules/set-up.ts";
import { host } from "../rules/turns.ts";
import { costOf, mostOf } from "../ruleset/lookup.ts";
import { isReal } from "../ruleset/schema.ts";
import type { Action, Figure, Skirmish, View } from "../types.ts";
import { advise } from "./bot.ts";

/** Buys a share of what is left on each line in turn, from a chosen line on, and then spends the change. */
const force: Hunting<Skirmish>["force"] = (ruleset, seat, choose) => {
  const side = isReal(ruleset) ? undefined : sideAt(ruleset, seat);
  if (!side?.budget) return undefined;
  const most = mostOf(side);
  const counts = most.map(() => 0);
  const first = choose("first", [...most.keys()]);
  const lines = [...most.keys()].map((nth) => (first + nth) % most.length);
  const buy = (line: number, wanted: number): void => {
    while (
      at(counts, line) < wanted &&
      costOf(ruleset, side, counts.with(line, at(counts, line) + 1)) <= side.budget
    )
      counts[line] = at(counts, line) + 1;
  };
  for (const line of lines)
    buy(line, Math.round(at(most, line) * choose(`share ${line}`, [0, 0.25, 0.5, 1])));
  for (const line of lines) buy(line, at(most, line));
  if (purchaseTrouble(ruleset, side, counts)) return undefined;
  const bought = side.force.flatMap(({ profile }, line) =>
    counts[line] ? `${counts[line]} × ${profile}` : [],
  );
  return { words: listed(bought), order: { type: "buy", counts } };
};

/** The normal bot, with each action swapped for the first of some others that is legal. */
const swapping =
  (instead: (view: View, figure: Figure, usual: Action) => Action[]): Bot<Skirmish> =>
  (view, step, rng) => {
    const order = advise(view, step, rng);
    const swap = ({ who, action }: { who: number; action: Action }) => {
      const figure = figureOf(view, who);
      return {
        who,
        action: instead(view, figure, action).find((other) => !host.refusal(view, figure, other)) ?? action,
      };
    };
    if (order?.type === "act") return { ...order, ...swap(order) };
    return order?.type === "write" ? { ...order, orders: order.orders.map(swap) } : order;
  };

export const hunting: Hunting<Skirmish> = {
  force,
  styles: {
    rush: swapping((view, figure) =>
      closest(figure.at, enemiesOf(view, figure), 1).flatMap((enemy): Action[] => [
        { type: "fight", target: enemy.id },
        { type: "move", to: enemy.at },
      ]),
    ),
    "hold back": swapping((_view, _figure, usual) => ("to" in usual ? [{ type: "aim" }, WAIT] : [])),
    "do nothing": swapping(() => [WAIT]),
  },
};
