import type { Env } from "./env.ts";
import type { Room } from "./room/room.ts";

// No punctuation, which chat apps trim from the ends of links.
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
const LENGTH = 43;

/** A game's id is its Durable Object's own 256-bit id, in base 62. */
export function gameIdOf(id: DurableObjectId): string {
  let text = "";
  for (let rest = BigInt(`0x${id}`); text.length < LENGTH; rest /= BASE)
    text = DIGITS[Number(rest % BASE)] + text;
  return text;
}

/** The platform signs its ids, so one that was made up or mistyped wakes nothing and stores nothing. */
export function findRoom({ ROOMS }: Env, id: string): DurableObjectStub<Room> | undefined {
  if (id.length !== LENGTH || /[^0-9A-Za-z]/.test(id)) return undefined;
  const number = [...id].reduce((sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
  try {
    return ROOMS.get(ROOMS.idFromString(number.toString(16).padStart(64, "0")));
  } catch (thrown) {
    if (thrown instanceof TypeError) return undefined;
    throw thrown;
  }
}
