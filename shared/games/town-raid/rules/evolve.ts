import { evolveBy } from "#shared/engine/changes.ts";
import { at, changed, patch } from "#shared/engine/lists.ts";
import { rankOf } from "#shared/engine/random/cards.ts";
import { afterDrawing, FULL_DECK } from "#shared/mechanics/activation/points/deck.ts";
import { directionTo } from "#shared/space/grid.ts";
import { muster } from "../scenario/forces.ts";
import { type Scenario, terrainOf } from "../scenario/scenario.ts";
import type { Building, Cow, Event, Field, Figure, Go, Leg, Open } from "../types.ts";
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

type Change = Partial<Open>;

const withFigure = (open: Open, id: number, change: Partial<Figure>): Change => ({
  figures: patch(open.figures, id, change),
});

const withBuilding = (open: Open, id: number, change: Partial<Building>): Change => ({
  buildings: patch(open.buildings, id, change),
});

const withFires = (open: Open, id: number, more: number): Change =>
  withBuilding(open, id, { fires: at(open.buildings, id).fires + more });

/** Takes some points from the go, and makes any other change to it. */
const spent = ({ go }: Open, cost = 1, change?: (go: Go) => Partial<Go>): Change => ({
  go: go && changed(go, { points: go.points - cost, ...change?.(go) }),
});

const attacked = (open: Open, figure: number, engages: Go["engaged"] = []): Change =>
  spent(open, 1, ({ done, engaged }) => ({ done: [...done, figure], engaged: [...engaged, ...engages] }));

/** Whoever is pushed back, downed or killed no longer keeps an enemy busy. */
const displaced = (open: Open, id: number, change: Partial<Figure>): Change => ({
  ...withFigure(open, id, change),
  go: open.go && changed(open.go, { engaged: open.go.engaged.filter(([friend]) => friend !== id) }),
});

function ran(field: Field, cows: readonly Cow[], { cow, to }: Leg): Cow[] {
  const heading = directionTo(at(cows, cow).at, to) ?? 0;
  return patch(cows, cow, { at: to, heading, fate: fateAt(field, to) });
}

export const evolve: (open: Open, event: Event) => Open = evolveBy<Open, Event>({
  "laid-out": ({ field }, { pieces }) => ({ field: { ...field, pieces }, buildings: buildingsAmong(pieces) }),
  barricaded: ({ field }, { barricade }) => ({ field: { ...field, barricade } }),
  placed: (open, { figure, square }) => withFigure(open, figure, { at: square }),
  summoned: (open, { figure, square }) => withFigure(open, figure, { at: square }),
  // Which way a grazing cow faces is only for the look of it.
  "cow-placed": ({ cows }, { square }) => ({
    cows: [...cows, { id: cows.length, at: square, heading: (cows.length * 3) & 7, fate: "grazing" }],
  }),
  shuffled: ({ decks }, { seat }) => ({ decks: decks.with(seat, FULL_DECK) }),
  drew: ({ decks }, { seat, cards }) => ({ decks: afterDrawing(decks, seat, cards) }),
  "turn-began": (_, { turn }) => ({ turn }),
  "go-began": (_, { seat, card }) => ({
    go: { seat, card, points: rankOf(card), moves: [], done: [], engaged: [] },
  }),
  "go-ended": () => ({ go: null }),
  joker: () => ({ go: null }),
  moved(open, { figure, path, cost }) {
    const to = at(path, path.length - 1);
    const heading = directionTo(path.at(-2) ?? at(open.figures, figure).at, to) ?? 0;
    const paid = spent(open, cost, ({ moves }) => ({ moves: [...moves, figure] }));
    return { ...paid, ...withFigure(open, figure, { at: to, heading }) };
  },
  fought: (open, event) =>
    attacked(open, event.figure, marginOf(event) < 0 ? [] : [[event.figure, event.target]]),
  shot: (open, { figure }) => attacked(open, figure),
  dispatched: (open, { figure }) => attacked(open, figure),
  retreated: (open, { figure, to }) => displaced(open, figure, { at: to }),
  ejected: (open, { figure, to }) => displaced(open, figure, { at: to }),
  downed: (open, { figure }) => displaced(open, figure, { status: "downed" }),
  killed: (open, { figure }) => displaced(open, figure, { status: "killed" }),
  "cow-attacked": (open, { figure, cow, killed }) => ({
    ...attacked(open, figure),
    cows: killed ? patch(open.cows, cow, { fate: "killed" }) : open.cows,
  }),
  drove: (open) => spent(open),
  stampede: ({ field, cows }, { legs }) => ({
    cows: legs.reduce((herd, leg) => ran(field, herd, leg), cows),
  }),
  torched(open, { figure, building, lit }) {
    if (!lit) return spent(open);
    return { ...spent(open), ...withFigure(open, figure, { torch: false }), ...withFires(open, building, 1) };
  },
  doused: (open, { building, out }) => ({ ...spent(open), ...(out && withFires(open, building, -1)) }),
  burned: (open, { building, damage }) => withBuilding(open, building, { damage }),
  destroyed: (open, { building }) => withBuilding(open, building, { fires: 0 }),
  morale: ({ broken }, { seat, held }) => (held ? {} : { broken: [...broken, seat] }),
  recovery: (open, { figure, stands }) => (stands ? withFigure(open, figure, { status: "standing" }) : {}),
  "fought-on": (_, { ending }) => ({ pending: ending }),
});
