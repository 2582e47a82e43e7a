import { type Hunting, preferring } from "#shared/engine/bots/hunting.ts";
import { runForYourLife as game } from "../game.ts";
import type { Chase } from "../types.ts";
import { straight } from "./bot.ts";

const flatOut = preferring(game, (order) => order.type === "pursue" && order.pace === "run");

export const hunting: Hunting<Chase> = {
  styles: {
    rush: (view, step, rng) => (step.kind === "command" ? flatOut : straight)(view, step, rng),
    "hold back": preferring(game, (order) =>
      order.type === "pursue" ? order.pace === "walk" : order.type === "move" && order.gait !== "run",
    ),
    "do nothing": preferring(game, (order) =>
      order.type === "pursue" ? order.pace === "search" : order.type === "end",
    ),
  },
};
