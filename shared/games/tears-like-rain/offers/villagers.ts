// Steps 6 to 8, and the events that move villagers: picking who moves, where to, and whom they attack.
import { suggest } from "#shared/engine/bots/bots.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { capitalised, counted, listed } from "#shared/engine/words.ts";
import { refusalOf } from "#shared/skirmish/forecast.ts";
import { labelAbove } from "#shared/skirmish/marks.ts";
import { type Asked, drafting, giving, type Offer, selecting, type Tap } from "#shared/skirmish/offers.ts";
import { tiles } from "#shared/skirmish/parts.ts";
import { formatInches, INCH, toward, within } from "#shared/space/point.ts";
import { aiming, chanceOfEscape } from "../odds.ts";
import { reachOf } from "../preview.ts";
import { depthFrom, levelWith, openEdges, toSafety } from "../rules/edges.ts";
import { BASE, chanceToCover, kindOf, RADIUS, villagerPace } from "../rules/figures.ts";
import { type Move, planHelp, planMove } from "../rules/moves.ts";
import type { Aim, Order } from "../rules/orders.ts";
import { mayBreakOff, targetsOf, whyNotAttack } from "../rules/soldiers/attacks.ts";
import { everyoneRuns, runners } from "../rules/specials/run.ts";
import { SPECIAL } from "../rules/specials/specials.ts";
import { orderFor, worthOf } from "../rules/villagers/escape.ts";
import { freshVillagers, nearestExitFirst } from "../rules/villagers/villagers.ts";
import { figureOf, idOf, villagerOf } from "../scene.ts";
import { nameOf } from "../text/names.ts";
import type { Assignment, Open, Tears, Villager } from "../types.ts";
import { withEvents } from "./events.ts";
import { closeUpOn, type Offering, type Picked, type TearsOffers } from "./selection.ts";

const BACK = selecting("Back", {}, "back");

const AIM_WORDS: Readonly<Record<Aim, string>> = {
  exit: "to head for the exit",
  dash: "to try for the edge",
  help: "to help the wounded",
  fight: "to face the soldiers",
  cover: "to take cover",
  stay: "to stay",
};

const summaryOf = (errands: readonly Assignment[]): string =>
  listed(
    [...new Set(errands.map(({ aim }) => aim))].map(
      (aim) => `${errands.filter((assignment) => assignment.aim === aim).length} ${AIM_WORDS[aim]}`,
    ),
  );

/** A helper was tapped: it carries on, or leaves the wounded behind, before it rolls. */
function helperOffers(asked: Asked<Tears>, helper: Villager): TearsOffers {
  const { view } = asked;
  const carrying = [...helper.carrying];
  const leaving = (label: string, drop: number[]): Offer<Tears> =>
    giving(label, { type: "pick", villager: helper.id, drop }, "close");
  const each = carrying.length > 1 ? carrying.map((one) => leaving(`Leave ${one + 1}`, [one])) : [];
  const points = (villager: Villager): string => `for ${counted(worthOf(view, villager), "point")}`;
  const alone = { ...helper, carrying: [] };
  return {
    title: `${capitalised(nameOf(helper))} is helping`,
    hint: `With ${listed(carrying.map((one) => nameOf(at(view.open.villagers, one))))}: 1″ slower, and no attack.`,
    label: "Go on together",
    buttons: [BACK, ...each, leaving(carrying.length > 1 ? "Leave both" : "Leave", carrying)],
    above: [
      tiles(
        { value: chanceOfEscape(asked, helper), label: "out together", detail: points(helper) },
        { value: chanceOfEscape(asked, helper, carrying), label: "out alone", detail: points(alone) },
      ),
    ],
    selected: [idOf(helper)],
    focus: closeUpOn([helper]),
  };
}

/** More chances than this would bury the figures. */
const MOST_LABELS = 3;

