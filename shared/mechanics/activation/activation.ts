// The ways of taking turns, as parts of a `Game`. The scenario's `activation` picks one.

import type { Bot, Line, Reactions, Scene } from "#shared/engine/game.ts";
import type { Plans } from "#shared/engine/plans/plans.ts";
import type { View } from "#shared/engine/state.ts";
import type { Play, Rules } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised } from "#shared/engine/words.ts";
import { playerName } from "#shared/skirmish/narration.ts";
import { cardSteps, startCards, unmarked } from "./cards/steps.ts";
import { CARD_CHECKS, cardLine } from "./cards/words.ts";
import { fateSteps, startFate, unitsOfCard } from "./fate/steps.ts";
import { FATE_CHECKS, fateLine } from "./fate/words.ts";
import { plansOf } from "./plans.ts";
import { reactions } from "./reactions.ts";
import { readyUnits, turnSteps } from "./turns/steps.ts";
import { turnLine } from "./turns/words.ts";
import {
  type ActionOf,
  type Activated,
  type ActivationEvent,
  type ActivationStep,
  anyHost,
  type Host,
  type Hosting,
  type Unit,
} from "./types.ts";
import { bestOrder, forceOf, unitOf } from "./units.ts";
import { bestSheet, writtenSteps } from "./written/steps.ts";

export interface Activation<T extends Hosting> {
  steps: Rules<T, ActivationStep["kind"]>;
  /** A game calls this in round 1, between goes, once its units are on the table. */
  start(play: Play<T>): void;
  reactions: Reactions<T>;
  /** A game adds the `steps` and `marks` by which a plan shows an action. */
  plans: Plans<T>;
  /** It uses every card, never breaks in, and gives the best of the game's options. */
  advise: Bot<T>;
  narrate(event: ActivationEvent<ActionOf<T>>, scene: Scene<T>): Line | null;
  checks: Readonly<Record<string, Line>>;
}

/** The units that may be given an order at a step. */
export function actorsAt(host: Host, view: View<Activated>, step: ActivationStep): Unit[] {
  if (step.kind === "act") return unmarked(host, view);
  if (step.kind === "turn-act") return readyUnits(host, view.open, step.seat);
  if (step.kind === "fate-act") return unitsOfCard(host, view.open, step);
  return step.kind === "write" ? forceOf(host, view.open, view.seat) : [];
}

export const isOrdering = (step: { kind: string } | undefined): boolean =>
  ["act", "fate-act", "turn-act", "write"].includes(step?.kind ?? "");

function advise(host: Host, view: View<Activated>, step: ActivationStep): Activated["order"] | null {
  if (step.kind === "card") return { type: "use" };
  if (step.kind === "write") return { type: "write", orders: bestSheet(host, view) };
  if (!isOrdering(step)) return null;
  const order = bestOrder(host, view, actorsAt(host, view, step));
  return order ? { type: "act", ...order } : { type: "stop" };
}

function narrate(host: Host, event: Activated["event"], scene: Scene<Activated>): Line | null {
  const player = (seat: Seat): string => playerName(scene.names, seat);
  const line = (text: string, rule: string): Line => ({ text: capitalised(text), rule });
  switch (event.type) {
    case "round":
      return line(`Round ${event.round}.`, "winning");
    case "beaten":
      return line(`${player(event.seat)} has nobody left.`, "winning");
    case "handed-in":
      return line(`${player(event.seat)} has written orders.`, "written");
    case "order-written": {
      if (event.order === null) return null;
      const unit = unitOf(host, scene.open, event.unit);
      return line(`${unit.name} is told to ${host.describe(scene, unit, event.order)}.`, "actions");
    }
    default:
      return (
        cardLine(event, scene.open, player) ??
        fateLine(host, event, scene.open, player) ??
        turnLine(event, player)
      );
  }
}

export function activationOf<T extends Hosting, U extends Unit>(typed: Host<T, U>): Activation<T> {
  const host = anyHost(typed);
  const activation: Activation<Activated> = {
    steps: {
      ...cardSteps(host),
      ...fateSteps(host),
      ...writtenSteps(host),
      ...turnSteps(host),
      perform: { run: (play, { who }) => host.perform(play, [unitOf(host, play.open, who)]) },
    },
    start(play) {
      if (play.scenario.activation === "cards") startCards(play);
      else if (play.scenario.activation === "fate") startFate(host, play);
      else play.next({ kind: play.scenario.activation === "written" ? "call-orders" : "open-turn" });
    },
    reactions,
    plans: plansOf(host),
    advise: (view, step) => advise(host, view, step),
    narrate: (event, scene) => narrate(host, event, scene),
    checks: { ...CARD_CHECKS, ...FATE_CHECKS },
  };
  return activation as unknown as Activation<T>;
}
