import { stepOf } from "#shared/engine/prompts.ts";
import type { Seat } from "#shared/engine/types.ts";
import { isOrdering } from "#shared/mechanics/activation/activation.ts";
import { cardInPlay } from "#shared/mechanics/activation/screen/hands.ts";
import { colourOf } from "#shared/skirmish/looks.ts";
import { labelAbove, type Mark, marksIn, sightLine } from "#shared/skirmish/marks.ts";
import { focusOn, type Scene, type Sight } from "#shared/skirmish/scene.ts";
import { figureOf, isUp } from "../rules/figures.ts";
import { homeOf, saloonsOf } from "../rules/scoring.ts";
import { townOf } from "../rules/town.ts";
import type { Gunfight, Open, Table } from "../types.ts";
import { lastInvolved, latestPhase, resultLabels, shotMarks } from "./latest.ts";
import { bystanderToken, manToken, payrollToken } from "./tokens.ts";
import { terrainInPlay } from "./town.ts";

/** Pixels per unit at which the town's width just fills a phone. */
const CLOSE = 0.155;

/** The town is turned so that my posse starts at the near edge, where no notice can cover it. */
export function isUpsideDown(table: Table, seat: Seat | null): boolean {
  const home = townOf(table).starts[table.open.starts[seat ?? -1] ?? -1];
  return !!home && home.y < table.scenario.table.h / 2;
}

function objectiveMarks(sight: Sight<Gunfight>): Mark[] {
  const { open, scenario } = sight;
  const { prize } = townOf(sight);
  const { street, home } = scenario.distances;
  const opening = open.round <= 1 && !open.unmasked;
  if (scenario.objective === "street") {
    return marksIn([
      { type: "area", at: prize, radius: street, colour: "thatch-lo" },
      opening && { type: "label", at: prize, text: "Stand here to score" },
      ...(opening ? saloonsOf(sight) : []).map(({ piece }) => labelAbove(piece, "Or in here")),
    ]);
  }
  const loose = open.payroll?.carrier === null && open.payroll.at;
  return marksIn([
    ...open.starts.map(
      (_, seat): Mark => ({ type: "area", at: homeOf(sight, seat), radius: home, colour: colourOf(seat) }),
    ),
    loose && opening && labelAbove(loose, "Carry this home"),
  ]);
}

/** Names the man whom the marker bars from the chain in play. */
function markerLabel({ initiative: { chain, holdings }, men }: Open): Mark[] {
  const man = chain && !chain.freed ? men[holdings[chain.seat]?.marker ?? -1] : undefined;
  return man && man.stance !== "out"
    ? [{ type: "label", at: man.at, text: "Moved last", side: "below" }]
    : [];
}

const aimMarks = ({ men }: Open): Mark[] =>
  men.flatMap((man): Mark[] => {
    const target = men[man.aim ?? -1];
    const aiming = target && isUp(man) && target.stance !== "out";
    return aiming ? [sightLine(man.at, target.at, "plain")] : [];
  });

export function scene(sight: Sight<Gunfight>): Scene {
  const { open, scenario, seat, deciding } = sight;
  const phase = latestPhase(sight.recent);
  // While I give orders, the offers choose what to show of the last phase.
  const ordering = deciding && isOrdering(stepOf(sight));
  return {
    label: "The town",
    size: scenario.table,
    terrain: terrainInPlay(sight),
    tokens: [
      ...(open.payroll?.carrier === null ? [payrollToken(open.payroll.at)] : []),
      ...open.bystanders.map(bystanderToken),
      ...open.men.map((man) => manToken(sight, man)),
    ],
    marks: [
      ...(ordering ? [] : [...shotMarks(phase), ...resultLabels(open, phase)]),
      ...(deciding ? markerLabel(open) : []),
      ...objectiveMarks(sight),
      ...aimMarks(open),
    ],
    corner: cardInPlay(sight),
    turn: isUpsideDown(sight, seat) ? 180 : 0,
    autoTurn: "clockwise",
    focus:
      focusOn(lastInvolved(phase).map((id) => figureOf(open, id).at)) ??
      focusOn(open.men.map(({ at }) => at)),
    minScale: CLOSE,
  };
}
