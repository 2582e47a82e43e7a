// The names of the rolls that a ruleset can call for.
import type { Line } from "#shared/engine/game.ts";
import { checksUnder } from "#shared/engine/words.ts";
import { TURN_CHECKS } from "#shared/mechanics/activation/turns/words.ts";
import { CONTROL_CHECKS } from "#shared/mechanics/control/words.ts";
import { activation } from "../rules/turns.ts";
import { isTaken } from "../ruleset/lookup.ts";
import type { Ruleset } from "../ruleset/schema.ts";

export const CHECKS: Readonly<Record<string, Line>> = {
  ...activation.checks,
  ...TURN_CHECKS,
  ...Object.fromEntries(
    Object.entries(CONTROL_CHECKS).map(([check, { text }]) => [check, { text, rule: "control" }]),
  ),
  ...checksUnder({
    shooting: { shoot: "Shot" },
    melee: { fight: "Melee" },
    tests: { opposed: "The rival's roll" },
    harm: { save: "Save", wound: "Wound" },
    morale: { morale: "Morale" },
    objectives: { wreck: "Wrecking" },
    triggers: { trigger: "A trigger's roll" },
  }),
};

function callsFor(ruleset: Ruleset, check: string, { rule }: Line): boolean {
  const { activation: system, tests } = ruleset;
  if (check in activation.checks) return system === (check === "fate" ? "fate" : "cards");
  if (check === "action-points") return system === "points";
  if (check === "first") return ruleset.diceForFirst && ["sides", "figures", "points"].includes(system);
  if (rule === "control") return ruleset.nerve.control;
  if (check === "wound") return ruleset.harm.by === "table";
  if (check === "trigger") return ruleset.triggers.some((trigger) => trigger.if.type === "roll");
  if (check === "opposed")
    return Object.entries(tests).some(([name, { pass }]) => pass === "opposed" && isTaken(ruleset, name));
  return isTaken(ruleset, check);
}

/** Only those that this ruleset's choices switch on, so that the lab does not report the rest as never met. */
export const checksOf = (ruleset: Ruleset): Record<string, Line> =>
  Object.fromEntries(Object.entries(CHECKS).filter(([check, line]) => callsFor(ruleset, check, line)));
