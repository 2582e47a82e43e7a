// Run for your lives!: every civilian may move the same roll.
import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Rules } from "#shared/engine/steps.ts";
import { INCH } from "#shared/space/point.ts";
import type { Open, Tears, Villager } from "../../types.ts";
import { isStanding } from "../figures.ts";
import type { Aim, OrderOf } from "../orders.ts";
import { moveFor } from "../villagers/aims.ts";
import { makeMove, moveChoices, takeMove } from "../villagers/escape.ts";
import { nearestExitFirst } from "../villagers/villagers.ts";

export const runners = (open: Open, moved: readonly number[]): Villager[] =>
  open.villagers.filter((one) => one.kind === "civilian" && isStanding(one) && !moved.includes(one.id));

/** The roll is flat: a civilian loses an inch only for helping the wounded. */
export const runReach = ({ carrying }: Villager, inches: number): number =>
  INCH * (carrying.length > 0 ? inches - 1 : inches);

/** Those in front go first, so as not to be in the way. */
export const everyoneRuns = (open: Open, moved: readonly number[], aim: Aim): OrderOf<"send"> => ({
  type: "send",
  errands: nearestExitFirst(open, runners(open, moved)).map(({ id }) => ({ villager: id, aim })),
});

export const runRules: Rules<Tears, "run"> = {
  run: {
    who: (_open, { seat }) => [seat],
    ask: (_view, { inches }) => `Every civilian may run ${inches}″`,
    choices: (view, { inches, moved }) => [
      { label: "Everyone towards the exit", order: everyoneRuns(view.open, moved, "exit") },
      { label: "Only those who can reach safety", order: everyoneRuns(view.open, moved, "dash") },
      ...runners(view.open, moved).flatMap((one) =>
        moveChoices(view, one, runReach(one, inches)).slice(0, 3),
      ),
      { label: "The rest stay where they are", order: { type: "done" } },
    ],
    take(play, step, order, seat) {
      if (order.type === "done") return;
      const moved = [...step.moved];
      const runner = (id: number): Villager => {
        if (!runners(play.open, moved).some((one) => one.id === id)) {
          refuse("run", "Only unwounded civilians run, and each only once.");
        }
        moved.push(id);
        return at(play.open.villagers, id);
      };
      if (order.type === "move") takeMove(play, seat, runReach(runner(order.villager), step.inches), order);
      else if (order.type !== "send") refuse("run", "Move the civilians, or say that the rest stay.");
      for (const { villager: id, aim } of order.type === "send" ? order.errands : []) {
        const villager = runner(id);
        makeMove(play, seat, villager, moveFor(play, villager, runReach(villager, step.inches), aim));
      }
      if (runners(play.open, moved).length > 0) play.next({ ...step, moved });
    },
  },
};
