import * as v from "valibot";
import type { Policies } from "#shared/engine/game.ts";
import { type Field, listOf, oneOf, toggle, whole } from "#shared/engine/scenario/fields.ts";
import { integer, orderOf } from "#shared/skirmish/schemas.ts";
import { RANKS } from "./cards/deck.ts";
import type { ActivationOrder, FlipPolicy, Reaction } from "./types.ts";

export const activationField: Field<"cards" | "fate" | "written"> = oneOf(
  "cards",
  { cards: "Card initiative", fate: "Fate deck", written: "Written orders" },
  { title: "Who acts when" },
);

export const handFields: { limitHands: Field<boolean>; handLimit: Field<number> } = {
  limitHands: toggle(true, {
    title: "Limit hands",
    help: "A house rule. With a full hand, a flipped card must be used.",
  }),
  handLimit: whole(3, [2, 9], { title: "Cards in a full hand" }),
};

const flipField: Field<FlipPolicy> = oneOf(
  "ask",
  {
    ask: "Ask me",
    use: "Use it",
    "bank-high": "Bank an 8 or 9, and use the rest",
    bank: "Bank it if there is room",
  },
  { title: "When my card is flipped", help: "Over days, this saves a visit for every card that is banked." },
);

/** The `policy` of a game that has no standing answers but this one. */
export const flipPolicy: Policies<{ flipped: FlipPolicy }> = {
  schema: v.strictObject({ flipped: flipField }),
  usual: { flipped: "ask" },
};

export const unitSchema: v.GenericSchema<number> = integer(0, 255);

const rank = v.picklist(RANKS);

/** `most` is the most units that a seat can have. */
export const orderSchemaOf = <Action>(action: v.GenericSchema<unknown, Action>, most: number) =>
  v.variant("type", [
    v.strictObject({ type: v.picklist(["use", "bank", "stop", "wild", "waive"]) }),
    orderOf("interrupt", { card: rank }),
    orderOf("act", { who: unitSchema, action }),
    orderOf("write", { orders: listOf(v.strictObject({ who: unitSchema, action }), most) }),
  ]) satisfies v.GenericSchema<unknown, ActivationOrder<unknown>>;

export const reactionSchema: v.GenericSchema<unknown, Reaction> = v.variant("type", [
  orderOf("interrupt", {
    card: rank,
    against: v.nullable(v.picklist([0, 1, 2, 3, 4, 5])),
    atLeast: rank,
    moment: v.picklist(["any", "card", "follow-on", "counter"]),
  }),
  orderOf("wild", { when: v.picklist(["next", "target"]) }),
]);
