import { prospectsOf } from "#shared/engine/bots/lead.ts";
import { bySomeTypes } from "#shared/engine/by-type.ts";
import type { Measures } from "#shared/engine/game.ts";
import { at } from "#shared/engine/lists.ts";
import { centreOf } from "#shared/space/grid.ts";
import { lastTurn } from "../rules/endings.ts";
import { ATTACKER, type Raid } from "../types.ts";
import { outlook } from "./outlook.ts";
import { timelyOrder } from "./priorities.ts";
import { favouring } from "./worth.ts";

export const measures: Measures<Raid> = {
  events: {
    joker: "A Joker ended the turn",
    moved: "Move",
    fought: "Melee",
    shot: "Shot",
    dispatched: "Downed figure dispatched",
    retreated: "Retreat",
    ejected: "Crowded out by a cow",
    downed: "Figure downed",
    killed: "Figure killed",
    "cow-attacked": "Cow attacked",
    drove: "Cow driven",
    stampede: "Cattle ran",
    torched: "Torch tried",
    doused: "Dousing tried",
    burned: "Fire damage",
    destroyed: "Building destroyed",
    morale: "Morale test",
    recovery: "Recovery",
    summoned: "Chief brought on",
    "fought-on": "The militia fought on",
  },
  fell: (event, before) =>
    event.type === "killed" ? centreOf(at(before.figures, event.figure).at) : undefined,
  habit: bySomeTypes({
    dispatched: "Dispatched a downed enemy",
    drove: (_, { go }) => `Drove cattle as the ${go?.seat === ATTACKER ? "raiders" : "militia"}`,
    "cow-attacked": "Attacked a cow",
    torched: "Tried to light a fire",
    doused: "Tried to put out a fire",
    moved: ({ cost }) => (cost > 1 ? "Paid extra to move a figure again" : undefined),
    "go-ended": (_, { go }) => (go?.points ? "Left action points unspent" : undefined),
  }),
  improve: (view, step) =>
    step.kind === "act" && view.scenario.mission === "raid" ? timelyOrder(view, step.seat) : undefined,
  prospects(state, seat) {
    // The outlook of a raid is rough, so only a gain of most of a point should outweigh the normal bot.
    const doubt =
      (state.scenario.mission === "raid" ? 5 : 1) * Math.max(1, lastTurn(state) - state.open.turn + 2);
    return prospectsOf(favouring(seat, outlook(state)), doubt);
  },
};
