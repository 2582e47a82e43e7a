import type { Game } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import type { View } from "#shared/engine/state.ts";
import { counted } from "#shared/engine/words.ts";
import type { Happens } from "#shared/skirmish/chance.ts";
import { fact, supposing } from "#shared/skirmish/forecast.ts";
import { type Mark, moveMarks, sightLine } from "#shared/skirmish/marks.ts";
import type { Asked, Preview } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { centreOf, directionName, onGrid, SQUARE, type Square, squareName } from "#shared/space/grid.ts";
import { pathOf } from "#shared/space/grid-move.ts";
import { between } from "#shared/space/point.ts";
import { oddsOf } from "./odds.ts";
import { pointAimedAt, pointsFor, rankedActions, VERBS } from "./offers/actions.ts";
import { actionsOf, isAction } from "./rules/actions.ts";
import { coverOf } from "./rules/combat/bows.ts";
import { awayFrom } from "./rules/combat/melee.ts";
import { evolve } from "./rules/evolve.ts";
import { routesOf } from "./rules/movement.ts";
import type { Action, Order, OrderOf } from "./rules/orders.ts";
import { stampede } from "./rules/plunder/stampede.ts";
import { enemyZones } from "./rules/zones.ts";
import { BASE, cowAt, figureAt } from "./scene/layout.ts";
import { lookOf } from "./scene/looks.ts";
import { barricadeArt } from "./scene/terrain.ts";
import { cowArt } from "./scene.ts";
import { roleOf } from "./text/names.ts";
import { stampedeWords } from "./text/narration.ts";
import { ATTACKER, type Cow, type Leg, type Open, type Raid } from "./types.ts";

const COVER = { open: "No cover", soft: "Soft cover", hard: "Hard cover" };
const HARMS = ["killed", "downed", "retreated"] as const;

const falls =
  (figure: number): Happens<Raid> =>
  (_, { open }) =>
    at(open.figures, figure).status !== "standing";

/** Every way that a melee can end, from the attacker's best to his worst. */
function meleeTiles(game: Game<Raid>, view: View<Raid>, order: OrderOf<"attack">): Tile[] {
  const chanceOf = oddsOf(game, view, order);
  const harms = (figure: number, tone: Tile["tone"], labels: string[]): Tile[] =>
    HARMS.map((harm, nth) => ({ value: chanceOf(fact(harm, { figure })), label: at(labels, nth), tone }));
  const harmless = chanceOf((facts) => !facts.some(({ type }) => [...HARMS, "joker"].includes(type)));
  return [
    ...harms(order.target, "act", ["Kill", "Down", "Push"]),
    { value: harmless, label: "Hold", tone: "plain" },
    ...harms(order.figure, "threat", ["Killed", "Downed", "Pushed"]).reverse(),
    { value: chanceOf(fact("joker")), label: "Joker", tone: "plain" },
  ];
}

/** The main thing to know about an action. `where` is set for one that would follow a move. */
function tileOf(
  game: Game<Raid>,
  view: View<Raid>,
  action: Exclude<Action, { type: "move" }>,
  where = "",
): Tile {
  const { open } = view;
  const figure = at(open.figures, action.figure);
  const target = "target" in action ? at(open.figures, action.target) : figure;
  const raiding = figure.seat === ATTACKER;
  const chanceOf = oddsOf(game, view, action);
  const joker = [" ", chanceOf(fact("joker")), " risk of a Joker."];
  const tile = (happens: Happens<Raid>, label: string, detail: Tile["detail"]): Tile => ({
    value: chanceOf(happens),
    label: label + where,
    detail,
  });
  switch (action.type) {
    case "attack":
      return tile(falls(target.id), `to fell the ${roleOf(target)}`, [
        chanceOf(falls(figure.id)),
        " to be downed or killed himself.",
      ]);
    case "shoot":
      return tile(falls(target.id), `to down the ${roleOf(target)}`, [
        `${COVER[coverOf(view, figure.at, target.at)]}.`,
        ...joker,
      ]);
    case "dispatch":
      return tile(fact("killed"), `to kill the downed ${roleOf(target)}`, "No card is drawn.");
    case "slaughter": {
      const detail = raiding ? ["If it lives, it bolts.", ...joker] : "A dead cow scores for the raiders.";
      return tile(fact("cow-attacked", { killed: true }), "to kill the cow", detail);
    }
    case "torch":
      return tile(fact("torched", { lit: true }), "to light the roof", ["On a red card.", ...joker]);
    case "douse":
      return tile(fact("doused", { out: true }), "to put out a fire", ["On a black card.", ...joker]);
    case "drive": {
      if (where)
        return { value: "Cow", label: `He can drive it${where}`, detail: "Two squares, for 1 point." };
      const detail = raiding
        ? "Off the south edge, a cow is yours."
        : "Off any edge but the south, it is safe.";
      return {
        value: "Drive",
        label: stampedeWords(open, stampede(open, action.cow, action.direction, "runs")),
        detail,
      };
    }
  }
}

