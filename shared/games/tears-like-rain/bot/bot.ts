import { leadOf } from "#shared/engine/bots/lead.ts";
import type { Bot } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import { memo } from "#shared/engine/memo.ts";
import type { View } from "#shared/engine/state.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { chanceOfAtLeast } from "#shared/skirmish/dice-totals.ts";
import { toSafety } from "../rules/edges.ts";
import { activeSeat, chanceToCover, gapTo, isStanding, rivalsOf, unattended } from "../rules/figures.ts";
import type { Order, Special } from "../rules/orders.ts";
import { everyoneAttacks } from "../rules/soldiers/attacks.ts";
import { saveBy } from "../rules/soldiers/saves.ts";
import { byHarm, freshSoldiers, quarriesOf } from "../rules/soldiers/soldiers.ts";
import { attemptAt, fittestHelper } from "../rules/specials/reactions.ts";
import { everyoneRuns, runners } from "../rules/specials/run.ts";
import { type Attempt, SPECIAL, whyNotAttempt } from "../rules/specials/specials.ts";
import { moveFor } from "../rules/villagers/aims.ts";
import { worthOf } from "../rules/villagers/escape.ts";
import { nextTargets } from "../rules/villagers/shots.ts";
import { freshVillagers, sendFirst } from "../rules/villagers/villagers.ts";
import type { Moment, Open, Tears, Villager } from "../types.ts";
import { escapePointsOf, overD6, plansFor, toHelp } from "./outlook.ts";

/** A lead that is better kept by ending the game than by adding to it. */
const SAFE_LEAD = 5;
/** Where soldiers keep coming, the normal bot flees, and turns to fight only for this many points. */
const A_STAND = 1.6;
/** The fewest expected points for which an attempt is spent while it could still be kept. */
const WORTH_TRYING = 0.2;

const hasSafeLead = ({ open, seat }: View<Tears>): boolean => leadOf(open.scores, seat) >= SAFE_LEAD;

/** What each event would be worth to whoever brought it about. */
const GAINS: Readonly<Record<Special, (view: View<Tears>) => number>> = {
  run(view) {
    const chance = ({ at, carrying }: Villager): number =>
      chanceToCover({ dice: 1, less: Math.min(1, carrying.length) }, toSafety(view.open, at));
    return sum(runners(view.open, []).map((one) => chance(one) * worthOf(view, one)));
  },
  braves(view) {
    const braves = view.open.villagers.filter((one) => one.kind === "brave" && isStanding(one));
    const gain = overD6(plansFor(view, braves, [], true).map(({ value }) => value));
    return view.scenario.fewestSoldiers > 0 && gain < A_STAND ? 0 : gain;
  },
  rain: (view) => escapePointsOf({ ...view, open: { ...view.open, rain: true } }) - escapePointsOf(view),
  strength(view) {
    const helper = fittestHelper(view.open);
    const wounded = unattended(view.open);
    if (!helper || helper.carrying.length + wounded.length < 2) return 0;
    // The second of the wounded is doubled too.
    return 2 * toHelp(view, { ...helper, strong: true }, wounded).value;
  },
  ghost: (view) => 0.1 * threatOf(view),
  flank: (view) => 0.3 * threatOf(view),
};

const threatOf = (view: View<Tears>): number =>
  leadOf(view.open.scores, activeSeat(view.open)) >= 0 ? escapePointsOf(view) : 0;

/** Every rival weighs the same events on the same table. */
const gainsOn = memo((_: Open): Partial<Record<Special, number>> => ({}));

function gainFrom(view: View<Tears>, special: Special): number {
  const known = gainsOn(view.open);
  known[special] ??= GAINS[special](view);
  const hastensTheEnd = special === "ghost" ? 0.5 : special === "flank" ? 0.7 : 0;
  return known[special] + (hasSafeLead(view) ? hastensTheEnd : 0);
}

/** `moment` is absent in the bot's own go. */
function bestAttempt(
  view: View<Tears>,
  specials: readonly Special[],
  least: number,
  moment?: Moment,
): Attempt | undefined {
  const { open, seat } = view;
  if (open.tried.includes(seat)) return undefined;
  let top: { attempt?: Attempt; value: number } = { value: least };
  for (const special of specials) {
    const attempt = attemptAt(open, special);
    if (whyNotAttempt(open, seat, attempt, moment)) continue;
    const value = chanceOfAtLeast(SPECIAL[special].needs) * gainFrom(view, special);
    if (value > top.value) top = { attempt, value };
  }
  return top.attempt;
}

