import { equalFlat } from "lib0/array";
import * as Y from "yjs";
import type { Game } from "#shared/engine/game.ts";
import { type Player, SPECTATOR } from "../protocol/entry.ts";
import { type Cause, makeMessage } from "../protocol/messages.ts";
import type { RoomState } from "../state/room-state.ts";
import { enforceRights } from "../table/rights.ts";
import { mergeTable } from "../table/table.ts";

/** What a state vector lacks of a table. An unreadable one lacks all of it. */
export function missing(table: Uint8Array, vector: Uint8Array): Uint8Array {
  try {
    return Y.diffUpdate(table, vector.slice());
  } catch {
    return table;
  }
}

/** What comes of an edit. The messages may go only once `table` is stored. */
export interface TableEdit {
  table?: Uint8Array;
  toOthers?: Uint8Array<ArrayBuffer>;
  toEditor: Uint8Array<ArrayBuffer>[];
}

/** Merges the update that a phone numbered `n` into the table, less whatever its player may not change. */
export function editTable(
  game: Game,
  room: RoomState,
  player: Player,
  stored: Uint8Array,
  update: Uint8Array,
  n: number,
): TableEdit {
  const refused = (cause: Cause, why: string) => makeMessage({ t: "refused", cause, why });
  const undo = (cause: Cause, why: string): TableEdit => ({
    toEditor: [
      refused(cause, `Your change to the table was undone: ${why}.`),
      makeMessage({ t: "table", replace: true }, stored),
    ],
  });
  if (player === SPECTATOR) return undo("forbidden", "only players can edit it");
  const merged = mergeTable(stored, update);
  if (!merged.ok) return undo("unreadable", merged.why);

  const { table, undone } = enforceRights(game, room, player, stored, merged.value);
  const kept = makeMessage({ t: "kept", n }, Y.encodeStateVectorFromUpdate(table));
  const objections = undone.length > 0 ? [refused("forbidden", undone.join(" "))] : [];
  if (equalFlat(table, stored)) return { toEditor: [...objections, kept] };
  const change = makeMessage({ t: "table" }, missing(table, Y.encodeStateVectorFromUpdate(stored)));
  return { table, toOthers: change, toEditor: undone.length > 0 ? [change, ...objections, kept] : [kept] };
}
