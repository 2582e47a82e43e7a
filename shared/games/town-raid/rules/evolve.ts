import { at, patch } from "#shared/engine/lists.ts";
import { rankOf } from "#shared/engine/random/cards.ts";
import { afterDrawing, FULL_DECK } from "#shared/mechanics/activation/points/deck.ts";
import { directionTo } from "#shared/space/grid.ts";
import { muster } from "../scenario/forces.ts";
import { type Scenario, terrainOf } from "../scenario/scenario.ts";
import type { Building, Event, Field, Figure, Go, Leg, Open } from "../types.ts";
import { marginOf } from "./decks.ts";
import { fateAt } from "./plunder/stampede.ts";

const buildingsAmong = (pieces: Field["pieces"]): Building[] =>
  pieces.filter(({ kind }) => kind === "building").map((_, id) => ({ id, fires: 0, damage: 0 }));

export function blank(scenario: Scenario): Open {
  const pieces = terrainOf(scenario);
  return {
    field: { ...scenario.table, pieces, barricade: null },
    figures: muster(scenario),
    cows: [],
    buildings: buildingsAmong(pieces),
    decks: [FULL_DECK, FULL_DECK],
    turn: 0,
    go: null,
    broken: [],
    pending: null,
  };
}

const withFigure = (open: Open, id: number, change: Partial<Figure>): Open => ({
  ...open,
  figures: patch(open.figures, id, change),
});

const withBuilding = (open: Open, id: number, change: Partial<Building>): Open => ({
  ...open,
  buildings: patch(open.buildings, id, change),
});

const withGo = (open: Open, change: (go: Go) => Partial<Go>): Open =>
  open.go ? { ...open, go: { ...open.go, ...change(open.go) } } : open;

const spent = (open: Open, cost = 1): Open => withGo(open, ({ points }) => ({ points: points - cost }));

const attacked = (open: Open, figure: number): Open =>
  withGo(spent(open), ({ done }) => ({ done: [...done, figure] }));

/** Whoever is pushed back, downed or killed no longer keeps an enemy busy. */
const displaced = (open: Open, id: number, change: Partial<Figure>): Open =>
  withGo(withFigure(open, id, change), ({ engaged }) => ({
    engaged: engaged.filter(([friend]) => friend !== id),
  }));

const withFires = (open: Open, id: number, more: number): Open =>
  withBuilding(open, id, { fires: at(open.buildings, id).fires + more });

function ran(open: Open, { cow, to }: Leg): Open {
  const heading = directionTo(at(open.cows, cow).at, to) ?? 0;
  return { ...open, cows: patch(open.cows, cow, { at: to, heading, fate: fateAt(open.field, to) }) };
}

export function evolve(open: Open, event: Event): Open {
  switch (event.type) {
    case "laid-out":
      return {
        ...open,
        field: { ...open.field, pieces: event.pieces },
        buildings: buildingsAmong(event.pieces),
      };
    case "barricaded":
      return { ...open, field: { ...open.field, barricade: event.barricade } };
    case "placed":
    case "summoned":
      return withFigure(open, event.figure, { at: event.square });
    case "cow-placed": {
      const id = open.cows.length;
      // Which way a grazing cow faces is only for the look of it.
      return {
        ...open,
        cows: [...open.cows, { id, at: event.square, heading: (id * 3) & 7, fate: "grazing" }],
      };
    }
    case "shuffled":
      return { ...open, decks: open.decks.with(event.seat, FULL_DECK) };
    case "drew":
      return { ...open, decks: afterDrawing(open.decks, event.seat, event.cards) };
    case "turn-began":
      return { ...open, turn: event.turn };
    case "go-began": {
      const { seat, card } = event;
      return { ...open, go: { seat, card, points: rankOf(card), moves: [], done: [], engaged: [] } };
    }
    case "go-ended":
    case "joker":
      return { ...open, go: null };
    case "moved": {
      const { figure, path, cost } = event;
      const to = at(path, path.length - 1);
      const heading = directionTo(path.at(-2) ?? at(open.figures, figure).at, to) ?? 0;
      const moved = withFigure(spent(open, cost), figure, { at: to, heading });
      return withGo(moved, ({ moves }) => ({ moves: [...moves, figure] }));
    }
    case "fought": {
      const after = attacked(open, event.figure);
      if (marginOf(event) < 0) return after;
      return withGo(after, ({ engaged }) => ({ engaged: [...engaged, [event.figure, event.target]] }));
    }
    case "shot":
    case "dispatched":
      return attacked(open, event.figure);
    case "retreated":
    case "ejected":
      return displaced(open, event.figure, { at: event.to });
    case "downed":
    case "killed":
      return displaced(open, event.figure, { status: event.type });
    case "cow-attacked": {
      const after = attacked(open, event.figure);
      return event.killed ? { ...after, cows: patch(open.cows, event.cow, { fate: "killed" }) } : after;
    }
    case "drove":
      return spent(open);
    case "stampede":
      return event.legs.reduce(ran, open);
    case "torched":
      if (!event.lit) return spent(open);
      return withFires(withFigure(spent(open), event.figure, { torch: false }), event.building, 1);
    case "doused":
      return event.out ? withFires(spent(open), event.building, -1) : spent(open);
    case "burned":
      return withBuilding(open, event.building, { damage: event.damage });
    case "destroyed":
      return withBuilding(open, event.building, { fires: 0 });
    case "morale":
      return event.held ? open : { ...open, broken: [...open.broken, event.seat] };
    case "recovery":
      return event.stands ? withFigure(open, event.figure, { status: "standing" }) : open;
    case "fought-on":
      return { ...open, pending: event.ending };
  }
}
