import { at } from "#shared/engine/lists.ts";
import { commaSeparated } from "#shared/engine/words.ts";
import { squareName } from "#shared/space/grid.ts";
import type { Kit } from "../rules/combat/kit.ts";
import { groundOf } from "../rules/ground.ts";
import { ATTACKER, type Cow, type Figure, type Open, UNPLACED } from "../types.ts";

const ROLES = { hand: "swordsman", "two-handed": "axeman", long: "spearman", bow: "bowman" } as const;

export function roleOf(figure: Kit & Pick<Figure, "seat" | "chief" | "torch">): string {
  if (figure.chief) return figure.seat === ATTACKER ? "chief" : "captain";
  if (figure.leader > 0) return "lieutenant";
  return figure.torch ? "torchbearer" : ROLES[figure.weapon];
}

/** "the militia spearman at E3". */
export function figureName(figure: Figure): string {
  const who = `the ${figure.seat === ATTACKER ? "raider" : "militia"} ${roleOf(figure)}`;
  return figure.at === UNPLACED ? who : `${who} at ${squareName(figure.at)}`;
}

/** "long weapon, heavy armour, shield". */
export function kitWords(kit: Kit): string {
  const weapon = kit.weapon === "bow" ? "bow" : `${kit.weapon === "hand" ? "one-handed" : kit.weapon} weapon`;
  const extras = [kit.armour !== "light" && `${kit.armour} armour`, kit.shield && "shield"];
  return commaSeparated(weapon, ...extras, kit.leader > 0 && `Leader ${kit.leader}`);
}

export const cowName = (cow: Cow): string => `the cow at ${squareName(cow.at)}`;

export const buildingName = ({ field }: Open, id: number): string =>
  `the house at ${squareName(at(at(groundOf(field).sites, id).squares, 0))}`;
