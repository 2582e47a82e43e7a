// Standing orders for wild cards, for a game played over days.
import { at } from "#shared/engine/lists.ts";
import type { View } from "#shared/engine/state.ts";
import type { Activated, WildReaction } from "../types.ts";

export const wildReactions = ({ open, seat }: View<Activated>): WildReaction[] =>
  at(open.fate.held, seat) > 0 ? (["next", "target"] as const).map((when) => ({ type: "wild", when })) : [];

export const wildInWords = ({ when }: WildReaction): string =>
  when === "next" ? "Spend it at once" : "Spend it when I have a shot";
