import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { type Card, cardName, rankOf } from "#shared/engine/random/cards.ts";
import { checksUnder, counted, listed } from "#shared/engine/words.ts";
import { narration, sentence } from "#shared/skirmish/narration.ts";
import { directionName, onGrid, squareName } from "#shared/space/grid.ts";
import { bestRank, marginOf } from "../rules/decks.ts";
import { fateAt } from "../rules/plunder/stampede.ts";
import { sideOf } from "../scenario/forces.ts";
import { type Contest, type Event, type Leg, type Open, type Raid, UNPLACED } from "../types.ts";
import { buildingName, cowName, figureName, roleOf } from "./names.ts";

export const CHECKS: Record<string, Line> = checksUnder({
  deployment: { deployment: "Deployment" },
  turns: { initiative: "Initiative" },
  goes: { "action-points": "Action points" },
  melee: { melee: "Melee" },
  bows: { shot: "Bow shot" },
  cattle: { "cow-kill": "Killing a cow" },
  fire: { torch: "Lighting a fire", douse: "Putting out a fire" },
  morale: { morale: "Morale" },
  recovery: { recover: "Recovery" },
});

const total = (cards: readonly Card[], bonus: number): string =>
  bonus === 0 ? `${bestRank(cards)}` : `${bestRank(cards)} + ${bonus}`;

const totals = ({ attack, defence, bonus }: Contest): string =>
  `${total(attack, bonus[0])} against ${total(defence, bonus[1])}`;

/** "2 cows run: 1 reaches safety". */
export function stampedeWords(open: Open, legs: readonly Leg[]): string {
  const fates = [...new Map(legs.map(({ cow, to }) => [cow, fateAt(open.field, to)])).values()];
  const exits = (fate: string, one: string, many: string): string[] => {
    const count = fates.filter((each) => each === fate).length;
    return count > 0 ? [counted(count, one, many)] : [];
  };
  const gone = [
    ...exits("saved", "reaches safety", "reach safety"),
    ...exits("taken", "is lost to the south", "are lost to the south"),
  ];
  return `${counted(fates.length, "cow runs", "cows run")}${gone.length > 0 ? `: ${listed(gone)}` : ""}`;
}

interface Cast extends Scene<Raid> {
  who(figure: number): string;
  house(building: number): string;
}

