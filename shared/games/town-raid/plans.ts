// Planning a go: the action card is a king, and every card drawn in the go comes to nothing.

import { bySomeTypes } from "#shared/engine/by-type.ts";
import { at } from "#shared/engine/lists.ts";
import type { Plans } from "#shared/engine/plans/plans.ts";
import { makeCard } from "#shared/engine/random/cards.ts";
import { Refusal, refuse } from "#shared/engine/refusal.ts";
import { centreOf, directionName, neighbour, type Square, squareName } from "#shared/space/grid.ts";
import { isAction, refusalOf } from "./rules/actions.ts";
import { groundOf } from "./rules/ground.ts";
import type { Action, Order } from "./rules/orders.ts";
import { roleOf } from "./text/names.ts";
import { type Contest, type Event, type Open, type Raid, UNPLACED } from "./types.ts";

const KING = makeCard(13, "spades");
const TIE: Contest = { attack: [KING], defence: [KING], bonus: [0, 0] };

/** The event of an action that draws cards, had they come to nothing. */
const missed = bySomeTypes<Action, [], Event>({
  attack: ({ figure, target }) => ({ type: "fought", figure, target, harm: "nothing", ...TIE }),
  shoot: ({ figure, target }) => ({ type: "shot", figure, target, hit: false, ...TIE }),
  slaughter: ({ figure, cow }) => ({ type: "cow-attacked", figure, cow, killed: false, ...TIE }),
  torch: ({ figure, building }) => ({ type: "torched", figure, building, card: KING, lit: false }),
  douse: ({ figure, building }) => ({ type: "doused", figure, building, card: KING, out: false }),
});

function goalOf(open: Open, action: Action): Square {
  if (action.type === "move") return action.to;
  if (action.type === "drive") return neighbour(at(open.cows, action.cow).at, action.direction);
  if ("target" in action) return at(open.figures, action.target).at;
  return "cow" in action
    ? at(open.cows, action.cow).at
    : at(at(groundOf(open.field).sites, action.building).squares, 0);
}

function describe({ figures }: Open, order: Order): string {
  if (!isAction(order)) return order.type === "finish" ? "Finish the go" : "Deploy";
  const role = (id: number): string => `the ${figures[id] ? roleOf(figures[id]) : "figure"}`;
  const who = role(order.figure);
  switch (order.type) {
    case "move":
      return `Move ${who} to ${squareName(order.to)}`;
    case "attack":
    case "shoot":
    case "dispatch":
      return `Have ${who} ${order.type} ${role(order.target)}`;
    case "slaughter":
      return `Have ${who} attack a cow`;
    case "drive":
      return `Have ${who} drive a cow ${directionName(order.direction)}`;
    case "torch":
    case "douse":
      return `Have ${who} ${order.type} a house`;
  }
}

export const plans: Plans<Raid> = {
  miss(play, step, order) {
    const event = step.kind === "act" && isAction(order) && !refusalOf(play, order) && missed(order);
    if (event) play.emit(event);
    return Boolean(event);
  },
  nextGo(play, seat) {
    if (play.open.turn === 0) refuse("goes", "The raid has not begun.");
    play.beginGo(seat);
    play.emit({ type: "go-began", seat, card: KING });
    play.next({ kind: "act", seat }, { kind: "carry-on", seat });
  },
  unreached(_view, _planned, facts) {
    const voided = facts.some((fact) => fact.type === "joker" && fact.voids);
    return new Refusal("goes", voided ? "A Joker ended the go." : "The go had no action point left for it.");
  },
  describe: ({ open }, { order }) => describe(open, order),
  marks({ open }, order) {
    const from = isAction(order) ? at(open.figures, order.figure).at : UNPLACED;
    if (!isAction(order) || from === UNPLACED) return [];
    const kind = order.type === "move" ? "move" : "aim";
    return [{ kind, from: centreOf(from), to: centreOf(goalOf(open, order)) }];
  },
};
