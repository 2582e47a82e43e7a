// Steps 8 and 9: the warriors and braves who moved may attack, and the soldiers save.

import { at, without } from "#shared/engine/lists.ts";
import { enforce, Refusal, refuse } from "#shared/engine/refusal.ts";
import type { Play, Rules, StepOf } from "#shared/engine/steps.ts";
import type { Choice } from "#shared/engine/types.ts";
import { percent } from "#shared/engine/words.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { squaredDistance } from "#shared/space/point.ts";
import { describe, nameOf } from "../../text/names.ts";
import type { Field, Kind, Soldier, Tears, Villager, Volley } from "../../types.ts";
import { inRange, isStanding, kindOf } from "../figures.ts";
import type { OrderOf } from "../orders.ts";
import { attemptChoices, takeAttempt } from "../specials/specials.ts";

const ATTACKS: Readonly<Record<Kind, { check: string; needs: number } | null>> = {
  civilian: null,
  warrior: { check: "warrior-hit", needs: 6 },
  brave: { check: "brave-hit", needs: 5 },
};

const SOLDIER_SAVES_ON = 5;

/** Civilians, the wounded and those helping them never attack. */
const attackOf = (villager: Villager): (typeof ATTACKS)[Kind] =>
  isStanding(villager) && villager.carrying.length === 0 ? ATTACKS[kindOf(villager)] : null;

const chanceToHit = (villager: Villager): number => chanceOfAtLeast(attackOf(villager)?.needs ?? 7);
export const chanceToFell = (villager: Villager): number =>
  chanceToHit(villager) * (1 - chanceOfAtLeast(SOLDIER_SAVES_ON));

export const killWorth = ({ scenario }: Field, braves: boolean): number =>
  scenario.points.soldier * (braves ? 2 : 1);

/** The soldiers whom a villager may attack, the nearest first. */
export function targetsOf({ open, scenario }: Field, villager: Villager): Soldier[] {
  if (!attackOf(villager)) return [];
  return inRange(open, villager.at, scenario.ranges.villager, open.soldiers).sort(
    (a, b) => squaredDistance(villager.at, a.at) - squaredDistance(villager.at, b.at),
  );
}

/** Every shooter attacks, each a different soldier where it can, since a soldier scores only once. */
export function everyoneAttacks(field: Field, { shooters, hits }: Volley): OrderOf<"attack"> {
  const taken = [...hits];
  const shots = shooters.map((villager) => {
    const targets = targetsOf(field, at(field.open.villagers, villager));
    const { id } = targets.find((soldier) => !taken.includes(soldier.id)) ?? at(targets, 0);
    taken.push(id);
    return { villager, soldier: id };
  });
  return { type: "attack", shots };
}

export function whyNotAttack(
  field: Field,
  shooters: readonly number[],
  villager: number,
  soldier: number,
): Refusal | undefined {
  if (!shooters.includes(villager)) {
    return new Refusal(
      "villagers-attack",
      "Only a warrior or brave who has just moved, helping nobody, may attack, and only once.",
    );
  }
  if (targetsOf(field, at(field.open.villagers, villager)).some(({ id }) => id === soldier)) return undefined;
  return new Refusal("villagers-attack", "That soldier is out of range, or out of sight.");
}

function saveSoldiers(
  play: Play<Tears>,
  { seat, braves, hits }: StepOf<Tears, "attacks" | "pick-attack">,
): void {
  for (const soldier of hits) {
    if (!isStanding(at(play.open.soldiers, soldier))) continue;
    const { passed } = play.test({
      check: "soldier-save",
      subject: soldier,
      needs: { atLeast: SOLDIER_SAVES_ON },
    });
    if (passed) play.emit({ type: "soldier-unhurt", soldier });
    else play.emit({ type: "soldier-killed", seat, soldier, points: killWorth(play, braves) });
  }
}

function attack(
  play: Play<Tears>,
  volley: Volley,
  { villager, soldier }: OrderOf<"attack">["shots"][number],
): Volley {
  const { check, needs } =
    attackOf(at(play.open.villagers, villager)) ?? refuse("villagers-attack", "It cannot attack.");
  const hit = play.test({ check, subject: villager, needs: { atLeast: needs } }).passed;
  play.emit({ type: "villager-shot", villager, soldier, hit });
  return {
    shooters: without(volley.shooters, villager),
    hits: hit ? [...volley.hits, soldier] : volley.hits,
  };
}

/** An event may not come inside another, nor between a hit and its save. */
export const mayBreakOff = ({ braves, hits }: StepOf<Tears, "pick-attack">): boolean =>
  !braves && hits.length === 0;

export const attackRules: Rules<Tears, "attacks" | "pick-attack"> = {
  attacks: {
    run(play, step) {
      const shooters = step.shooters.filter((id) => targetsOf(play, at(play.open.villagers, id)).length > 0);
      if (shooters.length > 0) play.next({ ...step, kind: "pick-attack", shooters });
      else saveSoldiers(play, step);
    },
  },

  "pick-attack": {
    who: (_open, { seat }) => [seat],
    ask: () => "Attack the soldiers, or hold",
    choices(view, step) {
      const singly = step.shooters.flatMap((id) => {
        const villager = at(view.open.villagers, id);
        return targetsOf(view, villager).map(
          (soldier): Choice<Tears> => ({
            label: `Have ${nameOf(villager)} attack ${describe(view.open, soldier)}: ${percent(chanceToHit(villager))} to hit`,
            order: { type: "attack", shots: [{ villager: id, soldier: soldier.id }] },
          }),
        );
      });
      const all = { label: "Everyone attacks", order: everyoneAttacks(view, step) };
      return [
        ...(step.shooters.length > 1 ? [all] : []),
        ...singly,
        { label: "Hold", order: { type: "done" } },
        ...(mayBreakOff(step) ? attemptChoices(view.open, view.seat) : []),
      ];
    },
    take(play, step, order, seat) {
      if (order.type === "attempt" && mayBreakOff(step))
        return takeAttempt(play, seat, order, { ...step, kind: "attacks" });
      if (order.type === "done") return saveSoldiers(play, step);
      if (order.type !== "attack") refuse("villagers-attack", "Attack with those who moved, or hold.");
      // All are judged before any is rolled, since a phone with no dice gets no further than the first roll.
      let { shooters } = step;
      for (const { villager, soldier } of order.shots) {
        enforce(whyNotAttack(play, shooters, villager, soldier));
        shooters = without(shooters, villager);
      }
      const volley = order.shots.reduce<Volley>((so, shot) => attack(play, so, shot), step);
      play.next({ ...step, ...volley, kind: "attacks" });
    },
  },
};
