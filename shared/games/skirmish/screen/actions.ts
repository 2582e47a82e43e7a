// What a tap means on the board, and what each action would do.
import { at } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { ActionScreen, Draft } from "#shared/mechanics/activation/screen/types.ts";
import { fact, forecast, supposing } from "#shared/skirmish/forecast.ts";
import { type Mark, marksIn, moveMarks, sightLine } from "#shared/skirmish/marks.ts";
import type { Asked, Tap } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { focusOn } from "#shared/skirmish/scene.ts";
import { centreOf } from "#shared/space/grid.ts";
import { endOf, type Path, pathLength } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import { contains } from "#shared/space/shape.ts";
import { aimHelps, checkAction, lacksEscort, lengthWords, shotBar } from "../rules/actions.ts";
import { closest, enemiesOf, fighters, figureOf, paceOf, weaponsOf } from "../rules/figures.ts";
import { groundOf } from "../rules/ground.ts";
import { WAIT } from "../rules/morale.ts";
import { hazardOn } from "../rules/perform.ts";
import { spaceOf } from "../rules/space.ts";
import { routesOf } from "../rules/square-grid.ts";
import { actionInWords } from "../text/words.ts";
import type { Action, Figure, Skirmish, Table, View } from "../types.ts";
import { lookOf, prizeId, radiusOf, statesOf } from "./tokens.ts";

type Drafted = Draft<Skirmish, Figure>;

const LABELS: Readonly<Record<Action["type"], string>> = {
  wait: "Wait",
  aim: "Aim",
  reload: "Reload",
  move: "Move",
  shoot: "Shoot",
  fight: "Attack",
  wreck: "Wreck",
  deed: "Act",
};

const label = (action: Action): string =>
  action.type === "shoot" && action.to ? "Move and shoot" : LABELS[action.type];

const isLegal = (table: Table, figure: Figure, action: Action): boolean =>
  !(checkAction(table, figure, action) instanceof Refusal);

function pathFor(table: Table, figure: Figure, action: Action): Path {
  const path = checkAction(table, figure, action);
  return path instanceof Refusal ? [figure.at] : path;
}

/** Every way to attack a figure, the likeliest first. A shot is taken from `to`, if a move there has been chosen. */
function attacksOn(view: View, figure: Figure, target: Figure, to: Point | undefined): Action[] {
  const arms = weaponsOf(view, figure).flatMap((weapon, number) => (weapon.bands.length > 0 ? number : []));
  const moving = to && view.scenario.moveAndShoot ? { to } : {};
  const shots = arms.map((weapon): Action => ({ type: "shoot", target: target.id, weapon, ...moving }));
  const charge: Action = { type: "fight", target: target.id };
  return spaceOf(view).inContact(figure.at, target.at) ? [charge, ...shots] : [...shots, charge];
}

const chosenMove = ({ action, source }: Drafted): Point | undefined =>
  source === "chosen" && "to" in action ? action.to : undefined;

function meanings(view: View, draft: Drafted, { point, token }: Tap): Action[] {
  const tapped = view.open.figures[Number(token)];
  if (tapped)
    return tapped.team === draft.unit.team ? [] : attacksOn(view, draft.unit, tapped, chosenMove(draft));
  const objective = view.open.prizes.findIndex((_, number) => prizeId(number) === token);
  if (view.scenario.objectives[objective]?.type === "destroy") return [{ type: "wreck", objective }];
  return [{ type: "move", to: spaceOf(view).snap(view, view.open.prizes[objective]?.at ?? point) }];
}

/** The chance of anything that one action may lead to, tests of nerve included. */
function chancesOf({ game, view }: Asked<Skirmish>, { id }: Figure, action: Action) {
  const own = { ...view.own, orders: { [id]: action } };
  return forecast(game, { view: supposing(view, { own, step: { kind: "perform", who: id } }) });
}

