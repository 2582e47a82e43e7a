// The trials behind each chance that a player is shown.
import { at, sum } from "#shared/engine/lists.ts";
import { Chance, type Happens, type Trial } from "#shared/skirmish/chance.ts";
import { fact, forecast, outcomesOfTrial, supposing } from "#shared/skirmish/forecast.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import { INCH, type Point, within } from "#shared/space/point.ts";
import { evolve } from "./rules/evolve.ts";
import type { Aim, Order, PursueOrder } from "./rules/orders.ts";
import { arrivals, entryNow } from "./rules/pursuers/entry.ts";
import { PACE_RULES } from "./rules/pursuers/paces.ts";
import { ADJACENT } from "./rules/terrain.ts";
import { assailantsOf } from "./rules/turn.ts";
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
export const couldReach = (man: Pursuer, place: Point): boolean =>
  within(man.at, place, (PACE_RULES.run.inches + 6) * INCH + ADJACENT);

const pursuing = (pace: Pace, aim: Aim): PursueOrder => ({ type: "pursue", pace, aim, shouts: false });

/** A second player is taken to run at the runner with every man who sees him. */
const chasing: Trial<Chase>["answer"] = ({ open }, step) => {
  const man = step.kind === "command" ? open.pursuers[step.id] : undefined;
  return man ? pursuing(man.sees ? "run" : "search", man.sees ? "quarry" : man.at) : null;
};

const CAUGHT: Happens<Chase> = (_facts, { open }) => assailantsOf(open).length > 0;
export const SURE_FOOTED: Happens<Chase> = (facts) => !facts.some(({ type }) => type === "fumbled");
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
export function chanceOfCapture({ game, view }: Asked<Chase>, order: Order, end: Point): Chance {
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
      const alone = supposing(view, {
        open: state.open,
        own: state.own[view.seat],
        step: { kind: "pursuer", id },
      });
      const reaches: Happens<Chase> = (_facts, { open }) => assailantsOf(open).some((man) => man.id === id);
      return (
        sum(armed.map(({ chance }) => chance)) *
        forecast(game, { view: alone, answer: chasing })(reaches).value
      );
    };
    const near = at(starts, 0).result.state.open.pursuers.filter((man) => couldReach(man, end));
    const each = near.map(({ id }) => byWeapon(id, "spear") + byWeapon(id, "sword") + byWeapon(id, "knife"));
    return 1 - each.reduce((none, chance) => none * (1 - chance), 1);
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

export const chanceToStayHidden = (asked: Asked<Chase>, place: Point): Chance =>
  forecast(
    asked.game,
    passerBy(asked, place, pursuing("creep", place), "none"),
  )((facts, state) => !fact<Chase>("discovered")(facts, state));

export const chanceToShakeOff = (asked: Asked<Chase>, place: Point): Chance =>
  forecast(asked.game, passerBy(asked, place, pursuing("trot", "trail"), "on"))(LOSES_TRAIL);

/** For the pursuers' player: that his man reaches the runner, or keeps the tracks. */
export function chanceOfPursuit(
  { game, view, step }: Asked<Chase>,
  man: Pursuer,
  order: PursueOrder,
): Chance {
  const chanceOf = forecast(game, { view: supposing(view, { step }), order });
  return order.aim === "quarry"
    ? chanceOf((_facts, { open }) => assailantsOf(open).some(({ id }) => id === man.id))
    : chanceOf((facts, state) => !LOSES_TRAIL(facts, state));
}
