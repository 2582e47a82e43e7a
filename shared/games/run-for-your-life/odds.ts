// The chances that a player is shown, and the trials behind them.

import { at, sum } from "#shared/engine/lists.ts";
import { Chance, chanceOfAny, type Happens, type Trial } from "#shared/skirmish/chance.ts";
import { fact, forecast, not, outcomesOfTrial, supposing } from "#shared/skirmish/forecast.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import type { Tile } from "#shared/skirmish/parts.ts";
import { endOf } from "#shared/space/path.ts";
import { INCH, type Point, within } from "#shared/space/point.ts";
import { evolve } from "./rules/evolve.ts";
import type { Aim, MoveOrder, Order, PursueOrder } from "./rules/orders.ts";
import { arrivals, CARD_ON, entryNow } from "./rules/pursuers/entry.ts";
import { PACE_RULES } from "./rules/pursuers/paces.ts";
import { hunting, seersOf } from "./rules/sight.ts";
import { ADJACENT, isAcross, landOf } from "./rules/terrain.ts";
import { assailantsOf } from "./rules/turn.ts";
import { nameOf } from "./text/names.ts";
import type { Chase, Open, Pace, Pursuer, Situation } from "./types.ts";

const entering = (open: Open, place: Point): Open =>
  evolve(open, { type: "entered", id: open.pursuers.length, at: place, weapon: "sword" });

/** The table as it will be when this move's pursuers have come on. */
export function withArrivals({ scenario, open, own }: Situation): Open {
  let next = open;
  for (let due = arrivals(scenario, open, own); due > 0; due--)
    next = entering(next, entryNow(scenario, open));
  return next;
}

/** Whether the best roll of a run could bring him within reach of a place. */
const couldReach = (man: Pursuer, place: Point): boolean =>
  within(man.at, place, (PACE_RULES.run.inches + 6) * INCH + ADJACENT);

const pursuing = (pace: Pace, aim: Aim): PursueOrder => ({ type: "pursue", pace, aim, shouts: false });

/** A second player is taken to run at the runner with every man who sees him. */
const chasing: Trial<Chase>["answer"] = ({ open }, step) => {
  const man = step.kind === "command" ? open.pursuers[step.id] : undefined;
  return man ? pursuing(man.sees ? "run" : "search", man.sees ? "quarry" : man.at) : null;
};

const CAUGHT: Happens<Chase> = (_facts, { open }) => assailantsOf(open).length > 0;
function reaches(id: number): Happens<Chase> {
  return (_facts, { open }) => assailantsOf(open).some((man) => man.id === id);
}
export const SURE_FOOTED: Happens<Chase> = not(fact("fumbled"));
const STAYS_HIDDEN: Happens<Chase> = not(fact("discovered"));
const LOSES_TRAIL: Happens<Chase> = (facts) =>
  facts.some((one) => one.type === "$roll" && one.check.startsWith("keep-trail") && !one.passed);

/** One order of the runner's, and nothing that follows it. */
export const trying = ({ view }: Asked<Chase>, order: Order): Trial<Chase> => ({
  view,
  order,
  until: ["aftermath"],
});

/**
 * That anyone is upon the runner once the pursuers have moved, if no card or animal comes between. Each pursuer
 * is tried alone, with either weapon if he is yet to enter, since together they have too many outcomes.
 */