function odds(asked: Asked<Skirmish>, { unit, action }: Drafted): Tile[] {
  const chanceOf = chancesOf(asked, unit, action);
  const felled = (who: number) => chanceOf(fact("left", { who, status: "out" }));
  if (action.type === "wreck")
    return [{ value: chanceOf(fact("wrecked", { hit: true })), label: "to damage it" }];
  if (action.type === "fight")
    return [
      { value: felled(action.target), label: "to put it out" },
      { value: felled(unit.id), label: "to be put out", tone: "threat" },
    ];
  if (action.type === "shoot") {
    const hits = chanceOf((facts) =>
      facts.some((one) => one.type === "shot" && one.target === action.target && one.hits > 0),
    );
    return [
      { value: hits, label: "to hit" },
      { value: felled(action.target), label: "to put it out" },
    ];
  }
  const tiles: Tile[] = [];
  if (hazardOn(asked.view, pathFor(asked.view, unit, action)))
    tiles.push({ value: felled(unit.id), label: "to be put out", tone: "threat" });
  if (!unit.stunned && (asked.view.scenario.nerve.control || unit.shaken)) {
    const obeys = chanceOf(
      (facts) => !facts.some((one) => one.type === "lapsed" || (one.type === "morale" && !one.passed)),
    );
    tiles.push({ value: obeys, label: "to do as told" });
  }
  return tiles;
}

function describe(view: View, { unit, action }: Drafted): string {
  const states = statesOf(view, unit);
  const state = states.length > 0 ? ` (${states.join(", ")})` : "";
  if (action.type !== "move") return `${actionInWords(view, unit, action)}${state}`;
  const path = pathFor(view, unit, action);
  const patch =
    hazardOn(view, path) ?? groundOf(view).patches.findLast(({ shape }) => contains(shape, endOf(path)));
  const length =
    view.scenario.space.kind === "grid" ? spaceOf(view).distance(unit.at, endOf(path)) : pathLength(path);
  return `move ${lengthWords(view.scenario, length)}${patch ? `, into the ${patch.kind.name}` : ""}${state}`;
}

function reachMarks(view: View, figure: Figure): Mark[] {
  const pace = paceOf(view, figure);
  if (pace === 0 || figure.stunned || lacksEscort(view, figure)) return [];
  if (view.scenario.space.kind !== "grid")
    return [{ type: "ring", at: figure.at, radius: pace, tone: "act" }];
  return [
    { type: "squares", tone: "act", squares: routesOf(view, figure).map(({ to }) => ({ at: centreOf(to) })) },
  ];
}

export const actionScreen: ActionScreen<Skirmish, Figure> = {
  idle: WAIT,
  label,
  plain: (view, figure) =>
    ([{ type: "reload" }, ...(aimHelps(view.scenario) ? [{ type: "aim" }] : []), WAIT] as Action[]).filter(
      (action) => isLegal(view, figure, action),
    ),
  meanings,
  describe,
  odds,
  preview({ view }, figure, action) {
    const path = pathFor(view, figure, action);
    const target = "target" in action ? figureOf(view, action.target) : undefined;
    return {
      label: action.type === "wait" && figure.stunned ? "Recover" : label(action),
      marks: [
        ...moveMarks(path, lookOf(view.scenario, figure).glyph, radiusOf(view.scenario)),
        ...marksIn([target && sightLine(endOf(path), target.at, "act")]),
      ],
      threatened: target && [`${target.id}`],
    };
  },
  variants({ view }, draft) {
    const { unit, action } = draft;
    if (!("target" in action)) return [];
    const others = attacksOn(
      view,
      unit,
      figureOf(view, action.target),
      "to" in action ? action.to : undefined,
    );
    return others
      .filter((other) => !same(other, action) && isLegal(view, unit, other))
      .slice(0, 2)
      .map((other) => ({
        action: other,
        detail: other.type === "shoot" ? at(weaponsOf(view, unit), other.weapon).name : undefined,
      }));
  },
  droppedOn: (view, point) =>
    closest(point, fighters(view), 1).find(({ at: place }) =>
      spaceOf(view).clash(place, spaceOf(view).snap(view, point)),
    ),
  board({ view }, { unit, action }) {
    const end = endOf(pathFor(view, unit, action));
    const from = view.scenario.moveAndShoot && "to" in action ? end : unit.at;
    const inReach = enemiesOf(view, unit).filter((enemy) =>
      weaponsOf(view, unit).some((_, weapon) => !shotBar(view, unit, from, enemy, weapon)),
    );
    const target = "target" in action ? [figureOf(view, action.target).at] : [];
    const rings = inReach.map(
      ({ at: place }): Mark => ({
        type: "ring",
        at: place,
        radius: (radiusOf(view.scenario) ?? 70) + 30,
        tone: "threat",
      }),
    );
    return { marks: [...reachMarks(view, unit), ...rings], focus: focusOn([unit.at, end, ...target]) };
  },
};
