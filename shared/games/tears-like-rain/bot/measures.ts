import { leadOf, prospectsOf } from "#shared/engine/bots/lead.ts";
import { bySomeTypes } from "#shared/engine/by-type.ts";
import type { Measures } from "#shared/engine/game.ts";
import { at, sum } from "#shared/engine/lists.ts";
import type { State } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { activeSeat, isPresent, rivalsOf } from "../rules/figures.ts";
import { SPECIAL } from "../rules/specials/specials.ts";
import { worthOf } from "../rules/villagers/escape.ts";
import { freshVillagers, sendFirst } from "../rules/villagers/villagers.ts";
import type { Step, Tears } from "../types.ts";
import { escapePointsOf, guidingPointsOf, leadingPlans } from "./outlook.ts";

const BEFORE_ESCAPES: readonly Step["kind"][] = [
  "begin-go",
  "count-villagers",
  "pick-villager",
  "move-villager",
];

/** Who has the next chance to bring villagers off. */
function nextToMove({ open, flow }: State<Tears>): Seat {
  const active = activeSeat(open);
  return flow.steps.some(({ kind }) => BEFORE_ESCAPES.includes(kind))
    ? active
    : at(rivalsOf(open, active), 0);
}

export const measures: Measures<Tears> = {
  orderOfPlay: ({ order }) => order,

  events: {
    "soldier-shot": "A soldier shoots",
    "villager-unhurt": "A villager is hit, but unhurt",
    "villager-wounded": "A villager is wounded",
    "villager-killed": "A villager dies",
    linked: "A wounded villager is helped",
    dropped: "A wounded villager is left behind",
    escaped: "Villagers escape",
    "villager-shot": "A villager attacks",
    "soldier-killed": "A soldier dies",
    "rolled-off": "Rivals roll off for an event",
    withdrew: "A beaten rival withdraws",
    strengthened: SPECIAL.strength.name,
    "braves-rose": SPECIAL.braves.name,
    "civilians-ran": SPECIAL.run.name,
    "ghost-rode": SPECIAL.ghost.name,
    "flank-began": SPECIAL.flank.name,
    "rain-fell": SPECIAL.rain.name,
  },

  fell(event, { villagers, soldiers }) {
    if (event.type === "villager-killed") return at(villagers, event.villager).at;
    return event.type === "soldier-killed" ? at(soldiers, event.soldier).at : undefined;
  },

  // Each choice comes with its alternatives, so that a rate can be given.
  habit: bySomeTypes({
    "save-chosen": ({ wound }) => (wound ? "Took the wound save" : "Took the normal save"),
    dropped: "Left a wounded villager behind",
    "villager-moved": ({ villager }, { villagers }) =>
      at(villagers, villager).carrying.length > 0 ? "Kept helping a wounded villager" : undefined,
    attempted: ({ special }) => `Attempted ${SPECIAL[special].name}`,
    lapsed: "Attempted no event in a turn",
  }),

  improve(view, step, advised) {
    if (step.kind !== "pick-villager" || advised?.type !== "send" || !view.scenario.guides) return undefined;
    return sendFirst(leadingPlans(view, freshVillagers(view.open, step), view.seat), step.left);
  },

  prospects(state, seat) {
    const { open } = state;
    if (!open.exit) return 1 / state.seats;
    const next = nextToMove(state);
    const scores = guidingPointsOf(state).map((points, whose) => points + at(open.scores, whose));
    const lead = leadOf(scores.with(next, at(scores, next) + escapePointsOf(state)), seat);
    const doubt = 1 + Math.sqrt(sum(open.villagers.filter(isPresent).map((one) => worthOf(state, one))));
    return prospectsOf(lead, doubt);
  },
};