function chanceOfCapture({ game, view }: Asked<Chase>, order: Order, end: Point): Chance {
  const { own } = view;
  const quiet = {
    ...own,
    animals: [],
    move: { ...own.move, dice: [own.move.dice[0], 1, own.move.dice[2]] as const },
  };
  const trial: Trial<Chase> = {
    view: supposing(view, { own: quiet }),
    order,
    answer: chasing,
    until: ["melee", "turn"],
  };
  return Chance.of(trial, CAUGHT, () => {
    const starts = outcomesOfTrial(game, { ...trial, until: ["pursuers"] });
    const byWeapon = (id: number, weapon: Pursuer["weapon"]): number => {
      const armed = starts.filter(({ result }) => at(result.state.open.pursuers, id).weapon === weapon);
      const state = armed[0]?.result.state;
      if (!state) return 0;
      const step = { kind: "pursuer", id } as const;
      const alone = supposing(view, { open: state.open, own: state.own[view.seat], step });
      const chanceOf = forecast(game, { view: alone, answer: chasing });
      return sum(armed.map(({ chance }) => chance)) * chanceOf(reaches(id)).value;
    };
    const near = at(starts, 0).result.state.open.pursuers.filter((man) => couldReach(man, end));
    const each = near.map(({ id }) => byWeapon(id, "spear") + byWeapon(id, "sword") + byWeapon(id, "knife"));
    return chanceOfAny(each);
  });
}

/** A lone pursuer is set down on a hidden runner, and given an order. */
function passerBy(
  { view }: Asked<Chase>,
  place: Point,
  order: PursueOrder,
  trail: Pursuer["trail"],
): Trial<Chase> {
  const { pursuers } = entering({ ...view.open, pursuers: [] }, place);
  const open = { ...view.open, quarry: null, pursuers: pursuers.map((man) => ({ ...man, trail })) };
  const own = { ...view.own, at: place, hidden: true, bodies: [] };
  return { view: supposing(view, { open, own, step: { kind: "command", id: 0 } }), answer: () => order };
}

const chanceToStayHidden = (asked: Asked<Chase>, place: Point): Chance =>
  forecast(asked.game, passerBy(asked, place, pursuing("creep", place), "none"))(STAYS_HIDDEN);

const chanceToShakeOff = (asked: Asked<Chase>, place: Point): Chance =>
  forecast(asked.game, passerBy(asked, place, pursuing("trot", "trail"), "on"))(LOSES_TRAIL);

/** For the pursuers' player: that his man reaches the runner, or keeps the tracks. */
export function chanceOfPursuit(
  { game, view, step }: Asked<Chase>,
  man: Pursuer,
  order: PursueOrder,
): Chance {
  const chanceOf = forecast(game, { view: supposing(view, { step }), order });
  return chanceOf(order.aim === "quarry" ? reaches(man.id) : not(LOSES_TRAIL));
}

/** The one figure that matters most about ending the move at the end of a path, or with none, where he stands. */
export function outlookOf(asked: Asked<Chase>, move?: MoveOrder, leavesTracks = false): Tile {
  const { game, view } = asked;
  const { own } = view;
  const at = move ? endOf(move.path) : own.at;
  if (move?.gait === "swimFast")
    return {
      value: forecast(game, trying(asked, move))(SURE_FOOTED),
      label: "to keep it up, or else it is a slow swim",
    };
  if (isAcross(at)) return { value: "Safe", label: "That is the far bank", tone: "act" };
  if (move ? move.after === "hide" : own.hidden)
    return { value: chanceToStayHidden(asked, at), label: "that a man creeping within 2″ misses you" };

  const open = withArrivals(view);
  const [seer] = seersOf(landOf(open), open, { at, aloft: own.aloft });
  if (seer && hunting(open).some((man) => couldReach(man, at))) {
    const value = chanceOfCapture(asked, move ? { ...move, after: "end" } : { type: "end" }, at);
    const detail = own.move.dice[1] === CARD_ON ? "Unless the card changes things" : undefined;
    return { value, label: "that they run you down there", detail, tone: "threat" };
  }
  if (seer) return { value: "Seen", label: `by ${nameOf(seer.id)}, but out of his reach`, tone: "threat" };
  if (leavesTracks)
    return { value: chanceToShakeOff(asked, at), label: "that a trotting pursuer loses your tracks" };
  return { value: "Unseen", label: "there, and no fresh tracks", tone: "act" };
}
