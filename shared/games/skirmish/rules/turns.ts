// What the activation systems need to know of this game, and what opens and closes a turn.
import { Refusal } from "#shared/engine/refusal.ts";
import { REFEREE } from "#shared/engine/types.ts";
import { type Activation, activationOf } from "#shared/mechanics/activation/activation.ts";
import type { Host } from "#shared/mechanics/activation/types.ts";
import { bestAction, bestOrder, hasAShot, rankedOrders } from "../bot/options.ts";
import { isReal } from "../ruleset/schema.ts";
import { actionInWords, FATES } from "../text/words.ts";
import type { Figure, Play, Skirmish } from "../types.ts";
import { checkAction } from "./actions.ts";
import { checkEnd, endGame } from "./ending.ts";
import { fighters, figureOf, isFighting } from "./figures.ts";
import { testMorale, testSides, WAIT } from "./morale.ts";
import { scoreHolds } from "./objectives.ts";
import { advance, perform } from "./perform.ts";
import { doDeed } from "./real-table.ts";
import { fireTriggers } from "./triggers.ts";

/** The game's own sides act last, one figure at a time, as the normal bot would. */
function runOwnSides(play: Play): void {
  for (const { id, seat } of fighters(play)) {
    const figure = figureOf(play, id);
    if (seat === REFEREE && isFighting(figure))
      perform(play, [{ who: id, action: bestAction(play, figure).action }]);
  }
}

/** Nobody escapes a morale test by not being given an action. */
function testShaken(play: Play): void {
  for (const { id } of fighters(play)) {
    const action = isFighting(figureOf(play, id)) ? testMorale(play, figureOf(play, id)) : undefined;
    const figure = figureOf(play, id);
    if (!action || !isFighting(figure)) continue;
    if (action.type === "wait") play.emit({ type: "noted", who: id, change: { stunned: true } });
    else if (!(checkAction(play, figure, action) instanceof Refusal)) advance(play, figure, action);
  }
}

function endRound(play: Play): boolean {
  if (!isReal(play.scenario)) {
    runOwnSides(play);
    testShaken(play);
    testSides(play);
    scoreHolds(play);
  }
  if (checkEnd(play) || play.over) return false;
  if (play.open.round >= play.scenario.turns) endGame(play, "turns");
  return !play.over;
}

export function beginRound(play: Play): boolean {
  fireTriggers(play, { type: "turn" });
  if (!fighters(play).some(({ seat }) => seat !== REFEREE)) endGame(play, "last-side");
  return !play.over;
}

export const host: Host<Skirmish, Figure> = {
  noun: { one: "figure", many: "figures" },
  units: (open) => open.figures,
  isOut: (figure) => !isFighting(figure),
  fateOf: ({ status }) => FATES[status],
  refusal(table, figure, action) {
    const checked = checkAction(table, figure, action);
    return checked instanceof Refusal ? checked : undefined;
  },
  options: rankedOrders,
  best: bestOrder,
  describe: actionInWords,
  perform(play, figures) {
    const orders = figures.map(({ id, seat }) => ({ who: id, action: play.own(seat).orders[id] ?? WAIT }));
    if (isReal(play.scenario))
      for (const { who, action } of orders) doDeed(play, figureOf(play, who), action);
    else perform(play, orders);
    checkEnd(play);
  },
  endRound,
  beginRound,
  isMove: ({ type }) => type === "move",
  hasAShot,
  flipPolicy: ({ flipped }) => flipped,
};

export const activation: Activation<Skirmish> = activationOf(host);
