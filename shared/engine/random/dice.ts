import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Needs } from "../facts.ts";
import { sha256Of } from "./hash.ts";
import { Rng } from "./rng.ts";

/** One throw of some dice. `label` is unique within a game: go, check, subject and nth use. */
export interface Throw {
  label: string;
  check: string;
  count: number;
  sides: number;
  /** What a draw chooses among, so that a test can script it by value. */
  among?: readonly unknown[];
  /** What a test must roll, so that a plan can assume that it passes or fails. */
  needs?: Needs;
}

export type Dice = (wanted: Throw) => number[];

/** Every source of chance in one game. Only the referee holds it. */
export interface DiceBox {
  /** The dice of one go, which that go's player may also hold. */
  go(number: number): Dice;
  room: Dice;
}

const WORDS = 0x100000000;
const UTF8 = new TextEncoder();

/** No rule comes near these. Beyond them, a throw could take for ever. */
export const MOST_DICE = 1000;
export const MOST_SIDES = WORDS;

/**
 * Dice that are a function of a key and a label. Each SHA-256 of key, block number and label gives
 * eight words; a word that would favour the low faces is passed over.
 */
export function keyedDice(key: string): Dice {
  return ({ label, count, sides }) => {
    const fair = WORDS - (WORDS % sides);
    const faces: number[] = [];
    for (let block = 0; faces.length < count; block++) {
      const words = new DataView(sha256Of(`${key}${block}/${label}`).buffer);
      for (let offset = 0; offset < 32 && faces.length < count; offset += 4) {
        const word = words.getUint32(offset);
        if (word < fair) faces.push((word % sides) + 1);
      }
    }
    return faces;
  };
}

/** Gives a secret's key for each purpose: 128 bits, which leaves room for most labels in the same SHA-256 block. */
function keysOf(secret: string): (purpose: string) => string {
  const keyed = hmac.create(sha256, hexToBytes(secret));
  const [scratch, digest] = [keyed.clone(), new Uint8Array(32)];
  return (purpose) => {
    keyed._cloneInto(scratch).update(UTF8.encode(purpose)).digestInto(digest);
    return bytesToHex(digest.subarray(0, 16));
  };
}

export const goKey = (secret: string, go: number): string => keysOf(secret)(`go/${go}`);

/** A secret that anyone with the seed can work out again: for bot games, tests and shared runs. */
export const secretFromSeed = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

/** What the referee publishes at the start, so that it cannot change the secret later. */
export const sealOf = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

export function diceBox(secret: string): DiceBox {
  let latest: { number: number; dice: Dice } | undefined;
  const keyFor = keysOf(secret);
  return {
    room: keyedDice(keyFor("room")),
    go(number) {
      if (latest?.number !== number) latest = { number, dice: keyedDice(keyFor(`go/${number}`)) };
      return latest.dice;
    },
  };
}

/**
 * Quick dice for one imagined line of play. The nth roll of a check is as lucky in every line of a world,
 * whoever makes it, so that two plans differ by their merits.
 */
export function imaginedDice(world: number): Dice {
  const streams = new Map<string, Rng>();
  return ({ check, count, sides }) => {
    const rng = streams.get(check) ?? new Rng(`${world}/${check}`);
    streams.set(check, rng);
    return Array.from({ length: count }, () => rng.between(1, sides));
  };
}
