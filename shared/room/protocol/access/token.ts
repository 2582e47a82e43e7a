import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** All that the room ever stores of a player's token. */
export const whoIs = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)));
