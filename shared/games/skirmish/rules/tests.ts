// The one kind of test that shooting, melee, saves, morale and wrecking all take.
import type { Modifier, Needs } from "#shared/engine/facts.ts";
import { bonusOf, modifiers } from "#shared/skirmish/modifiers.ts";
import { CONDITIONS, type Condition, DICE } from "../ruleset/combat.ts";
import { statOf } from "../ruleset/lookup.ts";
import type { TestName, TestRule } from "../ruleset/schema.ts";
import type { Figure, Play, Table } from "../types.ts";
import { enemiesOf, friendsOf, lossOf, meleeWeaponOf, profileOf } from "./figures.ts";
import { groundOf, isCovered, isIn } from "./ground.ts";
import { isNear } from "./space.ts";

/** One figure's test. The figures are as they stand for it, which for a bot may be where they have yet to go. */
export interface Trying {
  test: TestName;
  figure: Figure;
  rival?: Figure;
  /** A shot from beyond its weapon's first band. */
  far?: boolean;
  /** What a weapon adds. */
  extra?: readonly Modifier[];
}

export const standsInCover = (table: Table, figure: Figure): boolean =>
  figure.stance === "down" || isIn(groundOf(table).having.covers, figure.at);

function hasCover(table: Table, { test, figure, rival }: Trying): boolean {
  if (!rival) return standsInCover(table, figure);
  if (test === "fight") return isIn(groundOf(table).having.covers, rival.at);
  const [shooter, target] = test === "shoot" ? [figure, rival] : [rival, figure];
  return target.stance === "down" || isCovered(groundOf(table), shooter.at, target.at);
}

function holds(table: Table, condition: Condition, trying: Trying): boolean {
  const { figure } = trying;
  const near = (others: Figure[]): Figure[] => others.filter((other) => isNear(table, figure.at, other.at));
  switch (condition) {
    case "range":
      return trying.far ?? false;
    case "cover":
      return hasCover(table, trying);
    case "moved":
      return figure.stance === "moved";
    case "aimed":
      return figure.stance === "aiming";
    case "wounded":
      return figure.wounds.length > 0;
    case "outnumbered":
      return near(enemiesOf(table, figure)).length > near(friendsOf(table, figure)).length + 1;
    case "leader":
      return near(friendsOf(table, figure)).some((friend) => profileOf(table, friend).leader);
  }
}

/** All that helps or hinders a figure. */
function modifiersOf(table: Table, trying: Trying): Modifier[] {
  const { test, figure, extra = [] } = trying;
  const weapon = test === "fight" ? meleeWeaponOf(table, figure) : undefined;
  const found = modifiers(
    [weapon?.name ?? "", weapon?.melee ?? 0],
    ["wounds", -lossOf(table, figure, "worse")],
  );
  for (const { when, amount } of table.scenario.tests[test].modifiers)
    if (amount !== 0 && holds(table, when, trying)) found.push([CONDITIONS[when].toLowerCase(), amount]);
  return [...extra, ...found];
}

const statFor = (table: Table, figure: Figure, stat: string): Modifier[] =>
  stat === "" ? [] : [[stat, statOf(table.scenario, profileOf(table, figure), stat)]];

/** A test as numbers: what is added to the dice, and either what they need or what the rival adds to its own. */
export type Terms = { rule: TestRule; added: Modifier[] } & (
  | { needs: Needs; reckoning?: Modifier[] }
  | { needs?: undefined; opposing: Modifier[] }
);

export function termsOf(table: Table, trying: Trying): Terms {
  const { test, figure, rival } = trying;
  const rule = table.scenario.tests[test];
  const [helps, stat] = [modifiersOf(table, trying), statFor(table, figure, rule.stat)];
  if (rule.pass === "opposed") {
    // Only in melee are both figures tested. Terrain that harms rolls bare dice against a save.
    const theirs =
      rival && test === "fight" ? modifiersOf(table, { test, figure: rival, rival: figure }) : [];
    const against = rival ? statFor(table, rival, rule.against || rule.stat) : [];
    return { rule, added: [...stat, ...helps], opposing: [...against, ...theirs] };
  }
  const base: Modifier = stat[0] ?? ["to begin with", rule.number];
  if (rule.pass === "over")
    return { rule, added: helps, needs: { atLeast: base[1] }, reckoning: stat[0] && stat };
  const reckoning = [base, ...helps];
  return { rule, added: [], needs: { atMost: bonusOf(reckoning) }, reckoning };
}

export type Verdict = "passed" | "tied" | "failed";

export function takeTest(play: Play, trying: Trying): Verdict {
  const terms = termsOf(play, trying);
  const { test, figure, rival } = trying;
  const dice = { dice: terms.rule.dice, sides: DICE[terms.rule.die] };
  const mine = { check: test, subject: figure.id, ...dice, modifiers: terms.added };
  if (terms.needs)
    return play.test({ ...mine, needs: terms.needs, reckoning: terms.reckoning }).passed
      ? "passed"
      : "failed";
  const theirs = play.roll({
    check: "opposed",
    subject: rival?.id ?? figure.id,
    ...dice,
    modifiers: terms.opposing,
  });
  const result = play.test({ ...mine, needs: { atLeast: theirs + 1 } });
  if (result.passed) return "passed";
  return test === "fight" && result.total === theirs ? "tied" : "failed";
}
