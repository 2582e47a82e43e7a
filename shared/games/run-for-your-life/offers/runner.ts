import { memo } from "#shared/engine/memo.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import { Chance } from "#shared/skirmish/chance.ts";
import { fact } from "#shared/skirmish/forecast.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { type Asked, CLEAR, type Effect, giving, type Offer, selecting } from "#shared/skirmish/offers.ts";
import type { Part } from "#shared/skirmish/parts.ts";
import { nearestWithin } from "#shared/skirmish/prompt.ts";
import { endOf } from "#shared/space/path.ts";
import { formatInches, type Point, toward, within } from "#shared/space/point.ts";
import { canHideAfter } from "../bot/options.ts";
import { belongingsOf } from "../looks.ts";
import { SURE_FOOTED, trying } from "../odds.ts";
import { reachOfWalk } from "../outlines.ts";
import { CONTACT } from "../rules/combat/fight.ts";
import type { MoveOrder, Order } from "../rules/orders.ts";
import { arrivals, CARD_ON, ENTERS_ON } from "../rules/pursuers/entry.ts";
import { leavesTracks } from "../rules/pursuers/tracks.ts";
import { type Action, actionsOf } from "../rules/runner/actions.ts";
import { GAIT_NAMES, gaitsOf, pointsLeft } from "../rules/runner/gaits.ts";
import { planMove, type Stretch } from "../rules/runner/movement.ts";
import { hunting } from "../rules/sight.ts";
import { groundAt, landOf } from "../rules/terrain.ts";
import { GROUND_NAMES } from "../text/names.ts";
import type { Chase, Gait, Runner, Situation } from "../types.ts";
import type { ChaseOffers, Picked } from "./selection.ts";

/** The things most worth knowing that he could do, the weightiest first. */
const HEADLINES = ["Ambush", "Attack", "Throw", "Hide", "Search", "Jump", "Climb"];
const QUIET = {
  run: "No tracks",
  walk: "No tracks",
  creep: "Silent",
  swim: "Quiet",
  swimFast: "Heard at 4″",
};
/** Further than any move, so that a change of gait keeps the direction and not the distance. */
const ONWARD = 3;
const NOTHING_TO_DO =
  "There is nothing to do here. Cover, huts, trees, gullies, water and bodies all offer something: plan a move to one and tap “Then act”.";

const diceOf = ({ move: { dice } }: Runner): Part => ({
  type: "dice",
  dice: [
    { face: dice[0], caption: ["Move", `+${dice[0]}″`] },
    { face: dice[1], colour: "brass", caption: ["Event", dice[1] === CARD_ON ? "A card" : "No card"] },
    { face: dice[2], colour: "rust", caption: ["Pursuer", dice[2] === ENTERS_ON ? "One more" : "No more"] },
  ],
});

function plight({ scenario, open, own }: Situation): string {
  const men = hunting(open);
  const where = GROUND_NAMES[groundAt(landOf(open), own.at, own.aloft)];
  if (open.pursuers.length === 0) {
    if (arrivals(scenario, open, own) > 0) return "The hunt starts after this move.";
    const early = scenario.certainEntry && open.move <= scenario.certainMove;
    return early ? `The hunt starts by the end of move ${scenario.certainMove}.` : "Nobody is after you yet.";
  }
  const seers = men.filter(({ sees }) => sees).length;
  if (seers > 0) return `In sight of ${counted(seers, "pursuer")}, ${where}.`;
  const trackers = men.filter(({ trail }) => trail === "on").length;
  const others = trackers > 0 ? `${trackers} on your tracks` : `${men.length} searching`;
  return `${own.hidden ? "Hidden" : "Unseen"} ${where}. ${others}.`;
}

/** What is selected once an order has been played. */
function nextAfter({ move }: Runner, order: Order, charging?: boolean): Picked {
  const swims = order.type === "move" && order.gait === "swimFast" && order.after === "end";
  return swims || order.type === "attack" ? { finishing: move.spent } : { charging };
}

function actionList(asked: Asked<Chase>, actions: readonly Action[], closed: Picked): ChaseOffers["dialog"] {
  const { own } = asked.view;
  const options = actions.map(({ name, note, order }): Offer<Chase, Picked> => {
    const happens = order.type === "throw" ? fact<Chase>("threw", { hit: true }) : SURE_FOOTED;
    const detail = note.map((word, nth) => {
      if (typeof word === "number") return Chance.of(trying(asked, order), happens, () => word);
      return nth === 0 ? capitalised(word) : word;
    });
    if (order.type === "throw" && note.includes(0))
      return { label: name, does: new Refusal("throwing", "No roll could wound him from here.") };
    return { label: name, detail, does: { order, next: nextAfter(own, order) } };
  });
  const text = `${formatInches(pointsLeft(own))} left of this move. A point is an inch.`;
  return {
    title: "Do something else",
    content: [
      belongingsOf(own),
      { type: "text", text, style: "hint" },
      actions.length > 0
        ? { type: "options", label: "Actions", style: "list", options }
        : { type: "text", text: NOTHING_TO_DO },
    ],
    closed,
  };
}

interface Route {
  gait: Gait | undefined;
  stretch?: Stretch;
  order?: MoveOrder;
}

