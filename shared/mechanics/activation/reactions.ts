import type { Reactions } from "#shared/engine/game.ts";
import { cardReactions, interruptInWords } from "./cards/reactions.ts";
import { wildInWords, wildReactions } from "./fate/reactions.ts";
import { reactionSchema } from "./schemas.ts";
import type { Activated, Reaction } from "./types.ts";

/** A standing order in a few words, to go beside its card. */
export const reactionInWords = (reaction: Reaction, names: readonly string[]): string =>
  reaction.type === "wild" ? wildInWords(reaction) : interruptInWords(reaction, names);

export const reactions: Reactions<Activated> = {
  schema: reactionSchema,
  offered: (view) => (view.scenario.activation === "cards" ? cardReactions(view) : wildReactions(view)),
  describe: (reaction, names) =>
    `My ${reaction.type === "wild" ? "wild card" : reaction.card}: ${reactionInWords(reaction, names)}`,
  listenByDefault: true,
};
