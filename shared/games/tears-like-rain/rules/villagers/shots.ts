// Step 2: every soldier who moved shoots.
import { at } from "#shared/engine/lists.ts";
import { refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import { nearest } from "#shared/space/point.ts";
import { describe } from "../../text/names.ts";
import type { Field, Soldier, Tears, Villager, Volley } from "../../types.ts";
import { activeSeat, inRange, isStanding } from "../figures.ts";

const SOLDIER_HITS_ON = 5;

/** A soldier has no say in his target, unless several that he can hit are equally near. */
function forcedTargets({ open, scenario }: Field, soldier: Soldier): Villager[] {
  if (!isStanding(soldier)) return [];
  const seen = inRange(open, soldier.at, scenario.ranges[soldier.weapon], open.villagers);
  return nearest(soldier.at, seen, (villager) => villager.at);
}

export const nextTargets = (field: Field, { shooters }: Volley): Villager[] =>
  forcedTargets(field, at(field.open.soldiers, at(shooters, 0)));

function shoot(play: Play<Tears>, { shooters, hits }: Volley, target: Villager | undefined): void {
  const soldier = at(shooters, 0);
  const needs = { atLeast: SOLDIER_HITS_ON };
  const hit = target !== undefined && play.test({ check: "soldier-hit", subject: soldier, needs }).passed;
  if (target) play.emit({ type: "soldier-shot", soldier, villager: target.id, hit });
  play.next({ kind: "shots", shooters: shooters.slice(1), hits: hit ? [...hits, target.id] : hits });
}

export const shotRules: Rules<Tears, "shots" | "pick-target"> = {
  shots: {
    run(play, step) {
      if (step.shooters.length === 0) return play.next({ kind: "saves", hits: step.hits });
      const targets = nextTargets(play, step);
      if (targets.length > 1) play.next({ ...step, kind: "pick-target" });
      else shoot(play, step, targets[0]);
    },
  },

  "pick-target": {
    who: (open) => [activeSeat(open)],
    ask: () => "Choose whom the soldier shoots at",
    choices: (view, step) =>
      nextTargets(view, step).map((villager) => ({
        label: `Shoot at ${describe(view.open, villager)}`,
        order: { type: "target", villager: villager.id },
      })),
    take(play, step, order) {
      const target = nextTargets(play, step).find(
        ({ id }) => order.type === "target" && order.villager === id,
      );
      if (!target)
        refuse("soldiers-shoot", "A soldier must shoot at one of the nearest villagers he can see.");
      shoot(play, step, target);
    },
  },
};
