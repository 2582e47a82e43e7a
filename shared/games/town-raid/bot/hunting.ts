import type { Choose, Hunting } from "#shared/engine/bots/hunting.ts";
import type { Bot } from "#shared/engine/game.ts";
import { keysOf } from "#shared/engine/lists.ts";
import { listed } from "#shared/engine/words.ts";
import { ARMOUR, costOf, type Kit, WEAPONS } from "../rules/combat/kit.ts";
import { forceOf, forceProblems, sideOf } from "../scenario/forces.ts";
import type { Troop } from "../scenario/lists.ts";
import { kitWords } from "../text/names.ts";
import type { Raid } from "../types.ts";
import { advise, charging, martyr } from "./bot.ts";

const MOST_IN_A_LINE = 40;

function kitFor(line: string, choose: Choose): Kit {
  const weapon = choose(`${line} weapon`, keysOf(WEAPONS));
  const armour = choose(`${line} armour`, keysOf(ARMOUR));
  const shield = choose(`${line} shield`, [false, true]) && WEAPONS[weapon].freeHand;
  return { weapon, armour, shield, leader: 0 };
}

/** A leader, a main body and the rest, with a share of the points for each. */
const force: Hunting<Raid>["force"] = (scenario, seat, choose) => {
  const usual = forceOf(scenario, seat);
  const motivation = choose("motivation", [1, 2, 3]);
  const leader = choose("leader", [0, 1, 2, 3]);
  const troops: Troop[] = [];
  let left = usual.points;
  const buy = (kit: Kit, most: number): void => {
    const count = Math.floor(Math.min(most, MOST_IN_A_LINE, left / costOf(kit, motivation)));
    if (count > 0) troops.push({ count, ...kit });
    left -= count * costOf(kit, motivation);
  };
  if (leader > 0) buy({ ...kitFor("leader", choose), leader }, 1);
  const main = kitFor("main", choose);
  buy(main, (left * choose("main share", [0.35, 0.5, 0.75, 1])) / costOf(main, motivation));
  buy(kitFor("rest", choose), choose("rest at most", [2, 4, MOST_IN_A_LINE, MOST_IN_A_LINE]));
  const fielded = { [sideOf(seat)]: { ...usual, motivation, troops } };
  if (forceProblems({ ...scenario, ...fielded }, seat).length > 0) return undefined;
  const lines = troops.map((troop) => `${troop.count} × (${kitWords(troop)})`);
  return { words: `Motivation ${motivation}: ${listed(lines)}`, scenario: fielded };
};

const finishing =
  (when: (order: Raid["order"] | null) => boolean): Bot<Raid> =>
  (view, step, rng) => {
    const usual = advise(view, step, rng);
    return step.kind === "act" && when(usual) ? { type: "finish" } : usual;
  };

export const hunting: Hunting<Raid> = {
  force,
  styles: {
    rush: charging(() => true),
    "hold back": finishing((order) => order?.type === "move"),
    "do nothing": finishing(() => true),
    "throw away the captain": martyr,
  },
};
