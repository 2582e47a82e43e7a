import { prospectsOf } from "#shared/engine/bots/lead.ts";
import { bySomeTypes } from "#shared/engine/by-type.ts";
import type { Measures } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { chanceOfAtMost, handOf, myHand } from "#shared/mechanics/activation/cards/deck.ts";
import { seatsLeft } from "#shared/mechanics/activation/state.ts";
import { distance, INCH } from "#shared/space/point.ts";
import { characterOf, figureOf, isUp, posseOf, secretsOf } from "../rules/figures.ts";
import { carrierOf, homeOf } from "../rules/scoring.ts";
import { shotOdds, targetsOf } from "../rules/shooting.ts";
import { townOf } from "../rules/town.ts";
import type { Gunfight, Man } from "../types.ts";
import { scoresAt } from "./worth.ts";

// The weights are in points, from a least-squares fit to the final lead in 1,200 bot games.
const WORTH = { life: 1, inPlace: 1.25, runAway: -0.9, stooping: -0.7, shot: 1.1, card: 0.5, action: 0.5 };
/** What a man adds in each round that is left: for each point of Firing, or while he is down. */
const A_ROUND = { firing: 1 / 150, down: 0.1 };
const MOST_ROUNDS = 8;

/** His best chance to wound someone from where he stands. */
function threatOf(state: State<Gunfight>, man: Man): number {
  const targets = targetsOf(state, man).filter(isUp);
  return Math.max(
    0,
    ...targets.map((one) => shotOdds(state, at(state.own, man.seat), man, one, false).wounds),
  );
}

function worthOf(state: State<Gunfight>, man: Man): number {
  const { scenario, open } = state;
  const own = at(state.own, man.seat);
  if (secretsOf(own, man).wounds.includes("dead")) return -scenario.scoring.bounty;
  const rounds = Math.min(MOST_ROUNDS, scenario.rounds - open.round + 1);
  if (!isUp(man)) return WORTH.life + rounds * A_ROUND.down;
  const reach = open.payroll ? INCH : scenario.distances.street;
  const gap = distance(man.at, open.payroll?.at ?? townOf(state).prize) - reach;
  return (
    WORTH.life +
    rounds * A_ROUND.firing * characterOf(own, man).ratings.firing +
    (gap <= 0 || (!open.payroll && scoresAt(state, man, man.at))
      ? WORTH.inPlace
      : WORTH.runAway * Math.min(gap / scenario.distances.run, rounds / 2)) +
    (man.stance === "standing" ? 0 : WORTH.stooping) +
    WORTH.shot * threatOf(state, man)
  );
}

/** Points in hand, and a guess at the points to come. */
function standing(state: State<Gunfight>, seat: Seat): number {
  const { scenario, open } = state;
  const carrier = carrierOf(state);
  const loot =
    carrier?.seat === seat ? Math.max(4, 20 - distance(carrier.at, homeOf(state, seat)) / INCH) : 0;
  const { cards } = at(state.own, seat);
  const hand = scenario.activation === "cards" ? handOf(at(open.initiative.holdings, seat), cards) : [];
  const held = WORTH.card * (sum(hand.map(chanceOfAtMost)) + at(open.fate.held, seat));
  const acting = state.flow.go.seat === seat ? WORTH.action : 0;
  const men = posseOf(open, seat).map((man) => worthOf(state, man));
  return at(open.points, seat) + sum(men) + loot + held + acting;
}

export const measures: Measures<Gunfight> = {
  events: {
    "card-banked": "A card was banked",
    "interrupt-tried": "An interrupt was tried",
    "deck-refilled": "The deck was refilled",
    "wild-spent": "A wild card was spent",
    moved: "A man moved",
    posed: "A man ducked, dropped or got up",
    aimed: "A man took aim",
    shot: "A shot was fired",
    brawled: "A brawl",
    gun: "A gun was drawn, dropped, jammed or cleared",
    reloaded: "A gun was reloaded",
    fumbled: "A task was fumbled",
    "door-opened": "A door was opened",
    collapsed: "A fence collapsed",
    lifted: "The payroll was picked up",
    "let-go": "The payroll was dropped",
    idled: "A man did nothing",
    fell: "A man went down",
    died: "A man died",
    "bystander-fell": "A bystander was shot",
    beaten: "A posse was wiped out",
  },

  fell(event, before) {
    if (event.type !== "fell" && event.type !== "died" && event.type !== "bystander-fell") return undefined;
    const figure = figureOf(before, event.who);
    return isUp(figure) ? figure.at : undefined;
  },

  habit: bySomeTypes({
    "card-banked": "Banked a card",
    "interrupt-tried": (_, { initiative }) =>
      initiative.chain?.seized ? "Tried to counter an interrupt" : "Tried to interrupt",
    "wild-spent": "Spent a wild card",
    aimed: "Took aim",
    brawled: "Started a brawl",
    shot: ({ target }, before) =>
      target !== null && !isUp(figureOf(before, target)) ? "Shot at a fallen man" : undefined,
  }),

  // The normal bot saves its cards, which keeps a table calm. It pays to spend the best at every chance.
  improve(view, step) {
    const card = step.kind === "interrupt" ? myHand(view).at(-1) : undefined;
    return card === undefined ? undefined : { type: "interrupt", card };
  },
  stepsPerOrder: 2,
  // Each further shot adds more luck than insight, so the search weighs one order at a time.
  farEnough: () => true,
  prospects(state, seat) {
    if (state.open.round === 0) return 0.5;
    if (state.open.beaten.includes(seat)) return 0;
    const rivals = seatsLeft(state.open).filter((other) => other !== seat);
    if (rivals.length === 0) return 1;
    const lead = standing(state, seat) - Math.max(...rivals.map((rival) => standing(state, rival)));
    return prospectsOf(lead, 8);
  },
};
