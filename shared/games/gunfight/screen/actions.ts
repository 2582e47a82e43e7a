// What a tap means for the selected man, and how his action is shown.
import { best } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { ActionScreen, Draft } from "#shared/mechanics/activation/screen/types.ts";
import { labelAbove, type Mark, marksIn, moveMarks, sightLine } from "#shared/skirmish/marks.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import { nearestWithin } from "#shared/skirmish/prompt.ts";
import { focusOn } from "#shared/skirmish/scene.ts";
import { endOf, pathLength } from "#shared/space/path.ts";
import { formatInches, type Point } from "#shared/space/point.ts";
import { checkAction, type LegalAction, stillPossible, targetOf } from "../rules/actions.ts";
import { enemiesOf, isUp, posseOf } from "../rules/figures.ts";
import { allowanceOf, footingNear, isLaden, routeTo } from "../rules/movement.ts";
import { canReach, gunTrouble, shotOdds, targetsOf } from "../rules/shooting.ts";
import { TASK_NAMES } from "../rules/tasks.ts";
import { labelOf, routeInWords } from "../text/words.ts";
import type { Action, Gunfight, GunView, Man } from "../types.ts";
import { latestNews, latestPhase, resultLabels } from "./latest.ts";
import { hitTile, obeysTile, oddsInBrief } from "./odds.ts";
import { lookOf, PAYROLL } from "./tokens.ts";

type Drafted = Pick<Draft<Gunfight, Man>, "unit" | "action">;

const HOLD: Action = { type: "hold" };
const PLAIN: readonly Action[] = [
  { type: "rise" },
  ...TASK_NAMES.map((task) => ({ type: "task", task }) as const),
  { type: "duck" },
  { type: "prone" },
  HOLD,
];

const legalOf = (view: GunView, man: Man, actions: readonly Action[]): LegalAction[] =>
  actions
    .map((action) => checkAction(view, man, action))
    .filter((one): one is LegalAction => !(one instanceof Refusal));

/** A draft is always legal. */
const checked = (view: GunView, { unit, action }: Drafted): LegalAction =>
  legalOf(view, unit, [action])[0] ?? { action, path: [unit.at] };

/** A walk if that gets him there or he cannot run, and otherwise a run. */
function moveTo(view: GunView, man: Man, point: Point): Action {
  const to = footingNear(view, man, point) ?? point;
  const far = pathLength(routeTo(view, man.at, to) ?? []) > allowanceOf(view, man, "walk");
  return { type: far && !isLaden(view, man) ? "run" : "walk", to };
}

/** The other ways to go to the same place, or to deal with the same man. */
function variantsOf(view: GunView, { unit: man, action }: Drafted): Action[] {
  if (!("to" in action)) {
    const others = (["fire", "aim", "brawl"] as const).filter((type) => type !== action.type);
    return "target" in action ? others.map((type) => ({ type, target: action.target })) : [];
  }
  const { to } = action;
  const gaits = (["walk", "run"] as const).map((type) => ({ type, to }));
  if (targetOf(action) !== undefined) return gaits;
  const from = endOf(checked(view, { unit: man, action: { type: "walk", to } }).path);
  const target = best(
    targetsOf(view, man, from),
    (foe) => shotOdds(view, view.own, man, foe, true, from).wounds,
  );
  const snap: Action[] = target ? [{ type: "walk", to, target: target.id }] : [];
  return [...gaits.filter(({ type }) => type !== action.type), ...snap];
}

/** The enemies who could fire on a man if he stood at a place. */
const threatsTo = (view: GunView, man: Man, at: Point): Man[] =>
  enemiesOf(view.open, man.seat).filter(
    (enemy) => isUp(enemy) && !gunTrouble(enemy) && canReach(view, enemy, { ...man, at }),
  );

function reachMarks({ view, step }: Asked<Gunfight>, man: Man, avoid: Point): Mark[] {
  if (man.stance === "ducked" || man.stance === "prone") return [];
  // Later on, the labels would only hide men.
  const named = view.open.round === 1 && step.kind !== "write";
  return (isLaden(view, man) ? (["walk"] as const) : (["run", "walk"] as const)).map((type) => ({
    type: "ring",
    at: man.at,
    radius: allowanceOf(view, man, type),
    label: named ? labelOf({ type, to: avoid }) : undefined,
    avoid,
  }));
}