export const pickOffers: Offering<"pick-villager"> = (asked, picked, step) => {
  const { game, view, suggestion } = asked;
  const { open } = view;
  const tap: TearsOffers["tap"] = ({ token }) => {
    const figure = figureOf(open, token);
    if (!figure || "weapon" in figure) return figure && drafting({ type: "advance", soldiers: [figure.id] });
    const order: Order = { type: "pick", villager: figure.id };
    return figure.carrying.length > 0 ? drafting(order) : { order };
  };
  if (picked.order?.type === "pick")
    return { ...helperOffers(asked, at(open.villagers, picked.order.villager)), tap };

  const fresh = nearestExitFirst(open, freshVillagers(open, step));
  const toExit = fresh.slice(0, step.left).map(({ id }): Assignment => ({ villager: id, aim: "exit" }));
  const event =
    suggestion?.type === "attempt" && ` Or try the event “${SPECIAL[suggestion.special].name}” first.`;
  // The main button does what the title says, so the move is asked for as if the attempt were spent.
  const sending = event ? suggest(game, { ...view, open: { ...open, tried: [view.seat] } }) : suggestion;
  const errands = sending?.type === "send" ? sending.errands : toExit;
  const hopeful = fresh.filter((one) => chanceToCover(villagerPace(one), toSafety(open, one.at)) > 0);
  const offers: TearsOffers = {
    title: step.braves
      ? `Braves attack: move ${step.left}`
      : `Your go: move ${counted(step.left, "villager")}`,
    hint: "Tap one to roll its move.",
    order: { type: "send", errands },
    buttons: [giving("To exit", { type: "send", errands: toExit }, "down")],
    below: [{ type: "text", text: `Suggested: ${summaryOf(errands)}.${event || ""}`, style: "advice" }],
    selectable: fresh.map(idOf),
    selected: errands.map(({ villager }) => idOf(at(open.villagers, villager))),
    faded: step.moved.map((id) => idOf(at(open.villagers, id))),
    marks: hopeful
      .slice(0, MOST_LABELS)
      .map((one) => labelAbove(one.at, [chanceOfEscape(asked, one), " out"], "act")),
    focus: closeUpOn(fresh),
    tap,
  };
  return step.braves ? offers : withEvents(asked, picked, offers);
};

/** What a finger meant: the wounded it landed on, the edge it was near, or a spot on or inside the ring. */
function meantBy(open: Open, villager: Villager, reach: number, tap: Tap): Move | Refusal {
  const { point, reach: slop } = tap;
  const figure = figureOf(open, tap.token);
  if (figure?.status === "wounded" && !villager.carrying.includes(figure.id))
    return planHelp(open, villager, reach, figure);
  if (within(villager.at, point, 40)) return planMove(open, villager, reach, villager.at);
  for (const edge of openEdges(open).filter((one) => depthFrom(open.table, one, point) <= slop)) {
    for (const level of [point, villager.at]) {
      const move = planMove(open, villager, reach, levelWith(open.table, edge, level));
      if (!(move instanceof Refusal)) return move;
    }
  }
  const to = within(villager.at, point, reach + slop) ? toward(villager.at, point, reach) : point;
  return planMove(open, villager, reach, to);
}

/** Choosing where one villager goes, once its reach is known. */
function moverOffers(
  { view: { open }, step }: Asked<Tears>,
  picked: Picked,
  villager: Villager,
): TearsOffers {
  const reach = reachOf(step, villager);
  const tap: TearsOffers["tap"] = (touch) => {
    const move = meantBy(open, villager, reach, touch);
    return move instanceof Refusal
      ? move
      : { select: { figure: villager.id, order: orderFor(villager, move) } };
  };
  const avoid = picked.order?.type === "move" ? picked.order.to : undefined;
  return {
    buttons: [
      giving("Stay", aiming(villager, "stay"), "pause"),
      giving("To exit", aiming(villager, "exit"), "down"),
    ],
    selected: [idOf(villager)],
    draggable: [idOf(villager)],
    marks: [{ type: "ring", at: villager.at, radius: reach, label: formatInches(reach), avoid }],
    focus: closeUpOn([villager], reach),
    tap,
    drag(_token, to) {
      const point = toward(villager.at, to, reach + 60);
      const over = open.villagers.find(({ at, status }) => status === "wounded" && within(at, point, 60));
      return tap({ point, reach: 60, token: over && idOf(over) });
    },
  };
}

