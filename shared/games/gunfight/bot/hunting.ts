import { type Choose, type Hunting, preferring } from "#shared/engine/bots/hunting.ts";
import { listed } from "#shared/engine/words.ts";
import {
  GRADE_NAMES,
  GRADES,
  guideRange,
  guideRatings,
  HIGHEST_RATING,
  LOWEST_RATING,
  RATING_NAMES,
  RATINGS,
} from "#shared/mechanics/control/ratings.ts";
import { gunfight } from "../game.ts";
import { WEAPON_NAMES } from "../rules/weapons.ts";
import { posseTrouble, recruitFor } from "../scenario/posses.ts";
import type { Action, Character, Gunfight, Order } from "../types.ts";

/** To fit the points, ratings are trimmed towards the top of the guide: each of these is what is kept above it. */
const TRIMS = Array.from({ length: 21 }, (_, step) => 1 - step / 20);

/** A sort of man, with each rating at the foot, at the top, or as the guide has it for his grade. */
function sortOf(sort: string, choose: Choose): Omit<Character, "name"> {
  const grade = choose(`${sort} grade`, GRADES);
  const ratings = guideRatings(grade, "fearless", choose(`${sort} standing`, [0, 1]));
  for (const rating of RATINGS) {
    ratings[rating] = choose(`${sort} ${rating}`, [LOWEST_RATING, null, HIGHEST_RATING]) ?? ratings[rating];
  }
  return { grade, weapon: choose(`${sort} weapon`, WEAPON_NAMES), ratings };
}

const inWords = (count: number, { grade, weapon, ratings }: Character): string =>
  `${count} × ${GRADE_NAMES[grade]} with a ${weapon} (${RATINGS.map((rating) => `${RATING_NAMES[rating]} ${ratings[rating]}`).join("; ")})`;

const force: Hunting<Gunfight>["force"] = (scenario, seat, choose) => {
  const [men, leaders] = [choose("men", [3, 4, 5]), choose("leaders", [0, 0, 1, 2])];
  const [hand, leader] = [sortOf("hand", choose), leaders > 0 ? sortOf("leader", choose) : undefined];
  for (const trim of TRIMS) {
    const posse: Character[] = [];
    while (posse.length < men) {
      const sort = leader && posse.length < leaders ? leader : hand;
      const ratings = { ...sort.ratings };
      for (const rating of RATINGS) {
        const above = Math.max(0, ratings[rating] - guideRange(sort.grade, rating)[1]);
        ratings[rating] -= Math.round(above * (1 - trim));
      }
      posse.push({ ...recruitFor(posse, seat), ...sort, ratings });
    }
    if (posseTrouble(posse, scenario)) continue;
    const sorts = posse.flatMap((man, slot) =>
      slot === leaders ? [inWords(men - leaders, man)] : slot === 0 ? [inWords(leaders, man)] : [],
    );
    return { words: listed(sorts), order: { type: "muster", posse } };
  }
  return undefined;
};

/** The best of the orders in which nobody does anything but these. */
const only = (...types: Action["type"][]): Hunting<Gunfight>["styles"][string] =>
  preferring(gunfight, (order: Order) => {
    const given = order.type === "write" ? order.orders : order.type === "act" ? [order] : [];
    return given.length > 0 && given.every(({ action }) => types.includes(action.type));
  });

export const hunting: Hunting<Gunfight> = {
  force,
  styles: {
    rush: only("run", "walk", "brawl", "rise"),
    "hold back": only("fire", "aim", "task", "rise", "hold"),
    "do nothing": only("hold"),
  },
};
