// The bot's quick estimates. Players are shown odds that are played out on the rules.
import { at, sum } from "#shared/engine/lists.ts";
import { memo, memoBy } from "#shared/engine/memo.ts";
import { waysOf } from "#shared/skirmish/dice-totals.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { loadOf, profileOf } from "../rules/figures.ts";
import { isEscorted } from "../rules/objectives.ts";
import { type Trying, termsOf } from "../rules/tests.ts";
import { DICE } from "../ruleset/combat.ts";
import type { Ruleset, TestRule, Weapon } from "../ruleset/schema.ts";
import type { Figure, Table } from "../types.ts";

/** By total: the chance of rolling less. */
const underOf = memo(({ dice, die }: TestRule): number[] => {
  const ways = waysOf(dice, DICE[die]);
  const all = sum(ways);
  let below = 0;
  return ways.map((count) => {
    below += count;
    return (below - count) / all;
  });
});

const under = (rule: TestRule, total: number): number => (total <= 0 ? 0 : (underOf(rule)[total] ?? 1));

/** The chance of beating a rival's roll, with so much in hand. */
const beating = memoBy((rule: TestRule, lead: number) => ({
  chance: sum(
    underOf(rule).map((less, total) => (under(rule, total + 1) - less) * under(rule, total + lead)),
  ),
}));

/** The chance that a test is passed, and that it is lost to a rival who rolls against it. */
export function chancesOf(table: Table, trying: Trying): { win: number; lose: number } {
  const terms = termsOf(table, trying);
  const { rule, needs } = terms;
  const added = bonusOf(terms.added);
  if (needs)
    return {
      win: "atLeast" in needs ? 1 - under(rule, needs.atLeast - added) : under(rule, needs.atMost + 1),
      lose: 0,
    };
  const lead = added - bonusOf(terms.opposing);
  return { win: beating(rule, lead).chance, lose: beating(rule, -lead).chance };
}

/** On the wound table, with so much power: the chances of going out, and of a wound. */
const tableOdds = memoBy(({ die, wounds }: Ruleset["harm"], power: number) => {
  const effects = Array.from(
    { length: DICE[die] },
    (_, face) =>
      (wounds.find(({ upTo }) => face + 1 + power <= upTo) ?? at(wounds, wounds.length - 1)).effect,
  );
  const share = (effect: string): number => effects.filter((one) => one === effect).length / effects.length;
  return { out: share("out"), wound: share("wound") };
});

const meanCost = memo(({ profiles }: Ruleset) => ({
  cost: sum(profiles.map(({ cost }) => cost + 1)) / profiles.length,
}));

/** About 1, for an ordinary figure. */
export function worthOf(table: Table, figure: Figure): number {
  const { name, cost } = profileOf(table, figure);
  const marked = table.scenario.objectives.some(
    ({ type, profile }) => (type === "kill" || type === "survive") && profile === name,
  );
  const vital = marked || loadOf(table, figure) >= 0 || isEscorted(table, figure);
  return 0.6 + (0.4 * (cost + 1)) / meanCost(table.scenario).cost + Number(vital);
}

/** What one hit on a figure is worth to its enemy. */
export function worthOfHit(table: Table, by: Figure, figure: Figure, weapon: Weapon | undefined): number {
  const { harm } = table.scenario;
  const extra = modifiers(["", -(weapon?.piercing ?? 0)]);
  const saved = harm.saves ? chancesOf(table, { test: "save", figure, rival: by, extra }).win : 0;
  const [left, power] = [profileOf(table, figure).wounds - figure.wounds.length, weapon?.power ?? 0];
  const { out, wound } = harm.by === "table" ? tableOdds(harm, power) : { out: 0, wound: 1 + power };
  return (1 - saved) * Math.min(1, out + wound / left) * worthOf(table, figure);
}