export const moveOffers: Offering<"move-villager"> = (asked, picked, { villager: id, faces, reach }) => {
  const villager = at(asked.view.open.villagers, id);
  const party = asked.view.flow.steps.findLast((frame) => frame.kind === "villagers");
  const count = party ? `Villager ${party.moved.length} of ${party.moved.length + party.left}. ` : "";
  const less = sum(faces) - reach / INCH;
  const text = `${less > 0 ? `−${less} ` : ""}= ${formatInches(reach)}`;
  return {
    ...moverOffers(asked, picked, villager),
    title: `Move a ${kindOf(villager)}`,
    hint: `${count}Tap in the ring.`,
    aside: { type: "dice", dice: faces.map((face) => ({ face })), text },
  };
};

/** Run for your lives!: everyone at once, or one civilian at a time. */
export const runOffers: Offering<"run"> = (asked, picked, { inches, moved }) => {
  const { game, view } = asked;
  const left = runners(view.open, moved);
  const runner = left.find(({ id }) => id === picked.figure);
  const mover = runner && moverOffers(asked, picked, runner);
  return {
    title: "Run for your lives!",
    hint: runner ? "Tap in the ring." : "Tap a civilian to steer it.",
    aside: { type: "dice", dice: [{ face: inches }] },
    order: runner ? (picked.order ?? aiming(runner, "exit")) : everyoneRuns(view.open, moved, "exit"),
    selectable: picked.order ? [] : left.map(idOf),
    focus: closeUpOn(left, inches * INCH),
    ...mover,
    buttons: mover
      ? [BACK, ...(mover.buttons ?? []).slice(0, 1)]
      : [giving("Stop", { type: "done" }, "pause")],
    tap(tap) {
      const figure = villagerOf(view.open, tap.token);
      const another = figure && figure !== runner && !picked.order;
      if (!another || (mover && !left.includes(figure))) return mover?.tap?.(tap);
      return refusalOf(game, view, aiming(figure, "stay")) ?? { select: { figure: figure.id } };
    },
  };
};

export const attackOffers: Offering<"pick-attack"> = (asked, picked, step) => {
  const { view } = asked;
  const shooters = step.shooters.map((id) => at(view.open.villagers, id));
  const shooter = shooters.find(({ id }) => id === picked.figure) ?? at(shooters, 0);
  const radius = view.scenario.ranges.villager + BASE - RADIUS;
  const offers: TearsOffers = {
    title: step.braves ? "Braves attack" : "Your go: attack, or hold",
    hint: `Tap a soldier to aim the ${kindOf(shooter)}.`,
    buttons: [giving("Hold", { type: "done" }, "pause")],
    selectable: [...shooters, ...targetsOf(view, shooter)].map(idOf),
    selected: [idOf(shooter)],
    marks: [{ type: "ring", at: shooter.at, radius, tone: "plain" }],
    focus: closeUpOn(shooters.flatMap((one) => [one, ...targetsOf(view, one)])),
    tap({ token }) {
      const figure = figureOf(view.open, token);
      if (!figure) return undefined;
      if (!("weapon" in figure)) {
        if (shooters.includes(figure)) return { select: { ...picked, figure: figure.id } };
        return whyNotAttack(view, step.shooters, figure.id, 0);
      }
      const others = picked.order?.type === "attack" ? picked.order.shots : [];
      const shots = [
        ...others.filter((shot) => shot.villager !== shooter.id),
        { villager: shooter.id, soldier: figure.id },
      ];
      const next = shooters.find(({ id }) => !shots.some((shot) => shot.villager === id)) ?? shooter;
      return { select: { figure: next.id, order: { type: "attack", shots } } };
    },
  };
  return mayBreakOff({ ...step, kind: "pick-attack" }) ? withEvents(asked, picked, offers) : offers;
};
