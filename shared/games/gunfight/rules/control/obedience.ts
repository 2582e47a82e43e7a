// What an order asks of a man, which decides the control tests that he takes.
import { limitsOf } from "#shared/mechanics/control/fields.ts";
import { chanceToPass, type PendingTest } from "#shared/mechanics/control/nerves.ts";
import { type Demands, testsBefore } from "#shared/mechanics/control/phase.ts";
import { endOf } from "#shared/space/path.ts";
import { squaredDistance } from "#shared/space/point.ts";
import type { Action, Man, ManSecrets, Own, Table } from "../../types.ts";
import type { LegalAction } from "../actions.ts";
import { characterOf, closest, enemiesOf, isUp, secretsOf } from "../figures.ts";
import { TASKS } from "../tasks.ts";

/** Whether a move ends nearer to the closest enemy that he knows of. */
function advances({ open, scenario }: Table, man: Man, secrets: ManSecrets, { path }: LegalAction): boolean {
  if (path.length < 2) return false;
  const known = enemiesOf(open, man.seat).filter(
    (enemy) => isUp(enemy) && (scenario.wary || secrets.seen.includes(enemy.id)),
  );
  const enemy = closest(man.at, known);
  return !!enemy && squaredDistance(endOf(path), enemy.at) < squaredDistance(man.at, enemy.at);
}

/** Whom an order has him fire or aim at. */
export const firesAt = (action: Action): number | null =>
  action.type === "fire" || action.type === "aim" || action.type === "walk" ? (action.target ?? null) : null;

export function demandsOf(table: Table, man: Man, secrets: ManSecrets, legal: LegalAction): Demands {
  const { action } = legal;
  return {
    advances: advances(table, man, secrets, legal),
    target: firesAt(action),
    task:
      action.type === "task" ? { name: action.task, difficulty: TASKS[action.task].difficulty } : undefined,
  };
}

/** The bot's quick estimate, which leaves out Recognition. Players are shown the odds of screen/odds.ts. */
export function obedienceOf(
  table: Table,
  own: Own,
  man: Man,
  legal: LegalAction,
): { chance: number; tests: PendingTest[] } {
  if (!table.scenario.control) return { chance: 1, tests: [] };
  const [{ ratings }, secrets] = [characterOf(own, man), secretsOf(own, man)];
  const tests = testsBefore(
    ratings,
    secrets,
    demandsOf(table, man, secrets, legal),
    limitsOf(table.scenario),
  );
  return { chance: chanceToPass(tests), tests };
}
