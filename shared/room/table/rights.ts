import { sha256 } from "@noble/hashes/sha2.js";
import * as Y from "yjs";
import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { HOST, type Player } from "../protocol/entry.ts";
import type { RoomState } from "../state/room-state.ts";
import { isWithin, readDraft } from "./draft.ts";
import { hasPresetForce, lockedSeats } from "./forces.ts";
import { draftIn, settingsIn, tableFrom } from "./table.ts";

/** A table after an edit, less what its author had no right to change, and a sentence on each such thing. */
export interface Allowed {
  table: Uint8Array;
  undone: string[];
}

/** Puts back the keys that changed and that `covers` picks out. True if there were any. */
function revert(before: Y.Map<unknown>, after: Y.Map<unknown>, covers: (key: string) => boolean): boolean {
  const keys = [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => covers(key) && !same(before.get(key), after.get(key)),
  );
  for (const key of keys) {
    if (before.has(key)) after.set(key, before.get(key));
    else after.delete(key);
  }
  return keys.length > 0;
}

function revertForces(game: Game, room: RoomState, player: Player, before: Y.Doc, after: Y.Doc): string[] {
  const drafts = [draftIn(before), draftIn(after)] as const;
  return lockedSeats(game, room.places, player).flatMap((seat) => {
    if (drafts.every((draft) => hasPresetForce(game, readDraft(draft), seat))) return [];
    const force = game.forces?.[seat] ?? [];
    const covers = (key: string): boolean => force.some((own) => isWithin(key, own) || isWithin(own, key));
    if (!revert(...drafts, covers)) return [];
    const place = room.places[seat];
    const owner = place?.player ? place.name : "the host";
    return [
      `Only ${owner} can change the force of the ${game.sides?.[seat] ?? "seat"}, so your change to it was undone.`,
    ];
  });
}

/**
 * Undoes, by further edits, whatever a player changed without the right. The rest of their update stands, since
 * one update may carry all that they did while offline.
 */
export function enforceRights(
  game: Game,
  room: RoomState,
  player: Player,
  stored: Uint8Array,
  merged: Uint8Array,
): Allowed {
  const [before, after] = [tableFrom(stored), tableFrom(merged)];
  // The same edit is always undone by the same bytes, and a restored room reuses no id for another.
  after.clientID = new DataView(sha256(merged).buffer).getUint32(0);
  const revertAll = (mapIn: typeof draftIn): boolean => revert(mapIn(before), mapIn(after), () => true);
  const undone: string[] = [];
  if (room.state) {
    if ([draftIn, settingsIn].map(revertAll).includes(true))
      undone.push("The game had started when your changes to its set-up arrived, so they were undone.");
  } else {
    if (player !== HOST && revertAll(settingsIn))
      undone.push(
        "Only the host can change the dice, the pace and the deadlines, so your change was undone.",
      );
    undone.push(...revertForces(game, room, player, before, after));
  }
  return { table: undone.length > 0 ? Y.encodeStateAsUpdate(after) : merged, undone };
}
