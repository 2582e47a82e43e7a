import { type Guide, scoreLine } from "#shared/skirmish/guide.ts";
import { formatInches } from "#shared/space/point.ts";
import { lookOf } from "../screen/tokens.ts";
import type { Gunfight } from "../types.ts";
import { MERITS } from "./words.ts";

const LOW = "cover for the belly and legs";

export const guide: Guide<Gunfight> = {
  briefing({ objective, rounds, scoring, distances, saloonPoints, winningLead }, onlooker) {
    const seat = onlooker ?? 0;
    const street = objective === "street";
    const saloon = saloonPoints > 0 ? `, ${saloonPoints} for a saloon that you have to yourself` : "";
    const lead = street && winningLead > 0 ? ` A lead of ${winningLead} wins at once.` : "";
    const prize = street
      ? `${scoring.street} each round for each man standing within ${formatInches(distances.street)} of the crossroads${saloon}`
      : `${scoring.payroll} for holding the payroll when time is up`;
    return {
      aim: `${street ? "Hold the crossroads" : "Carry the payroll back to your start"} within ${rounds} rounds, or be the last posse alive.`,
      scoring: `${prize}, and ${scoring.bounty} for each enemy killed. A bystander shot costs ${scoring.bystander}.${lead}`,
      key: [
        [lookOf({ seat, slot: 0, weapon: "pistol" }, seat), "Your leader"],
        [lookOf({ seat, slot: 1, weapon: "rifle" }, seat), "Your men show their guns"],
        [lookOf({ seat: seat === 0 ? 1 : 0, slot: 1, weapon: "pistol" }, seat), "A rival's man"],
        [{ colour: "fig-civilian", glyph: "bystander", pale: true }, "A bystander"],
      ],
    };
  },
  terrain: {
    fence: `Fence: ${LOW}`,
    barrels: `Barrels: ${LOW}`,
    crates: `Crates: ${LOW}`,
    trough: `Trough: ${LOW}`,
    wagon: "Wagon: cover up to the chest",
    building: "Building: its corners and windows are cover",
  },
  score(_table, seat, facts) {
    const awards = facts.flatMap((fact) => (fact.type === "scored" && fact.seat === seat ? [fact] : []));
    return Object.entries(MERITS).flatMap(([merit, { what }]) => {
      const earned = awards.filter((award) => award.merit === merit);
      return earned.length > 0 || merit === "bounty" ? [scoreLine(what, earned)] : [];
    });
  },
};
