// Spending a card's points: whom the player has picked, and what for.

import { at, best } from "#shared/engine/lists.ts";
import { rankOf } from "#shared/engine/random/cards.ts";
import { same } from "#shared/engine/same.ts";
import { capitalised } from "#shared/engine/words.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import {
  type Asked,
  type Effect,
  giving,
  type Offer,
  type Offers,
  type Selection,
} from "#shared/skirmish/offers.ts";
import { faceOfCard, type Part } from "#shared/skirmish/parts.ts";
import { around } from "#shared/skirmish/scene.ts";
import { centreOf, measure, neighbour, SQUARE } from "#shared/space/grid.ts";
import { distance, type Point } from "#shared/space/point.ts";
import { actionsOf, blowAt, canAct, isAction, refusalOf } from "../rules/actions.ts";
import { meleeBonus } from "../rules/combat/melee.ts";
import { groundOf } from "../rules/ground.ts";
import { canAffordMove, destinations, moveCost } from "../rules/movement.ts";
import type { Action, OrderOf } from "../rules/orders.ts";
import { cowsIn, enemyZones, figuresIn } from "../rules/zones.ts";
import { cowAt, figureAt, squareTapped } from "../scene/layout.ts";
import { roleOf } from "../text/names.ts";
import { ATTACKER, type Figure, type Go, type Raid, rivalOf, type Table } from "../types.ts";
import { pointAimedAt, pointsFor, rankedActions, VERBS } from "./actions.ts";

export interface Picked extends Selection<Raid> {
  figure?: number;
  /** Whoever was picked before. He may join the one picked now; or, after an order, stays picked if he can do more. */
  earlier?: number;
}

/** The figure in hand, and what the main button would have him do. */
interface Acting {
  figure: Figure;
  action: Action | undefined;
  drives: OrderOf<"drive">[];
}

const choosing = (order: Action): Effect<Raid, Picked> => ({ select: { figure: order.figure, order } });

/** His legal actions, the best first, with some move among them if he has any. */
function optionsOf(table: Table, figure: Figure): Action[] {
  const moves = destinations(table, figure).map(
    ({ to }): Action => ({ type: "move", figure: figure.id, to }),
  );
  return [...rankedActions(table, figure), ...moves.slice(0, 1)];
}

function actingOf(asked: Asked<Raid>, picked: Picked): Acting | undefined {
  const { view } = asked;
  const earlier = view.open.figures[picked.earlier ?? -1];
  const own =
    view.open.figures[picked.figure ?? -1] ??
    (earlier && actionsOf(view, earlier).length > 0 ? earlier : undefined);
  const order = picked.order ?? (own ? optionsOf(view, own)[0] : asked.suggestion);
  const action = order && isAction(order) ? order : undefined;
  const figure = own ?? view.open.figures[action?.figure ?? -1];
  if (!figure) return undefined;
  const drives = actionsOf(view, figure).filter((each) => each.type === "drive");
  return {
    figure,
    action,
    drives: drives.filter(({ cow }) => action?.type === "drive" && cow === action.cow),
  };
}

/** Everything that a tap could mean for a figure, legal or not, the likeliest first. */
function meaningsOf(table: Table, actor: Figure, point: Point): Action[] {
  const { open } = table;
  const [figure, square] = [actor.id, squareTapped(open, point)];
  const nearestFirst = (a: Action, b: Action): number =>
    distance(point, pointAimedAt(open, a)) - distance(point, pointAimedAt(open, b));
  const { sites } = groundOf(open.field);
  const building = sites.findIndex(({ squares }) => squares.includes(square));
  const beside = destinations(table, actor).filter(({ to }) => sites[building]?.beside.includes(to));
  const to = best(beside, (route) => -measure(route.to, square) - route.cost / 10)?.to ?? square;
  const moves: Action[] = to === actor.at ? [] : [{ type: "move", figure, to }];
  if (building >= 0)
    return [{ type: actor.seat === ATTACKER ? "torch" : "douse", figure, building }, ...moves];

  const blows = figuresIn(open, square, rivalOf(actor.seat)).map((target) => blowAt(actor, target));
  const cattle = cowsIn(open, square).map(({ id }): Action => ({ type: "slaughter", figure, cow: id }));
  const aimed = [...blows, ...cattle].sort(nearestFirst);
  if (blows.length > 0) return [...aimed, ...moves];
  const drive = rankedActions(table, actor).find(({ type }) => type === "drive" && square === actor.at);
  return [...(drive ? [drive] : []), ...moves, ...aimed];
}

function tapped(
  table: Table,
  acting: Acting | undefined,
  picked: Picked,
  point: Point,
): Effect<Raid, Picked> | undefined {
  const { open } = table;
  const square = squareTapped(open, point);
  // An arrow comes before a friend who stands on it, who is picked by a second tap.
  const arrow = acting?.drives.find(({ direction }) => neighbour(acting.figure.at, direction) === square);
  if (arrow && !same(arrow, picked.order)) return choosing(arrow);

  const gapTo = ({ id }: Figure): number => distance(point, figureAt(open, id));
  const here = open.figures.filter((one) => one.at === square && one.status !== "killed");
  const nearest = best(here, (one) => -gapTo(one));
  const cowGap = Math.min(...cowsIn(open, square).map(({ id }) => distance(point, cowAt(open, id))));
  if (nearest && nearest.seat === open.go?.seat && gapTo(nearest) <= cowGap) {
    if (nearest === acting?.figure && picked.order) return undefined;
    if (canAct(open, nearest)) return { select: { figure: nearest.id, earlier: picked.figure } };
    const joinable = acting && destinations(table, acting.figure).some(({ to }) => to === square);
    if (!joinable) return refusalOf(table, { type: "move", figure: nearest.id, to: square });
  }
  if (arrow || !acting) return undefined;

  const meant = meaningsOf(table, acting.figure, point);
  const legal = meant.filter((each) => !refusalOf(table, each));
  // Tapping the same place again moves on to its next meaning.
  const chosen = legal[(legal.findIndex((each) => same(each, picked.order)) + 1) % legal.length];
  return chosen ? choosing(chosen) : meant[0] && refusalOf(table, meant[0]);
}