const lineOf = narration<Event, Cast>({
  "laid-out": null,
  barricaded: ({ barricade: { side, square } }) =>
    sentence(`the barricade goes up on the ${side} side of ${squareName(square)}`, "deployment"),
  placed(event, { open }) {
    const { seat } = at(open.figures, event.figure);
    const first = open.figures.every((figure) => figure.seat !== seat || figure.at === UNPLACED);
    return first ? sentence(`the ${sideOf(seat)} take up their places`, "deployment") : null;
  },
  "cow-placed"({ square }, { scenario, open }) {
    if (scenario.byHand) return sentence(`a cow grazes at ${squareName(square)}`, "deployment");
    return open.cows.length === 0 ? sentence("the cattle are put out to graze", "deployment") : null;
  },

  shuffled: null,
  drew: null,
  "turn-began"({ turn, first, cards }) {
    const cut = cards.length > 0 ? `, with the ${cardName(Math.max(...cards))}` : "";
    return sentence(`turn ${turn}: the ${sideOf(first)} have the initiative${cut}`, "turns");
  },
  "go-began"({ seat, card }, { names }) {
    const points = counted(rankOf(card), "action point");
    return sentence(`the ${cardName(card)} gives ${names[seat] ?? `the ${sideOf(seat)}`} ${points}`, "goes");
  },
  "go-ended": (_, { open: { go } }) =>
    go?.points
      ? sentence(`the ${sideOf(go.seat)} leave ${counted(go.points, "point")} unspent`, "goes")
      : null,
  joker({ seat, voids }) {
    const voided = voids ? ", and the action comes to nothing" : "";
    return sentence(`the ${sideOf(seat)} draw a Joker: the turn is over${voided}`, "jokers");
  },

  moved(event, { open }) {
    const figure = at(open.figures, event.figure);
    const to = squareName(at(event.path, event.path.length - 1));
    if (onGrid(open.field, figure.at)) return sentence(`${figureName(figure)} moves to ${to}`, "movement");
    return sentence(`the raider ${roleOf(figure)} enters at ${to}`, "entering");
  },
  fought(event, { who }) {
    const margin = marginOf(event);
    const result =
      margin === 0 ? "neither gives way" : `he ${margin > 0 ? "wins" : "loses"} by ${Math.abs(margin)}`;
    const attacks = `${who(event.figure)} attacks ${who(event.target)}`;
    return sentence(`${attacks}: ${totals(event)}, and ${result}`, "melee");
  },
  shot: ({ figure, target, hit, ...cards }, { who }) =>
    sentence(`${who(figure)} ${hit ? "hits" : "misses"} ${who(target)}: ${totals(cards)}`, "bows"),
  dispatched: ({ figure, target }, { who }) => sentence(`${who(figure)} falls on ${who(target)}`, "dispatch"),
  retreated: ({ figure, to }, { who }) =>
    sentence(`${who(figure)} retreats to ${squareName(to)}`, "retreats"),
  downed: ({ figure, trapped }, { who }) =>
    trapped
      ? sentence(`${who(figure)} has nowhere to go, and is downed`, "retreats")
      : sentence(`${who(figure)} is downed`, "recovery"),
  killed: ({ figure }, { who }) => sentence(`${who(figure)} is killed`, "scoring"),

  "cow-attacked"({ figure, cow, killed, ...cards }, { open, who }) {
    const verb = killed ? "kills" : "only frightens";
    return sentence(`${who(figure)} ${verb} ${cowName(at(open.cows, cow))}: ${totals(cards)}`, "cattle");
  },
  drove: ({ figure, direction }, { who }) =>
    sentence(`${who(figure)} drives a cow ${directionName(direction)}`, "cattle"),
  stampede: ({ legs }, { open }) => sentence(stampedeWords(open, legs), "stampedes"),
  ejected: ({ figure, to }, { who }) =>
    sentence(`a cow crowds ${who(figure)} out to ${squareName(to)}`, "crowding"),

  torched({ figure, building, card, lit }, { who, house }) {
    const verb = lit ? "sets fire to" : "fails to light";
    return sentence(`${who(figure)} ${verb} ${house(building)}, on the ${cardName(card)}`, "fire");
  },
  doused({ figure, building, card, out }, { who, house }) {
    const verb = out ? "puts out" : "fails to put out";
    return sentence(`${who(figure)} ${verb} a fire in ${house(building)}, on the ${cardName(card)}`, "fire");
  },
  burned: ({ building, damage }, { scenario, house }) =>
    sentence(`${house(building)} burns: damage ${damage} of ${scenario.raid.structure}`, "fire"),
  destroyed: ({ building }, { house }) => sentence(`${house(building)} is destroyed`, "fire"),

  morale({ seat, cards, casualties, held }) {
    const test = `${bestRank(cards)} against ${counted(casualties, "casualty", "casualties")}`;
    return sentence(`the ${sideOf(seat)} ${held ? "keep" : "lose"} their nerve: ${test}`, "morale");
  },
  recovery: ({ figure, card, stands }, { who }) =>
    sentence(
      `${who(figure)} ${stands ? "gets up" : "does not get up"}, on the ${cardName(card)}`,
      "recovery",
    ),
  summoned: ({ square }) =>
    sentence(`the raiders' chief can hang back no longer, and enters at ${squareName(square)}`, "entering"),
  "fought-on"({ ending }, { scenario }) {
    const side = ending === "chief" ? "raiders" : "militia";
    const last = Math.min(scenario.turns, scenario.raid.fightUntil);
    return sentence(`the ${side} fight on until the end of turn ${last}`, "fight-on");
  },
});

export const narrate = (event: Event, scene: Scene<Raid>): Line | null =>
  lineOf(event, {
    ...scene,
    who: (figure) => figureName(at(scene.open.figures, figure)),
    house: (building) => buildingName(scene.open, building),
  });