function commandOf({ action, path }: LegalAction, target: Man | undefined): string {
  if (target && action.type === "walk") return "Walk and fire";
  if (target) return action.type === "brawl" ? "Brawl" : `${labelOf(action)} at ${target.name}`;
  return path.length > 1 ? `${labelOf(action)} ${formatInches(pathLength(path))}` : labelOf(action);
}

export const actionScreen: ActionScreen<Gunfight, Man> = {
  idle: HOLD,
  label: labelOf,
  plain: (view, man) => legalOf(view, man, PLAIN).map(({ action }) => action),
  describe: (view, draft) => routeInWords(view, draft.unit, checked(view, draft)),
  droppedOn: (view, point) => nearestWithin(enemiesOf(view.open, view.seat), point, 70),

  meanings(view, { unit: man, action, source }, { point, token }) {
    if (token === undefined || token === PAYROLL) return [moveTo(view, man, point)];
    const target = view.open.men[Number(token)]?.id;
    if (target === undefined) return [];
    const walking = source === "chosen" && action.type === "walk" && action.target !== target;
    const snap: Action[] = walking ? [{ type: "walk", to: action.to, target }] : [];
    return [...snap, { type: "fire", target }, { type: "brawl", target }];
  },

  standing(view, man) {
    const action = view.own.orders[man.id];
    if (!action || (action.type === "aim" && man.aim === action.target)) return undefined;
    // A man who was told to get down stays down.
    const low =
      (action.type === "prone" && man.stance === "prone") ||
      (action.type === "duck" && man.stance === "ducked");
    return low ? HOLD : stillPossible(view, man, action)?.action;
  },

  preview({ view }, man, action) {
    const legal = checked(view, { unit: man, action });
    const target = view.open.men[targetOf(action) ?? -1];
    return {
      label: commandOf(legal, target),
      marks: marksIn([
        target && sightLine(endOf(legal.path), target.at, "act"),
        ...moveMarks(legal.path, lookOf(man, null).glyph),
      ]),
      threatened: target ? [`${target.id}`] : [],
    };
  },

  odds(asked, { unit, action }) {
    const legal = checked(asked.view, { unit, action });
    return [obeysTile(asked, unit, legal), hitTile(asked.view, unit, legal)].filter((tile) => !!tile);
  },

  variants: (asked, draft) =>
    legalOf(asked.view, draft.unit, variantsOf(asked.view, draft)).map((legal) => ({
      action: legal.action,
      detail: oddsInBrief(asked, draft.unit, legal),
    })),

  board(asked, draft) {
    const { view, step } = asked;
    const { unit: man, action, source } = draft;
    const end = endOf(checked(view, draft).path);
    const target = view.open.men[targetOf(action) ?? -1];
    const threats = threatsTo(view, man, end).filter((enemy) => enemy !== target);
    // After a written phase everyone has a result, so only the failed tests are shown.
    const phase = latestPhase(asked.recent).filter(
      ({ fact }) => step.kind !== "write" || fact.type === "disobeyed",
    );
    const results = source === "chosen" ? [] : resultLabels(view.open, phase, man.id);
    return {
      marks: [...results, ...reachMarks(asked, man, end), ...threats.map(({ at }) => sightLine(at, end))],
      // The view follows him and his target, but holds still under a finger that is choosing a place.
      focus: focusOn([man.at, target?.at ?? (source === "chosen" ? man.at : end)]),
      about: { token: `${man.id}`, label: "Show his ratings" },
    };
  },

  /** It points out my man who has most to fear from the rival whose card it is. */
  window({ view, recent, names }) {
    const news = latestNews(latestPhase(recent), names);
    const threats = (man: Man): Man[] =>
      threatsTo(view, man, man.at).filter(({ seat }) => seat === view.open.initiative.chain?.seat);
    const man = best(posseOf(view.open, view.seat).filter(isUp), (one) => threats(one).length);
    if (!man || threats(man).length === 0) return { news };
    const places = threats(man).map(({ at }) => at);
    const marks = [
      labelAbove(man.at, `Can see ${man.name}`, "threat"),
      ...places.map((at) => sightLine(at, man.at)),
    ];
    return { news, marks, selected: [`${man.id}`], focus: focusOn([man.at, ...places]) };
  },
};
