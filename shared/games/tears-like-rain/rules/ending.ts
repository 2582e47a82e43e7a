import type { Play } from "#shared/engine/steps.ts";
import { leaders } from "#shared/engine/types.ts";
import type { Field, Open, Tears, Villager } from "../types.ts";
import { isStanding } from "./figures.ts";

export const ENDINGS = {
  empty: "No villager is left on the table",
  wounded: "Only the wounded are left",
  quiet: "Nobody was removed or wounded for too long",
  long: "The last go was played",
} as const;

type Ending = keyof typeof ENDINGS;

export function finish(play: Play<Tears>, ending: Ending): void {
  const scores = [...play.open.scores];
  play.finish({ winners: leaders(scores), scores, ending });
}

/** Called after every removal or wound. */
export function finishIfOver(play: Play<Tears>): void {
  const { villagers } = play.open;
  if (villagers.some(isStanding)) return;
  finish(play, villagers.some(({ status }) => status === "wounded") ? "wounded" : "empty");
}

/** Players could drag the villagers to and fro for ever, so a house rule is asked as each turn closes. */
export function limitReached({ open, scenario: { limits } }: Field): Ending | undefined {
  if (!limits.apply) return undefined;
  if (open.goes - open.lastLoss >= limits.quiet) return "quiet";
  return open.goes >= limits.goes ? "long" : undefined;
}

/** What has become of the villagers. */
export function tollOf({ villagers }: Open): Record<Exclude<Villager["status"], "unplaced">, number> {
  const count = (wanted: Villager["status"]): number =>
    villagers.filter(({ status }) => status === wanted).length;
  return {
    escaped: count("escaped"),
    dead: count("dead"),
    wounded: count("wounded"),
    standing: count("standing"),
  };
}
