import type { Measures } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { chanceOfAtMost, handOf } from "#shared/mechanics/card-initiative.ts";
import { distance, INCH } from "#shared/space/point.ts";
import { figureOf, isUp, mindOf, posseOf, seatsLeft } from "./figures.ts";
import { carrierOf, homeOf } from "./scoring.ts";
import { townOf } from "./town.ts";
import type { Gunfight, Man } from "./types.ts";

const VIGOUR = { light: 0.8, serious: 0.5, dead: 0 };
const READINESS = { standing: 1, prone: 0.8, ducked: 0.75, down: 0.5, out: 0 };

/** Points in hand, and a guess at the points to come. */
function standing(state: State<Gunfight>, seat: Seat): number {
  const { scenario, open } = state;
  const own = at(state.own, seat);
  const roundsLeft = Math.min(5, scenario.rounds - open.round + 1);
  const focus = open.payroll?.at ?? townOf(state).prize;
  const reach = open.payroll ? INCH : scenario.distances.street;
  const worth = (man: Man): number => {
    const vigour = mindOf(own, man).wounds.reduce(
      (left, wound) => left * VIGOUR[wound],
      READINESS[man.stance],
    );
    const movesAway = Math.max(0, distance(man.at, focus) - reach) / scenario.distances.run;
    const armed = man.gun === "ready" && man.shots > 0 ? 0.5 : 0;
    return vigour * (scenario.scoring.bounty + armed + Math.max(0, roundsLeft - 1.5 * movesAway));
  };
  const carrier = carrierOf(state);
  const loot =
    carrier?.seat === seat ? Math.max(4, 20 - distance(carrier.at, homeOf(state, seat)) / INCH) : 0;
  const hand = scenario.activation === "cards" ? handOf(at(open.initiative.holdings, seat), own.cards) : [];
  const cards = 1.5 * sum(hand.map(chanceOfAtMost)) + at(open.fate.held, seat);
  return at(open.points, seat) + sum(posseOf(open, seat).map(worth)) + loot + cards;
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

  habit(event, before) {
    switch (event.type) {
      case "card-banked":
        return "Banked a card";
      case "interrupt-tried":
        return before.initiative.chain?.seized ? "Tried to counter an interrupt" : "Tried to interrupt";
      case "wild-spent":
        return "Spent a wild card";
      case "aimed":
        return "Took aim";
      case "brawled":
        return "Started a brawl";
      case "shot":
        return event.target !== null && !isUp(figureOf(before, event.target))
          ? "Shot at a fallen man"
          : undefined;
      default:
        return undefined;
    }
  },

  lookahead: 3,
  prospects(state, seat) {
    if (state.open.round === 0) return 0.5;
    if (state.open.beaten.includes(seat)) return 0;
    const rivals = seatsLeft(state.open).filter((other) => other !== seat);
    if (rivals.length === 0) return 1;
    const lead = standing(state, seat) - Math.max(...rivals.map((rival) => standing(state, rival)));
    return 0.5 + lead / (2 * (Math.abs(lead) + 8));
  },
};
