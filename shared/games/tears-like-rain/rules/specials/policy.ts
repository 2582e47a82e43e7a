import * as v from "valibot";
import { group, oneOf, toggle } from "#shared/engine/scenario/fields.ts";

const SAVES = { normal: "Normal save", wound: "Wound save" };

function saves(title: string, usual: keyof typeof SAVES) {
  const byCover = {
    open: oneOf(usual, SAVES, { title: "In the open", help: "Normal: 33% unhurt. Wound: 50% wounded." }),
    cover: oneOf(usual, SAVES, { title: "In cover", help: "Normal: 50% unhurt. Wound: 67% wounded." }),
  };
  return group(byCover, { title });
}

export const policySchema = v.strictObject({
  civilian: saves("When I save for a civilian", "wound"),
  warrior: saves("When I save for a warrior", "normal"),
  brave: saves("When I save for a brave", "normal"),
  withdraw: toggle(false, {
    title: "Withdraw if I lose a roll-off",
    help: "An armed reaction then keeps its attempt for later.",
  }),
});

export type Policy = v.InferOutput<typeof policySchema>;

export const usualPolicy: Policy = v.parse(policySchema, {});
