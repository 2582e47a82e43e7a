import { sum } from "./lists.ts";
import type { Audience, Result, Seat, Types } from "./types.ts";

export type Needs = { atLeast: number } | { atMost: number };

/** A named bonus or penalty, added to a roll's total. */
export type Modifier = readonly [label: string, amount: number];

export const totalOf = (faces: readonly number[], modifiers: readonly Modifier[] = []): number =>
  modifiers.reduce((total, [, amount]) => total + amount, sum(faces));

export function passes(needs: Needs, faces: readonly number[], modifiers?: readonly Modifier[]): boolean {
  const total = totalOf(faces, modifiers);
  return "atLeast" in needs ? total >= needs.atLeast : total <= needs.atMost;
}

export interface Rolled {
  type: "$roll";
  check: string;
  subject: string | number;
  sides: number;
  faces: number[];
  /** Made with the key that never leaves the referee, and not with the go's. */
  room?: true;
  /** A draw among things, such as cards, and so not shown as dice. */
  pick?: true;
  needs?: Needs;
  reckoning?: readonly Modifier[];
  modifiers?: readonly Modifier[];
  passed?: boolean;
}

/** A step on the stack. `rival` marks one that belongs to a reaction during someone else's go. */
export type Frame<T extends Types = Types> = T["step"] & { rival?: Seat };

/** The events that the engine itself records. Their types start with `$`, which no game's may. */
export type EngineEvent<T extends Types = Types> =
  | Rolled
  | { type: "$check"; check: string; passed: boolean }
  | { type: "$go"; seat: Seat; seized?: true }
  | { type: "$handover" }
  | { type: "$policy"; seat: Seat; policy: T["policy"] }
  | { type: "$reacted"; seat: Seat }
  | { type: "$steps"; keep: number; push: Frame<T>[] }
  | { type: "$resigned"; seat: Seat }
  /** A phone referees from here. It cannot know of earlier secret rolls, so they are numbered afresh. */
  | { type: "$lent" }
  /** Replaces the secrets of the seat that it is secret to. */
  | { type: "$secrets"; own: T["own"] }
  | { type: "$end"; result: Result };

/** An event with its address: public, unless it is `secretTo` a seat or the referee. */
export type Fact<T extends Types = Types> = (T["event"] | EngineEvent<T>) & { secretTo?: Audience };

export function isEngineEvent<T extends Types>(
  fact: Fact<T>,
): fact is EngineEvent<T> & { secretTo?: Audience } {
  return fact.type.charCodeAt(0) === 0x24;
}

export const isRoll = (fact: { type: string }): fact is Rolled => fact.type === "$roll";

/** The name and outcome of the check that a fact records, if it records one. */
export function checkOf<T extends Types>(fact: Fact<T>): { check: string; passed: boolean } | undefined {
  if (!isEngineEvent(fact) || (fact.type !== "$roll" && fact.type !== "$check")) return undefined;
  return fact.passed === undefined ? undefined : { check: fact.check, passed: fact.passed };
}

/**
 * A fingerprint of what a phone showed. It only has to notice an honest difference, since the referee
 * works every result out for itself: so FNV-1a is enough.
 */
export function digestOf(facts: readonly object[]): number {
  const text = JSON.stringify(facts);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
