// What a table can agree to: to stop its clock, or to end the game as it stands.
import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import type { Player, Proposal } from "../protocol/entry.ts";
import { peopleAt } from "./people.ts";
import type { RoomState } from "./room-state.ts";
import { isOver, seatsHeldBy } from "./status.ts";

/** The proposal that awaits answers. One to end the game holds only for the scores that it was made at. */
export function openProposal(game: Game, room: RoomState): Proposal | undefined {
  const { proposal, state } = room;
  if (!proposal || !state || isOver(room)) return undefined;
  const holds = proposal.to === "pause" || same(proposal.scores, game.scores(state.open, state.scenario));
  return holds ? proposal : undefined;
}

/** Those who have yet to agree. Whoever could take their seat back has a say in the end, but not in a pause. */
export const undecided = (room: RoomState, { to, agreed }: Proposal): Player[] =>
  peopleAt(room).filter(
    (player) => !agreed.includes(player) && (to === "end" || seatsHeldBy(room, player).length > 0),
  );
