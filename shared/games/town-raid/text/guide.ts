import type { Guide } from "#shared/skirmish/guide.ts";
import { breakdown } from "../rules/scoring.ts";
import { sideLook } from "../scene/looks.ts";
import { ATTACKER, DEFENDER, type Raid } from "../types.ts";

const RAIDING = "Burn the town, and drive its cattle off the south edge.";
const DEFENDING = "Keep the fires out, and drive the cattle off any edge but the south.";

export const guide: Guide<Raid> = {
  briefing({ mission }, seat) {
    const mine = seat ?? ATTACKER;
    const raid =
      seat === null ? "Raiders fire a town and run off its cattle." : seat === ATTACKER ? RAIDING : DEFENDING;
    return {
      aim: `${mission === "raid" ? raid : "Break the enemy's force."} Each go, the card that you turn is your action points.`,
      scoring:
        mission === "raid"
          ? "1 for each enemy killed. The raiders score 5 for a ruin, 1 for a damaged building and 1 for a cow killed or taken. The militia score 5 for a standing building (1 while it burns) and 1 for each other cow."
          : "1 for each enemy killed, and 5 for staying when the other side routs.",
      key: [
        [sideLook(ATTACKER, "swordsman"), "Raiders are round"],
        [sideLook(DEFENDER, "swordsman"), "Militia have six sides"],
        [sideLook(mine, "crown"), "A leader"],
        [sideLook(mine, "bowman"), "A bow"],
        [sideLook(mine, "pikeman"), "A long weapon"],
        mission === "raid"
          ? [sideLook(ATTACKER, "torch"), "A torch"]
          : [sideLook(mine, "axe"), "A two-handed weapon"],
      ],
    };
  },
  terrain: {
    roof: "Building: it stops movement and sight",
    wall: "Wall: 1 more to cross, and it stops cattle",
    barricade: "Barricade: 1 more to cross, and it stops cattle",
    tree: "Tree: it changes nothing",
  },
  score: (table, seat) =>
    breakdown(table, seat).map(({ what, count, each }) => ({ what, count, points: count * each })),
};
