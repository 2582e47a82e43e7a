import { type Guide, scoreLine } from "#shared/skirmish/guide.ts";
import { LOOKS } from "../scene.ts";
import type { Tears } from "../types.ts";

export const guide: Guide<Tears> = {
  briefing: ({ points, guides }) => ({
    aim: "Get the villagers off the escape edge. Everyone plays both sides: in your go you must move soldiers, and then you move villagers.",
    scoring: `Whoever moves a villager off scores: ${points.civilian} for a civilian, ${points.warrior} for a warrior, ${points.brave} for a brave, and double with the wounded.${guides ? " Whoever brought that villager furthest scores the same." : ""} A soldier killed is ${points.soldier}.`,
    key: [
      [LOOKS.civilian, "Civilian: slow, unarmed"],
      [LOOKS.warrior, "Warrior"],
      [LOOKS.brave, "Brave: the better shot"],
      [LOOKS.rifle, "Soldier with a rifle"],
      [LOOKS.pistol, "Soldier with a pistol"],
    ],
  }),
  terrain: {
    wood: "Trees: cover, and closed to horses",
    rocks: "Rocks: cover, and closed to horses",
    hill: "Hill: it blocks sight",
    tipi: "Tipi: it does not block sight",
  },
  score({ scenario }, seat, facts) {
    const mine = facts.flatMap((fact) => ("points" in fact && fact.seat === seat ? [fact] : []));
    const of = (type: string) => mine.filter((fact) => fact.type === type);
    return [
      scoreLine("Escapes", of("escaped")),
      ...(scenario.guides ? [scoreLine("Leading the way", of("guided"))] : []),
      scoreLine("Soldiers killed", of("soldier-killed")),
    ];
  },
};
