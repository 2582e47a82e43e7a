import * as v from "valibot";
import { counted } from "#shared/engine/words.ts";
import type { Listing } from "#web/storage/library.ts";
import { persisted } from "#web/storage/persisted.ts";

type Count = ReturnType<typeof persisted<number>>;

/** How many of a game's set-aside rows the player has been told of. */
export const keptAside = (id: string): Count => persisted(`aside.${id}`, v.number(), 0);

/** The same, for the orders that were played from plans. */
export const keptPlayed = (id: string): Count => persisted(`played.${id}`, v.number(), 0);

export const untoldAside = ({ id, aside, gone }: Listing): number =>
  gone || !aside ? 0 : Math.max(0, aside.count - keptAside(id)[0]());

/** What became of my orders since I last had the game open. */
export function reportOf(listing: Listing): string | undefined {
  const { id, aside, played = 0, gone } = listing;
  const [setAside, fromPlan] = [untoldAside(listing), gone ? 0 : played - keptPlayed(id)[0]()];
  if (fromPlan <= 0)
    return setAside > 0 ? `${counted(setAside, "move")} set aside. ${aside?.why}` : undefined;
  return `Your plan: ${counted(fromPlan, "order")} played${setAside > 0 ? `, ${setAside} set aside` : ""}.`;
}
