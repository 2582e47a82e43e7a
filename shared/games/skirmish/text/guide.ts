import { at } from "#shared/engine/lists.ts";
import { counted, listed } from "#shared/engine/words.ts";
import { type Guide, scoreLine } from "#shared/skirmish/guide.ts";
import type { Look } from "#shared/skirmish/looks.ts";
import { mayScore } from "../rules/objectives.ts";
import { numberOf, sideOfSeat, teamOf } from "../ruleset/lookup.ts";
import { isReal, type Ruleset } from "../ruleset/schema.ts";
import { lookOf, PRIZE_LOOKS } from "../screen/tokens.ts";
import type { Skirmish } from "../types.ts";
import { objectiveSentence, paragraphsOf } from "./sentences.ts";

/** Each kind of figure that a side has or may get, and each thing to carry or destroy. */
export function keyOf(ruleset: Ruleset): [Look, string][] {
  const { sides, triggers, profiles, objectives } = ruleset;
  const figures = sides.flatMap(({ name, force }, side) => {
    const later = triggers.flatMap(({ do: effect }) =>
      effect.type === "reinforce" && effect.side === name ? effect : [],
    );
    const kinds = new Set([...force, ...later].map(({ profile }) => profile));
    return [...kinds].map((kind): [Look, string] => [
      lookOf(ruleset, { side, profile: numberOf(profiles, kind) }),
      `${name}: ${kind}`,
    ]);
  });
  const things = objectives.flatMap(({ type, name }): [Look, string][] =>
    type === "carry" || type === "destroy" ? [[PRIZE_LOOKS[type], name]] : [],
  );
  return [...figures, ...things];
}

export const guide: Guide<Skirmish> = {
  briefing(ruleset, seat) {
    const { sides, objectives, turns } = ruleset;
    if (isReal(ruleset))
      return {
        aim: "Tap who acts, and then what they do.",
        scoring: "Use “Report” when someone is hit or frightened.",
        key: [],
      };
    const side = seat === null ? undefined : sideOfSeat(ruleset, seat);
    const mine = side === undefined ? undefined : at(sides, side);
    const open = objectives.filter((objective) => side === undefined || mayScore(ruleset, objective, side));
    const denied = objectives.filter((objective) => !open.includes(objective)).map(({ name }) => name);
    return {
      story: paragraphsOf(mine?.briefing ?? ""),
      aim: `${mine ? `You play ${mine.name}. ` : ""}Score most in ${counted(turns, "turn")}, or be the last side in the fight.`,
      scoring: [
        ...open.map((objective) => objectiveSentence(objective, objective.name)),
        ...(denied.length > 0 ? [`Others play for ${listed(denied)}.`] : []),
      ].join(" "),
      key: keyOf(ruleset),
    };
  },
  terrain: {},
  score({ scenario, open }, seat, facts) {
    if (isReal(scenario)) {
      const left = open.figures.filter((figure) => figure.seat === seat && figure.status === "fighting");
      return [{ what: "Characters left", count: left.length, points: left.length }];
    }
    const team = teamOf(scenario, sideOfSeat(scenario, seat));
    const awards = facts.flatMap((fact) =>
      fact.type === "scored" && teamOf(scenario, fact.side) === team ? fact : [],
    );
    return [...new Set(awards.map(({ objective }) => objective))].map((number) =>
      scoreLine(
        scenario.objectives[number ?? -1]?.name ?? "Triggers",
        awards.filter(({ objective }) => objective === number),
      ),
    );
  },
};
