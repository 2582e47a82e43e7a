import { INCH } from "#shared/space/point.ts";

/** Reach is a length on the table, which the grid rounds to 0 squares or 1. */
export const WEAPONS = {
  hand: { name: "One-handed", cost: 0, attack: 0, reach: 1 * INCH, freeHand: true },
  "two-handed": { name: "Two-handed", cost: 1, attack: 2, reach: 1 * INCH, freeHand: false },
  long: { name: "Long", cost: 1, attack: 1, reach: 2 * INCH, freeHand: true },
  bow: { name: "Bow", cost: 1, attack: 0, reach: INCH / 2, freeHand: false },
} as const;

export const ARMOUR = {
  light: { name: "Light", cost: 0, defence: 0 },
  medium: { name: "Medium", cost: 1, defence: 1 },
  heavy: { name: "Heavy", cost: 2, defence: 2 },
} as const;

const SHIELD = { cost: 1, defence: 1 } as const;

export interface Kit {
  weapon: keyof typeof WEAPONS;
  armour: keyof typeof ARMOUR;
  shield: boolean;
  /** The X of Leader (X), or 0. */
  leader: number;
}

export const attackOf = (kit: Kit): number => WEAPONS[kit.weapon].attack;
export const defenceOf = (kit: Kit): number => ARMOUR[kit.armour].defence + (kit.shield ? SHIELD.defence : 0);

export function costOf(kit: Kit, motivation: number): number {
  const arms = WEAPONS[kit.weapon].cost + ARMOUR[kit.armour].cost + (kit.shield ? SHIELD.cost : 0);
  return 1 + motivation + arms + kit.leader;
}