/** An unused attempt is lost when the turn ends. */
const isLastGo = ({ open, seats }: View<Tears>): boolean => open.goes % seats === seats - 1;

function atWindow(view: View<Tears>, moment: Moment): Order | null {
  if (moment !== "start") return null;
  const { order } = view.open;
  const ownGoToCome = order.indexOf(view.seat) > order.indexOf(activeSeat(view.open));
  const least = isLastGo(view) ? 0.05 : WORTH_TRYING * (ownGoToCome ? 2.5 : 1);
  return bestAttempt(view, ["run", "braves", "flank", "ghost", "strength"], least, moment) ?? null;
}

const ownAttempt = (view: View<Tears>, specials: readonly Special[]): Attempt | undefined =>
  bestAttempt(view, specials, isLastGo(view) ? 0.05 : WORTH_TRYING);

function moveVillagers(view: View<Tears>, step: StepOf<Tears, "pick-villager">): Order {
  const { open } = view;
  const attempt = ownAttempt(view, ["run", "braves", "rain", "strength"]);
  if (attempt) return attempt;
  const plans = plansFor(view, freshVillagers(open, step), unattended(open), step.braves);
  return sendFirst(plans, step.left);
}

function moveRolled(view: View<Tears>, { villager: id, reach }: StepOf<Tears, "move-villager">): Order {
  const villager = at(view.open.villagers, id);
  const { aim } = at(plansFor(view, [villager], unattended(view.open), false), 0);
  const leaves = moveFor(view, villager, reach, "exit").off;
  return { type: "send", errands: [{ villager: id, aim: leaves ? "exit" : aim }] };
}

/** A wound is better than the odds of a normal save when help is near. A civilian is worth a longer way. */
function prefersWound(view: View<Tears>, villager: Villager): boolean {
  const others = view.open.villagers.filter((one) => one !== villager && isStanding(one));
  const near = villager.kind === "civilian" ? 600 : 300;
  return villager.carrying.length === 0 && gapTo(villager.at, others) < near;
}

function pickSaver(view: View<Tears>, id: number): Order {
  const { open, flow, seat } = view;
  const villager = at(open.villagers, id);
  const wanted = prefersWound(view, villager) ? "wound" : "normal";
  const rivals = rivalsOf(open, seat);
  const saver = rivals.find((rival) => saveBy(at(flow.policies, rival), open, villager) === wanted);
  return { type: "saver", seat: saver ?? at(rivals, 0), all: true };
}

function leastWorth(view: View<Tears>, among: readonly Villager[]): Order {
  const cheapestFirst = among.toSorted((a, b) => worthOf(view, a) - worthOf(view, b));
  return { type: "target", villager: at(cheapestFirst, 0).id };
}

export const advise: Bot<Tears> = (view, step) => {
  const { open } = view;
  switch (step.kind) {
    case "window":
      return atWindow(view, step.moment);
    case "lay-terrain":
    case "place":
    case "flank":
      return { type: "place-rest" };
    case "pick-soldier": {
      const soldiers = byHarm(view, freshSoldiers(open, step)).map(({ id }) => id);
      return { type: "advance", soldiers: soldiers.slice(0, step.left) };
    }
    case "pick-quarry":
      return leastWorth(view, quarriesOf(open, at(open.soldiers, step.soldier)));
    case "pick-target":
      return leastWorth(view, nextTargets(view, step));
    case "pick-saver":
      return pickSaver(view, at(step.hits, 0));
    case "save":
      return { type: "save", wound: prefersWound(view, at(open.villagers, step.villager)) };
    case "pick-villager":
      return moveVillagers(view, step);
    case "pause":
      return ownAttempt(view, ["run", "braves"]) ?? { type: "done" };
    case "move-villager":
      return moveRolled(view, step);
    case "pick-attack":
      return everyoneAttacks(view, step);
    case "run":
      return everyoneRuns(open, step.moved, "exit");
    default:
      return null;
  }
};