function hintFor(table: Table, { figure, action }: Acting): string {
  const role = capitalised(roleOf(figure));
  if (action?.type === "drive") return `${role}. Tap an arrow.`;
  if (action?.type === "attack") {
    const target = at(table.open.figures, action.target);
    const [attack, defence] = meleeBonus(table, figure, target);
    return `${role} +${attack} against ${roleOf(target)} +${defence}.`;
  }
  if (figure.chief && figure.seat === ATTACKER && table.scenario.mission === "raid")
    return `${role}. His death ends the raid.`;
  if (destinations(table, figure).length > 0)
    return `${role}. ${action?.type === "move" ? "Tap" : "Or tap"} a lit square.`;
  const cost = moveCost(table, figure);
  return `${role}. ${cost && !canAffordMove(table, figure) ? `A move would cost ${cost}` : "He cannot move"}.`;
}

/** One button for each kind of thing that he could do, and one for the figure picked before to join him. */
function kindsOf(table: Table, { figure, action }: Acting, picked: Picked): Offer<Raid, Picked>[] {
  const options = [...(action ? [action] : []), ...optionsOf(table, figure)];
  const kinds = Object.entries(VERBS).flatMap(([type, label]) => {
    const first = options.find((option) => option.type === type);
    return first ? [{ label, does: choosing(first), pressed: first === action }] : [];
  });
  const earlier = table.open.figures[picked.earlier ?? -1];
  if (!earlier || picked.figure === undefined) return kinds;
  const join: Action = { type: "move", figure: earlier.id, to: figure.at };
  return refusalOf(table, join)
    ? kinds
    : [...kinds, { label: `Bring the ${roleOf(earlier)} here`, does: choosing(join) }];
}

/** The squares within a move, each with its distance; or the ways that a cow can be driven. */
function reachOf(table: Table, { figure, drives }: Acting): Mark {
  const arrows = drives.map(({ direction }) => ({
    at: centreOf(neighbour(figure.at, direction)),
    bearing: direction * 45,
  }));
  const routes = destinations(table, figure).map(({ to, cost }) => ({ at: centreOf(to), text: `${cost}` }));
  return { type: "squares", squares: arrows.length > 0 ? arrows : routes };
}

export const pointsLeft = ({ card, points }: Go, spending = 0): Part => ({
  type: "points",
  total: rankOf(card),
  left: points,
  spending,
});

export function goOffers(asked: Asked<Raid>, picked: Picked, go: Go): Offers<Raid, Picked> {
  const { view } = asked;
  const { open } = view;
  const acting = actingOf(asked, picked);
  const ready = open.figures.filter((figure) => canAct(open, figure)).map(({ id }) => `${id}`);
  const zones: Mark = {
    type: "squares",
    tone: "threat",
    squares: [...enemyZones(view, go.seat)].map((square) => ({ at: centreOf(square) })),
  };
  const always: Offers<Raid, Picked> = {
    title: "Your go: finish",
    hint: "Tap one of your figures, or finish.",
    lead: { type: "cards", cards: [faceOfCard(go.card)] },
    underHint: pointsLeft(go, acting?.action && pointsFor(view, acting.action)),
    order: { type: "finish" },
    selectable: ready,
    draggable: ready,
    marks: [zones],
    hidesCorner: picked.order !== undefined,
    tap: ({ point }) => tapped(view, acting, picked, point),
    drag(token, point, dropped) {
      const move: Action = { type: "move", figure: Number(token), to: squareTapped(open, point) };
      const stays = move.to === at(open.figures, move.figure).at;
      return stays || (!dropped && refusalOf(view, move))
        ? { select: { figure: move.figure } }
        : choosing(move);
    },
  };
  if (!acting) return always;

  const { figure, action } = acting;
  const aimed = action && action.type !== "move" ? [pointAimedAt(open, action)] : [];
  return {
    ...always,
    ...(action && {
      title: `Your go: ${VERBS[action.type].toLowerCase()}`,
      order: action,
      buttons: [giving("Finish", { type: "finish" }, "flag")],
    }),
    hint: hintFor(view, acting),
    above: [{ type: "options", label: "Actions", style: "chips", options: kindsOf(view, acting, picked) }],
    next: { earlier: picked.figure ?? picked.earlier },
    selected: [`${figure.id}`],
    threatened: actionsOf(view, figure).flatMap((each) => ("target" in each ? [`${each.target}`] : [])),
    marks: [reachOf(view, acting), zones],
    focus: around([centreOf(figure.at), ...aimed], (aimed.length > 0 ? 1.5 : 3.5) * SQUARE),
  };
}
