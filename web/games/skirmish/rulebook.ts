import type { Rulebook } from "#shared/engine/rulebook.ts";
import type { Ruleset } from "#shared/games/skirmish/ruleset/schema.ts";
import { rulebookOf } from "#shared/games/skirmish/text/rulebook.ts";

const NO_RULESET: Rulebook = {
  summary: "Each ruleset has a rulebook of its own.",
  credit:
    "Card initiative is from an unknown blogger's rules, the control tests are Mike Blake's, and action-point cards follow John Lambshead's One-Hour Skirmish Wargames.",
  sections: [],
};

export const rulebookFor = (ruleset: unknown): Rulebook =>
  ruleset ? rulebookOf(ruleset as Ruleset) : NO_RULESET;
