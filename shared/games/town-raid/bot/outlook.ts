// How a game is likely to end, for the search. The weights are in points, rounded from a fit to 700 bot games.
import { at, sum } from "#shared/engine/lists.ts";
import { measure, type Square } from "#shared/space/grid.ts";
import { hasFled, lastTurn } from "../rules/endings.ts";
import { groundOf } from "../rules/ground.ts";
import { conditionOf } from "../rules/plunder/fire.ts";
import { BUILDING_POINTS, scoresOf } from "../rules/scoring.ts";
import { grazing, standing } from "../rules/zones.ts";
import { ATTACKER, type Building, DEFENDER, type Figure, type Table } from "../types.ts";
import { buildingWorth, cowRisk, favouring } from "./worth.ts";

/** What each thing is worth to the raiders. */
const WORTH = {
  point: 0.16,
  chiefDown: -1.8,
  captainDown: -1.5,
  chiefMenaced: -0.56,
  cow: 1.9,
  fire: 0.62,
  manned: -0.96,
  militiaman: -0.3,
};
/** The same with the whole raid to come. These fade with the turns. */
const LASTING = { time: 5.4, militiaman: -1.6, torch: 0.3, unlit: 6.3 };
/** What each square is worth: from each raider to the herd, a cow to the nearest raider, a torch to a building, and the militia to a fire. */
const A_SQUARE = { raider: -0.09, cow: -0.05, torch: -0.08, fire: 0.14 };
/** A downed man may die, and is no help before the turn ends. */
const DOWNED = 0.35;
/** Points count from here, so that the last of one go are worth as much as the first of the enemy's. */
const HALF_A_CARD = 3.5;
const FAR = 12;
const MENACING = 3;

function gapBetween(figures: readonly Figure[], squares: readonly Square[]): number {
  let least = FAR;
  for (const figure of figures)
    for (const square of squares) least = Math.min(least, measure(figure.at, square));
  return least;
}

/** The raiders' lead as it is likely to stand at the end. */
export function outlook(table: Table): number {
  const { scenario, open } = table;
  const [raiders = 0, militia = 0] = scoresOf(table);
  const downed = open.figures.filter(({ status }) => status === "downed");
  const unspent = open.go ? favouring(open.go.seat, WORTH.point * (open.go.points - HALF_A_CARD)) : 0;
  const lead = raiders - militia + unspent - sum(downed.map(({ seat }) => favouring(seat, 0.5)));
  if (scenario.mission === "battle") return lead;

  const left = Math.min(1, (lastTurn(table) - open.turn + 0.5) / scenario.turns);
  const fled = hasFled(table, DEFENDER);
  const [attackers, defenders] = [standing(open, ATTACKER), fled ? [] : standing(open, DEFENDER)];
  const torches = attackers.filter(({ torch }) => torch);
  const buildings = open.buildings.filter((building) => conditionOf(scenario, building) !== "destroyed");
  const beside = ({ id }: Building): readonly Square[] => at(groundOf(open.field).sites, id).beside;

  function burning(building: Building): number {
    if (building.fires === 0) return LASTING.unlit * left;
    const [, attacker, defender] = BUILDING_POINTS.burning;
    const toCome = buildingWorth(table, building) - attacker + defender;
    const gap = gapBetween(defenders, beside(building));
    return WORTH.fire * toCome + (gap === 0 ? WORTH.manned : A_SQUARE.fire * gap);
  }

  function leading({ seat, status, at: square }: Figure): number {
    if (status === "downed") return seat === ATTACKER ? WORTH.chiefDown : WORTH.captainDown;
    if (seat !== ATTACKER) return 0;
    return WORTH.chiefMenaced * defenders.filter((one) => measure(one.at, square) <= MENACING).length;
  }

  const hands = fled ? 0 : defenders.length + DOWNED * downed.filter(({ seat }) => seat === DEFENDER).length;
  const herd = grazing(open).map((cow) => cow.at);
  const sites = buildings.flatMap(beside);
  return sum([
    lead,
    LASTING.time * left,
    ...attackers.map((raider) => A_SQUARE.raider * (gapBetween([raider], herd) - FAR)),
    (WORTH.militiaman + LASTING.militiaman * left) * hands,
    ...torches.map((torch) => LASTING.torch * left + A_SQUARE.torch * gapBetween([torch], sites)),
    ...buildings.map(burning),
    ...grazing(open).map(
      (cow) => WORTH.cow * cowRisk(table, cow.at) + A_SQUARE.cow * gapBetween(attackers, [cow.at]),
    ),
    ...open.figures.filter(({ chief }) => chief).map(leading),
  ]);
}
