import type { Hunting } from "#shared/engine/bots/hunting.ts";
import type { Bot } from "#shared/engine/game.ts";
import { freshVillagers, nearestExitFirst, sendFirst } from "../rules/villagers/villagers.ts";
import type { Assignment, Field, Tears, Villager } from "../types.ts";
import { advise } from "./bot.ts";
import { cautiousPlans } from "./outlook.ts";

/** Plays as the normal bot does, but for where it sends the villagers. */
const sending =
  (assign: (field: Field, fresh: Villager[], braves: boolean) => readonly Assignment[]): Bot<Tears> =>
  (view, step, rng) => {
    const usual = advise(view, step, rng);
    if (step.kind !== "pick-villager" || usual?.type === "attempt") return usual;
    const fresh = nearestExitFirst(view.open, freshVillagers(view.open, step));
    return sendFirst(assign(view, fresh, step.braves), step.left);
  };

export const hunting: Hunting<Tears> = {
  styles: {
    rush: sending((_, fresh) => fresh.map(({ id }) => ({ villager: id, aim: "exit" }))),
    "hold back": sending((field, fresh, braves) => cautiousPlans(field, fresh, braves, true)),
    "do nothing": sending((_, fresh) => fresh.map(({ id }) => ({ villager: id, aim: "stay" }))),
  },
};
