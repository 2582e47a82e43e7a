import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { Token } from "#shared/room/protocol/messages.ts";
import { listingOf } from "./library.ts";
import { persisted } from "./persisted.ts";

const [token, keepToken] = persisted("token", Token, "");

/** This phone's player. There are no accounts: whoever has the token is the player. */
export function ownToken(): string {
  if (!token()) keepToken(bytesToHex(randomBytes(16)));
  return token();
}

/** The player that I am in one game, which differs for a game that was moved here from another device. */
export async function tokenFor(id: string): Promise<string> {
  // With no storage to ask, this phone's own player is the only one that there can be.
  const listing = await listingOf(id).catch(() => undefined);
  return listing?.token ?? ownToken();
}
