import type { Problem } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/lists.ts";
import { type Fault, problemsAmong } from "#shared/engine/scenario/problems.ts";
import type { Seat } from "#shared/engine/types.ts";
import { counted } from "#shared/engine/words.ts";
import { NORTH, SOUTH } from "#shared/space/grid.ts";
import { costOf, type Kit, WEAPONS } from "../rules/combat/kit.ts";
import { ATTACKER, type Figure, SEATS, UNPLACED } from "../types.ts";
import type { Force, Scenario } from "./scenario.ts";

export const sideOf = (seat: Seat): "raiders" | "militia" => (seat === ATTACKER ? "raiders" : "militia");
export const forceOf = (scenario: Scenario, seat: Seat): Force => scenario[sideOf(seat)];

export const headcount = (force: Force, counts: (kit: Kit) => boolean = () => true): number =>
  sum(force.troops.filter(counts).map(({ count }) => count));

export const pointsOf = (force: Force): number =>
  sum(force.troops.map((troop) => troop.count * costOf(troop, force.motivation)));

const USUAL_MILITIA = 6;
const BOW_PRICE = 2;
/** A side has only so many action points, so more men soon stop helping. */
const HIGHEST_PRICE = 22;

/** The raiders' starting score. Hands at a fire, spears and bows gain the militia more than they cost in points. */
export function garrisonPrice({ garrison, militia }: Scenario): number {
  const men = headcount(militia);
  const bows = headcount(militia, ({ weapon }) => weapon === "bow");
  const spears = headcount(militia, ({ weapon }) => weapon === "long");
  const price = Math.max(men, 2 * (men - USUAL_MILITIA)) + spears + BOW_PRICE * bows;
  return garrison ? Math.min(price, HIGHEST_PRICE) : 0;
}

export const carriesTorch = (scenario: Scenario, seat: Seat, kit: Kit): boolean =>
  scenario.mission === "raid" && seat === ATTACKER && kit.weapon === "hand";

function limits(scenario: Scenario, seat: Seat): Fault[] {
  const force = forceOf(scenario, seat);
  const side = sideOf(seat);
  const troops = [side, "troops"];
  const motivation = [side, "motivation"];
  const figures = headcount(force);
  const leaders = headcount(force, (kit) => kit.leader > 0);
  const bows = headcount(force, (kit) => kit.weapon === "bow");
  const over = pointsOf(force) - force.points;
  const common: Fault[] = [
    [figures === 0, troops, `The ${side} need at least one figure.`],
    [over > 0, troops, `The ${side} are ${counted(over, "point")} over their limit of ${force.points}.`],
  ];
  if (scenario.mission === "raid" && seat !== ATTACKER) {
    return [
      ...common,
      [leaders > 1, troops, "The militia may have one leader at most."],
      [leaders === 0 && force.motivation > 1, motivation, "With no leader, the militia's Motivation is 1."],
      [leaders > 0 && force.motivation > 2, motivation, "The militia's Motivation is 2 at most."],
    ];
  }
  const unequal = force.points !== scenario.raiders.points;
  return [
    ...common,
    [leaders > 2, troops, `The ${side} may have two leaders at most.`],
    [bows * 2 > figures, troops, `No more than half of the ${side} may have bows.`],
    [unequal, [side, "points"], "In a plain battle both sides have the same points limit."],
    [leaders === 0 && scenario.mission === "raid", troops, "The raiders need a leader."],
  ];
}

export function forceProblems(scenario: Scenario, seat: Seat): Problem[] {
  const shields = forceOf(scenario, seat).troops.map(({ shield, weapon }, index): Fault => {
    const text = "A bow or a two-handed weapon leaves no hand for a shield.";
    return [shield && !WEAPONS[weapon].freeHand, [sideOf(seat), "troops", index, "shield"], text];
  });
  return problemsAmong([...limits(scenario, seat), ...shields]);
}

/** What is legal, but probably a mistake. */
export function forceWarnings(scenario: Scenario, seat: Seat): string[] {
  if (scenario.mission !== "raid") return [];
  if (seat !== ATTACKER) {
    const price = garrisonPrice(scenario);
    return price > 0
      ? [`For your numbers, long weapons and bows, the raiders start with a score of ${price}.`]
      : [];
  }
  if (headcount(scenario.raiders, (kit) => carriesTorch(scenario, seat, kit)) > 0) return [];
  return ["Nobody has a torch, so no building can burn. Only figures with one-handed weapons carry one."];
}

/** Every figure of both sides, not yet deployed. */
export function muster(scenario: Scenario): Figure[] {
  const figures: Figure[] = [];
  for (const seat of SEATS) {
    const force = forceOf(scenario, seat);
    const kits = force.troops.flatMap(({ count, ...kit }) => Array.from({ length: count }, () => kit));
    const leaders = kits.flatMap((kit, index) => (kit.leader > 0 ? [index] : []));
    const chief = force.chief === "second" ? leaders.at(-1) : leaders[0];
    kits.forEach(({ weapon, armour, shield, leader }, index) => {
      const kit = { weapon, armour, shield, leader };
      figures.push({
        id: figures.length,
        seat,
        ...kit,
        chief: index === chief,
        torch: carriesTorch(scenario, seat, kit),
        at: UNPLACED,
        heading: seat === ATTACKER ? NORTH : SOUTH,
        status: "standing",
      });
    });
  }
  return figures;
}
