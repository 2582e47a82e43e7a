// Exact odds, for a player to see before committing. They try every roll against the real rules.
import { at } from "#shared/engine/lists.ts";
import { endOf } from "#shared/space/path.ts";
import { INCH } from "#shared/space/point.ts";
import { toSafety } from "./rules/edges.ts";
import { chanceToCover, type Pace, soldierPace, villagerPace } from "./rules/figures.ts";
import { advancePath } from "./rules/soldiers/advance.ts";
import { quarriesOf } from "./rules/soldiers/soldiers.ts";
import { moveFor } from "./rules/villagers/aims.ts";
import { forcedTargets } from "./rules/villagers/shots.ts";
import type { Field, Soldier, Villager } from "./types.ts";

function chanceThat({ dice, less }: Pace, holds: (reach: number) => boolean): number {
  let ways = 0;
  for (let total = dice; total <= 6 * dice; total++) {
    if (holds(INCH * Math.max(0, total - less))) ways += dice === 1 ? 6 : 6 - Math.abs(total - 7);
  }
  return ways / 36;
}

/** The chance that a soldier ends his move with someone to shoot at. */
export function chanceOfShot(field: Field, soldier: Soldier): number {
  const quarry = at(quarriesOf(field.open, soldier), 0);
  return chanceThat(soldierPace(soldier), (reach) => {
    const moved = { ...soldier, at: endOf(advancePath(field.open, soldier, quarry, reach)) };
    return forcedTargets(field, moved).length > 0;
  });
}

/** The chance that a villager's roll takes it off the table. */
export function chanceOfEscape(field: Field, villager: Villager): number {
  const pace = villagerPace(villager);
  if (chanceToCover(pace, toSafety(field.open, villager.at)) === 0) return 0;
  return chanceThat(pace, (reach) => moveFor(field, villager, reach, "exit").off);
}
