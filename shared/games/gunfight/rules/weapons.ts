import { keysOf } from "#shared/engine/lists.ts";
import type { Weapon } from "../types.ts";

interface WeaponStats {
  shots: number;
  cost: number;
  /** The modifier to hit, out to each range. */
  bands: readonly (readonly [range: number, modifier: number])[];
}

export const WEAPONS: Readonly<Record<Weapon, WeaponStats>> = {
  pistol: {
    shots: 6,
    cost: 0,
    bands: [
      [400, 15],
      [1000, 0],
      [1600, -20],
    ],
  },
  rifle: {
    shots: 8,
    cost: 3,
    bands: [
      [400, 0],
      [1600, 5],
      [3600, -10],
    ],
  },
  shotgun: {
    shots: 2,
    cost: 1,
    bands: [
      [400, 30],
      [800, 5],
      [1200, -25],
    ],
  },
};

export const WEAPON_NAMES: Weapon[] = keysOf(WEAPONS);

/** Nothing, beyond the weapon's reach. */
export const rangeModifier = (weapon: Weapon, range: number): number | undefined =>
  WEAPONS[weapon].bands.find(([limit]) => range <= limit)?.[1];