/** The best thing that he could do at the end of a move, or else what the square is like. */
function tileAfter(
  game: Game<Raid>,
  view: View<Raid>,
  { figure: id, to }: OrderOf<"move">,
  path: Square[],
): Tile {
  // The move is taken to be free, so that the odds show even when it spends the last point.
  const after = supposing(view, { open: evolve(view.open, { type: "moved", figure: id, path, cost: 0 }) });
  const figure = at(after.open.figures, id);
  const action =
    actionsOf(after, figure).length > 0 && rankedActions(after, figure).find((each) => each.type !== "move");
  if (action) return tileOf(game, after, action, " from there");
  const value = squareName(to);
  return enemyZones(view, figure.seat).has(to)
    ? { value, label: "He would be in an enemy's zone", detail: "He could not shoot, drive or light." }
    : { value, label: "Nothing to do there yet", detail: "Numbers count the squares moved." };
}

const ghostOf = (cow: Omit<Cow, "fate">): Mark => ({
  type: "art",
  feature: { ...cowArt(cow), opacity: 0.6 },
});

/** Where each cow of a stampede would end up. */
function runMarks(open: Open, legs: Leg[]): Mark[] {
  return evolve(open, { type: "stampede", legs }).cows.flatMap((cow): Mark[] => {
    const path = [
      cowAt(open, cow.id),
      ...legs.filter((leg) => leg.cow === cow.id).map(({ to }) => centreOf(to)),
    ];
    const before = path.at(-2);
    if (!before) return [];
    const [text, tone] = cow.fate === "saved" ? (["Saved", "act"] as const) : (["Taken", "threat"] as const);
    const gone: Mark = { type: "label", at: between(before, centreOf(cow.at), 0.5), text, tone };
    return [{ type: "route", path, tone: "plain" }, cow.fate === "grazing" ? ghostOf(cow) : gone];
  });
}

function actionPreview({ game, view }: Asked<Raid>, action: Action): Preview {
  const { open } = view;
  const figure = at(open.figures, action.figure);
  const from = figureAt(open, figure.id);
  if (action.type === "move") {
    const route = routesOf(view, figure).get(action.to);
    const path = route ? pathOf(route) : [];
    return {
      label: `Move for ${counted(pointsFor(view, action), "point")}`,
      marks: moveMarks([from, ...path.map(centreOf)], lookOf(figure).glyph, BASE),
      odds: [tileAfter(game, view, action, path)],
    };
  }
  const odds = action.type === "attack" ? meleeTiles(game, view, action) : [tileOf(game, view, action)];
  if (action.type === "drive") {
    const marks = runMarks(open, stampede(open, action.cow, action.direction, "runs"));
    return { label: `Drive ${directionName(action.direction)}`, marks, odds };
  }
  const line = sightLine(from, pointAimedAt(open, action), action.type === "douse" ? "act" : "threat");
  // A cow that is attacked runs, if it lives.
  const cow = action.type === "slaughter" && at(open.cows, action.cow);
  const legs = cow ? stampede(open, cow.id, awayFrom(figure, cow.at), "runs") : [];
  return { label: VERBS[action.type], marks: [line, ...runMarks(open, legs)], odds };
}

export function preview(asked: Asked<Raid>, order: Order): Preview | undefined {
  if (isAction(order)) return actionPreview(asked, order);
  if (!("square" in order)) return order.type === "finish" ? { label: "Finish the go" } : undefined;
  if (order.type === "barricade")
    return { label: "Build it here", marks: [{ type: "art", feature: barricadeArt(order) }] };
  const { open } = asked.view;
  const [name, point] = [squareName(order.square), centreOf(order.square)];
  const marks: Mark[] =
    order.type === "place"
      ? [{ type: "ghost", at: point, glyph: lookOf(at(open.figures, order.figure)).glyph, radius: BASE }]
      : [
          { type: "ring", at: point, radius: SQUARE / 2 },
          ghostOf({ id: open.cows.length, at: order.square, heading: 0 }),
        ];
  return {
    label: onGrid(open.field, order.square) ? `Place at ${name}` : `Wait below ${name.charAt(0)}`,
    marks,
  };
}
