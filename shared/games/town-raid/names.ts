import { at, sum } from "#shared/engine/lists.ts";
import { columnOf, rowOf, type Square, squareName } from "#shared/space/grid.ts";
import { groundOf } from "./ground.ts";
import type { Kit } from "./kit.ts";
import { ATTACKER, type Cow, type Figure, type Open, UNPLACED } from "./types.ts";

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

export const cowName = (cow: Cow): string => `the cow at ${squareName(cow.at)}`;

/** "the north-west house", or "the house at C2" where that would not tell two apart. */
export function buildingName({ field }: Open, id: number): string {
  const corners = groundOf(field).sites.map(({ squares }) => at(squares, 0));
  const beyond = (corner: Square, line: (square: Square) => number): boolean =>
    line(corner) * corners.length > sum(corners.map(line));
  const quarters = corners.map(
    (corner) => `${beyond(corner, rowOf) ? "south" : "north"}-${beyond(corner, columnOf) ? "east" : "west"}`,
  );
  const distinct = corners.length > 2 && new Set(quarters).size === quarters.length;
  return distinct ? `the ${at(quarters, id)} house` : `the house at ${squareName(at(corners, id))}`;
}