/** The move that a selection makes of a suggested one. */
function routeOf({ open, own }: Situation, picked: Picked, hint: MoveOrder | undefined): Route {
  const land = landOf(open);
  const fastest = gaitsOf(land, own).find((one) => pointsLeft(own, one) > 0);
  // He goes at an enemy as fast as he can, whatever gait was suggested for getting away.
  const charging = picked.charging && picked.to;
  const gait = picked.gait ?? (charging ? undefined : hint?.gait) ?? fastest;
  const chosen = picked.gait ?? picked.to;
  const end = hint ? endOf(hint.path) : { x: own.at.x, y: 0 };
  const onward = { x: own.at.x + (end.x - own.at.x) * ONWARD, y: own.at.y + (end.y - own.at.y) * ONWARD };
  const stretch =
    gait && planMove(land, own, gait, ...(chosen ? [picked.to ?? onward] : (hint?.path.slice(1) ?? [])));
  const after = charging ? "act" : ((chosen ? undefined : hint?.after) ?? "end");
  return { gait, stretch, order: gait && stretch && { type: "move", gait, path: stretch.path, after } };
}

function gaitOffer({ open, own }: Situation, picked: Picked, gait: Gait): Offer<Chase, Picked> {
  const ground = groundAt(landOf(open), own.at, own.aloft);
  return {
    label: `${GAIT_NAMES[gait]} ${formatInches(pointsLeft(own, gait, [...own.move.crossed, ground]))}`,
    detail: leavesTracks(own, gait, ground) ? "Tracks" : QUIET[gait],
    does:
      pointsLeft(own, gait) > 0
        ? { select: { ...picked, gait } }
        : new Refusal("gaits", "No points are left."),
  };
}

function reachMark({ open, own }: Situation, gait: Gait, avoid: Point | undefined): Mark {
  const radius = pointsLeft(own, gait);
  if (gait === "walk") return { type: "zone", areas: [reachOfWalk(own, landOf(open))] };
  return { type: "ring", at: own.at, radius, label: formatInches(radius), avoid };
}

/** Finding them tries every task, and no tap changes them. */
const knownActions = memo(actionsOf);

export function runnerOffers(asked: Asked<Chase>, picked: Picked): ChaseOffers {
  const { view } = asked;
  const { open, own } = view;
  // An order that was set aside leaves him as he was.
  if (picked.finishing !== undefined && (own.move.halted || own.move.spent > picked.finishing))
    return { title: "Finish your move", order: { type: "end" }, automatic: true };

  const actions = knownActions(view);
  const chosen = Boolean(picked.gait ?? picked.to);
  const attack =
    picked.charging && !picked.to ? actions.find(({ order }) => order.type === "attack") : undefined;
  const suggested = attack?.order ?? asked.suggestion;
  const hint = suggested?.type === "move" ? suggested : undefined;
  const { gait, stretch, order: move } = routeOf(view, picked, hint);
  const order = move ?? ((!chosen && !hint && suggested) || { type: "end" as const });

  const aim = (to: Point, charging: boolean): Effect<Chase, Picked> => {
    const select = { gait: picked.gait, to, charging };
    const why = gait ? "You cannot get any nearer to that place." : "You cannot move any further now.";
    return routeOf(view, select, hint).order ? { select } : new Refusal("gaits", why);
  };
  const buttons: Offer<Chase, Picked>[] = chosen ? [CLEAR] : [];
  if (!chosen && order.type !== "end") buttons.push(giving("Stay", { type: "end" }, "flag"));
  if (chosen && move?.after === "end" && stretch?.stop !== "shore")
    buttons.push(giving("Then act", { ...move, after: "act" }, "plus"));
  if (chosen && move && stretch && canHideAfter(view, move.gait, stretch))
    buttons.push(giving("Hide", { ...move, after: "hide" }, "eye"));
  const headline = HEADLINES.find((word) => actions.some(({ name }) => name.startsWith(word))) ?? "Tasks";
  const options = [
    ...gaitsOf(landOf(open), own).map((one) => ({ ...gaitOffer(view, picked, one), pressed: one === gait })),
    { ...selecting("Other", { ...picked, listing: true }), detail: `${headline}…` },
  ];
  return {
    title: own.move.spent > 0 || own.move.halted ? "Finish your move" : "Your move: choose a gait",
    hint: plight(view),
    above: [diceOf(own), { type: "options", label: "Gait", style: "radio", options }],
    below: [belongingsOf(own)],
    dialog: picked.listing ? actionList(asked, actions, { ...picked, listing: false }) : undefined,
    order,
    next: nextAfter(own, order, Boolean(picked.charging && picked.to)),
    buttons,
    selected: ["runner"],
    draggable: ["runner"],
    marks: gait ? [reachMark(view, gait, move?.path.at(-1))] : [],
    tap({ point, reach }) {
      const enemy = nearestWithin([...hunting(open), ...own.animals], point, reach);
      if (enemy && within(enemy.at, own.at, CONTACT + 10)) return { select: { ...picked, listing: true } };
      return aim(enemy ? toward(enemy.at, own.at, CONTACT) : point, enemy !== undefined);
    },
    drag(_token, to, dropped) {
      return dropped ? this.tap?.({ point: to, reach: 60 }) : aim(to, false);
    },
  };
}
