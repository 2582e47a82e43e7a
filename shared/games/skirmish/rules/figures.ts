// Questions about figures that need no terrain.
import { at, sum } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import { type Point, squaredDistance } from "#shared/space/point.ts";
import { armsOf, lengthOf } from "../ruleset/lookup.ts";
import type { Profile, Weapon } from "../ruleset/schema.ts";
import type { Figure, Open, Table } from "../types.ts";

export const figureOf = ({ open }: Table, id: number): Figure => at(open.figures, id);

export const isFighting = ({ status }: Figure): boolean => status === "fighting";

const fightingIn = memo((figures: Open["figures"]) => figures.filter(isFighting));

/** Everyone on the table. */
export const fighters = ({ open }: Table): readonly Figure[] => fightingIn(open.figures);

export const enemiesOf = (table: Table, { team }: Figure): Figure[] =>
  fighters(table).filter((other) => other.team !== team);

export const friendsOf = (table: Table, { team, id }: Figure): Figure[] =>
  fighters(table).filter((other) => other.team === team && other.id !== id);

/** The few that are nearest to a point, nearest first. It sorts no more of them than it must. */
export function closest<Thing extends { at: Point }>(
  point: Point,
  things: readonly Thing[],
  count: number,
): Thing[] {
  const [found, gaps]: [Thing[], number[]] = [[], []];
  for (const thing of things) {
    const gap = squaredDistance(point, thing.at);
    let place = gaps.length;
    while (place > 0 && at(gaps, place - 1) > gap) place--;
    if (place >= count) continue;
    found.splice(place, 0, thing);
    gaps.splice(place, 0, gap);
    if (found.length > count) found.length = gaps.length = count;
  }
  return found;
}

export const profileOf = ({ scenario }: Table, figure: Figure): Profile =>
  at(scenario.profiles, figure.profile);

export const weaponsOf = ({ scenario }: Table, figure: Figure): Weapon[] =>
  at(armsOf(scenario), figure.profile);

export const meleeWeaponOf = (table: Table, figure: Figure): Weapon | undefined =>
  weaponsOf(table, figure).reduce<Weapon | undefined>((a, b) => (a && a.melee >= b.melee ? a : b), undefined);

export const hasAmmunition = (figure: Figure, weapon: Weapon, number: number): boolean =>
  weapon.ammunition === 0 || (figure.fired[number] ?? 0) < weapon.ammunition;

/** The first of its weapons that is worth reloading, or -1. */
export const emptyWeapon = (table: Table, figure: Figure): number =>
  weaponsOf(table, figure).findIndex(
    (weapon, number) => figure.empty[number] && hasAmmunition(figure, weapon, number),
  );

/** What its wounds take off its move or its tests. */
export const lossOf = ({ scenario }: Table, { wounds }: Figure, effect: "slower" | "worse"): number =>
  wounds.length === 0 ? 0 : sum(wounds.map((wound) => at(scenario.harm.wounds, wound)[effect]));

/** The objective that it carries, or -1. */
export const loadOf = ({ scenario, open }: Table, figure: Figure): number =>
  open.prizes.findIndex(
    ({ holder }, nth) => holder === figure.id && scenario.objectives[nth]?.type === "carry",
  );

export function paceOf(table: Table, figure: Figure): number {
  const load = table.scenario.objectives[loadOf(table, figure)]?.slows ?? 0;
  return lengthOf(table.scenario, profileOf(table, figure).move - lossOf(table, figure, "slower") - load);
}
