import * as v from "valibot";
import { persisted } from "./persisted.ts";

const sealKept = (id: string): [() => string, (seal: string) => void] =>
  persisted(`seal.${id}`, v.string(), "");

/** The first seal that this phone saw of a game. It is kept apart from the record, which a room can replace. */
export const sealSeen = (id: string): string | undefined => sealKept(id)[0]() || undefined;

export function witnessSeal(id: string, seal: string): void {
  if (!sealSeen(id)) sealKept(id)[1](seal);
}
