// How a game is likely to end, for the search. The weights are in points, rounded from a fit to 17,000 bot games.
import { leadOf } from "#shared/engine/bots/lead.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { measure, type Square } from "#shared/space/grid.ts";
import { hasFled, lastTurn } from "../rules/endings.ts";
import { groundOf } from "../rules/ground.ts";
import { conditionOf } from "../rules/plunder/fire.ts";
import { scoresOf } from "../rules/scoring.ts";
import { grazing, onBoard, standing } from "../rules/zones.ts";
import { ATTACKER, type Building, DEFENDER, type Figure, type Table } from "../types.ts";
import { buildingWorth, cowRisk, favouring } from "./worth.ts";

/** What each thing is worth to the raiders. */
const WORTH = {
  point: 0.18,
  raiderDown: -1.1,
  captainDown: -1.9,
  chiefMenaced: -0.6,
  militiaman: -0.35,
  torch: 0.55,
  cow: 0.7,
  fire: 0.4,
  damage: 0.48,
  manned: -0.3,
  handNearFire: -0.38,
};
/** The same with the whole raid to come. These fade with the turns. */
const LASTING = {
  time: 25,
  raiderDead: -1.5,
  chiefDown: -5,
  captainDead: 7.7,
  militiaman: -2.35,
  rout: -14,
  fire: -6.1,
};
/** What each square is worth: from a torch to a building, and, with the whole raid to come, from the militia to a fire. */
const A_SQUARE = { torch: -0.07, fire: 0.57 };
/** Points count from here, so that the last of one go are worth as much as the first of the enemy's. */
const HALF_A_CARD = 3.5;
const FAR = 12;
const NEAR = 3;

function gapBetween(figures: readonly Figure[], squares: readonly Square[]): number {
  let least = FAR;
  for (const figure of figures)
    for (const square of squares) least = Math.min(least, measure(figure.at, square));
  return least;
}

/** The raiders' lead as it is likely to stand at the end. */
export function outlook(table: Table): number {
  const { scenario, open } = table;
  const unspent = open.go ? favouring(open.go.seat, WORTH.point * (open.go.points - HALF_A_CARD)) : 0;
  const lead = leadOf(scoresOf(table), ATTACKER) + unspent;
  if (scenario.mission === "battle") {
    const downed = open.figures.filter(({ status }) => status === "downed");
    return lead - sum(downed.map(({ seat }) => favouring(seat, 0.5)));
  }

  const left = Math.min(1, (lastTurn(table) - open.turn + 0.5) / scenario.turns);
  const fled = hasFled(table, DEFENDER);
  const defenders = fled ? [] : standing(open, DEFENDER);
  const buildings = open.buildings.filter((building) => conditionOf(scenario, building) !== "destroyed");
  const beside = ({ id }: Building): readonly Square[] => at(groundOf(open.field).sites, id).beside;
  const sites = buildings.flatMap(beside);
  const handsNear = (squares: readonly Square[]): number =>
    defenders.filter((one) => gapBetween([one], squares) <= NEAR).length;

  function burning(building: Building): number {
    const gap = gapBetween(defenders, beside(building));
    return sum([
      WORTH.fire * buildingWorth(table, building),
      WORTH.damage * building.damage,
      WORTH.handNearFire * handsNear(beside(building)),
      gap === 0 ? WORTH.manned : 0,
      (LASTING.fire + A_SQUARE.fire * gap) * left,
    ]);
  }

  function ofRaider(raider: Figure): number {
    const { status, chief, torch } = raider;
    if (status === "killed") return LASTING.raiderDead * left;
    if (status === "downed") return WORTH.raiderDown + (chief ? LASTING.chiefDown * left : 0);
    if (!onBoard(open, raider)) return 0;
    const menace = chief ? WORTH.chiefMenaced * handsNear([raider.at]) : 0;
    return menace + (torch ? WORTH.torch + A_SQUARE.torch * gapBetween([raider], sites) : 0);
  }

  function ofMilitiaman({ status, chief }: Figure): number {
    if (!chief || status === "standing") return 0;
    return status === "downed" ? WORTH.captainDown : LASTING.captainDead * left;
  }

  return sum([
    lead,
    (LASTING.time + (fled ? LASTING.rout : 0)) * left,
    (WORTH.militiaman + LASTING.militiaman * left) * defenders.length,
    ...open.figures.map((figure) => (figure.seat === ATTACKER ? ofRaider(figure) : ofMilitiaman(figure))),
    ...buildings.filter(({ fires }) => fires > 0).map(burning),
    ...grazing(open).map((cow) => WORTH.cow * cowRisk(table, cow.at)),
  ]);
}
