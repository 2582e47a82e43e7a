import type { Line, Scene } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { type Card, cardName, rankOf } from "#shared/engine/random/cards.ts";
import { capitalised, checksUnder, counted, listed } from "#shared/engine/words.ts";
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

function words(event: Event, { scenario, open, names }: Scene<Raid>): [text: string, rule: string] | null {
  const who = (id: number): string => figureName(at(open.figures, id));
  const house = (id: number): string => buildingName(open, id);
  switch (event.type) {
    case "laid-out":
    case "shuffled":
    case "drew":
      return null;
    case "barricaded": {
      const { side, square } = event.barricade;
      return [`the barricade goes up on the ${side} side of ${squareName(square)}`, "deployment"];
    }
    case "placed": {
      const { seat } = at(open.figures, event.figure);
      const first = open.figures.every((figure) => figure.seat !== seat || figure.at === UNPLACED);
      return first ? [`the ${sideOf(seat)} take up their places`, "deployment"] : null;
    }
    case "cow-placed":
      if (scenario.byHand) return [`a cow grazes at ${squareName(event.square)}`, "deployment"];
      return open.cows.length === 0 ? ["the cattle are put out to graze", "deployment"] : null;
    case "turn-began": {
      const cut = event.cards.length > 0 ? `, with the ${cardName(Math.max(...event.cards))}` : "";
      return [`turn ${event.turn}: the ${sideOf(event.first)} have the initiative${cut}`, "turns"];
    }
    case "go-began": {
      const points = counted(rankOf(event.card), "action point");
      return [
        `the ${cardName(event.card)} gives ${names[event.seat] ?? `the ${sideOf(event.seat)}`} ${points}`,
        "goes",
      ];
    }
    case "go-ended":
      return open.go?.points
        ? [`the ${sideOf(open.go.seat)} leave ${counted(open.go.points, "point")} unspent`, "goes"]
        : null;
    case "joker": {
      const voided = event.voids ? ", and the action comes to nothing" : "";
      return [`the ${sideOf(event.seat)} draw a Joker: the turn is over${voided}`, "jokers"];
    }
    case "moved": {
      const figure = at(open.figures, event.figure);
      const to = squareName(at(event.path, event.path.length - 1));
      if (onGrid(open.field, figure.at)) return [`${figureName(figure)} moves to ${to}`, "movement"];
      return [`the raider ${roleOf(figure)} enters at ${to}`, "entering"];
    }
    case "fought": {
      const margin = marginOf(event);
      const result =
        margin === 0 ? "neither gives way" : `he ${margin > 0 ? "wins" : "loses"} by ${Math.abs(margin)}`;
      return [`${who(event.figure)} attacks ${who(event.target)}: ${totals(event)}, and ${result}`, "melee"];
    }
    case "shot":
      return [
        `${who(event.figure)} ${event.hit ? "hits" : "misses"} ${who(event.target)}: ${totals(event)}`,
        "bows",
      ];
    case "dispatched":
      return [`${who(event.figure)} falls on ${who(event.target)}`, "dispatch"];
    case "retreated":
      return [`${who(event.figure)} retreats to ${squareName(event.to)}`, "retreats"];
    case "ejected":
      return [`a cow crowds ${who(event.figure)} out to ${squareName(event.to)}`, "crowding"];
    case "downed":
      if (event.trapped) return [`${who(event.figure)} has nowhere to go, and is downed`, "retreats"];
      return [`${who(event.figure)} is downed`, "recovery"];
    case "killed":
      return [`${who(event.figure)} is killed`, "scoring"];
    case "cow-attacked": {
      const verb = event.killed ? "kills" : "only frightens";
      return [
        `${who(event.figure)} ${verb} ${cowName(at(open.cows, event.cow))}: ${totals(event)}`,
        "cattle",
      ];
    }
    case "drove":
      return [`${who(event.figure)} drives a cow ${directionName(event.direction)}`, "cattle"];
    case "stampede":
      return [stampedeWords(open, event.legs), "stampedes"];
    case "torched": {
      const verb = event.lit ? "sets fire to" : "fails to light";
      return [
        `${who(event.figure)} ${verb} ${house(event.building)}, on the ${cardName(event.card)}`,
        "fire",
      ];
    }
    case "doused": {
      const verb = event.out ? "puts out" : "fails to put out";
      return [
        `${who(event.figure)} ${verb} a fire in ${house(event.building)}, on the ${cardName(event.card)}`,
        "fire",
      ];
    }
    case "burned":
      return [`${house(event.building)} burns: damage ${event.damage} of ${scenario.raid.structure}`, "fire"];
    case "destroyed":
      return [`${house(event.building)} is destroyed`, "fire"];
    case "morale": {
      const test = `${bestRank(event.cards)} against ${counted(event.casualties, "casualty", "casualties")}`;
      return [`the ${sideOf(event.seat)} ${event.held ? "keep" : "lose"} their nerve: ${test}`, "morale"];
    }
    case "recovery":
      return [
        `${who(event.figure)} ${event.stands ? "gets up" : "does not get up"}, on the ${cardName(event.card)}`,
        "recovery",
      ];
    case "summoned":
      return [
        `the raiders' chief can hang back no longer, and enters at ${squareName(event.square)}`,
        "entering",
      ];
    case "fought-on":
      return [
        `the ${event.ending === "chief" ? "raiders" : "militia"} fight on until the end of turn ${Math.min(scenario.turns, scenario.raid.fightUntil)}`,
        "fight-on",
      ];
  }
}

export function narrate(event: Event, scene: Scene<Raid>): Line | null {
  const said = words(event, scene);
  return said && { text: `${capitalised(said[0])}.`, rule: said[1] };
}
