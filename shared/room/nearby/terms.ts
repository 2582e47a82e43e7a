// What phones sign when a game is lent to one of them, and what they hand back to the room.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { listOf } from "#shared/engine/scenario/fields.ts";
import type { LoanFate } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";
import { Count, GameId, Hex, JudgedSchema, SeatNumber } from "../protocol/rows.ts";

export const LOAN_LIMITS = {
  /** Steps in all that is handed back at once. Each costs the room two signature checks. */
  steps: 2000,
  /** Bytes in a request to the room. */
  request: 8 * 1024 * 1024,
  /** Loans of one game. */
  loans: 100,
  /** Bytes in a message between phones, before it is compressed. */
  letter: 1024 * 1024,
  /** Frames in an animated code. */
  frames: 99,
} as const;

const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
export const LoanId: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const Players = listOf(Count, 32);

export const TermsSchema = v.object({
  /** The game's rules, and their version. */
  game: text(40),
  rules: Count,
  /** Its id on the refereeing phone. */
  address: GameId,
  /** The seal of its dice, which keys are made from. */
  seal: Hex,
  loan: LoanId,
  /** Loans are numbered from 1. A game that begins phone to phone has 0. */
  number: Count,
  /** The loan that this one goes on from, if the room may not have that back yet. */
  after: v.optional(LoanId),
  referee: Count,
  name: text(LIMITS.name),
  key: text(44),
  /** The seal of the refereeing phone's secret. */
  dice: Hex,
});
export type Terms = v.InferOutput<typeof TermsSchema>;

/** A place in a game: how many public events it has had, and their hash. */
export const PointSchema = v.object({ events: Count, story: text(64) });
export type Point = v.InferOutput<typeof PointSchema>;

/** One person's agreement, from as far as their phone had got. With `delegate`, the refereeing phone plays their seats. */
export const ConsentSchema = v.object({
  player: Count,
  key: text(44),
  point: PointSchema,
  delegate: v.boolean(),
  /** The hash of its holding. */
  holding: Hex,
  signature: text(88),
});
export type Consent = v.InferOutput<typeof ConsentSchema>;

/** Some rows of an outbox, signed with all that their phone had seen. */
export const SentSchema = v.object({
  player: Count,
  list: Count,
  from: Count,
  rows: listOf(text(LIMITS.row), LIMITS.rowsInMessage, "rows"),
  point: PointSchema,
  signature: text(88),
});
export type Sent = v.InferOutput<typeof SentSchema>;

/** One thing that the refereeing phone acted on: some rows, or else the clock. `value` is the witness's part of its dice. */
export const StepSchema = v.object({
  at: Count,
  present: Players,
  sent: v.optional(SentSchema),
  value: v.optional(text(88)),
});
export type Step = v.InferOutput<typeof StepSchema>;

/** How play under a loan began. Every phone is told. */
export const StartSchema = v.object({
  consents: listOf(ConsentSchema, 32),
  /** The player whose phone helps to make the dice. With none, they are on trust. */
  witness: v.nullable(Count),
  /** Seats whose phones cannot tell which of their orders the room has played. */
  rebased: listOf(SeatNumber, 32),
  /** Players who could not agree, and whether their seats are played on the refereeing phone or by bots. */
  without: Players,
  byHand: v.boolean(),
  at: Count,
});
export type Start = v.InferOutput<typeof StartSchema>;

export const HoldingText: v.GenericSchema<string> = text(LOAN_LIMITS.letter / 2);

/** Everything that was played under one loan. */
export const StretchSchema = v.object({
  terms: TermsSchema,
  start: StartSchema,
  secret: Hex,
  holdings: listOf(HoldingText, 32),
  steps: listOf(StepSchema, LOAN_LIMITS.steps, "steps"),
  /** Where the refereeing phone got to. */
  end: PointSchema,
});
export type Stretch = v.InferOutput<typeof StretchSchema>;

export const WitnessedSchema = v.object({ number: Count, digest: Hex, value: text(88) });
export type Witnessed = v.InferOutput<typeof WitnessedSchema>;

/** What a phone that holds a loan tells the room, whenever it has signal. */
const ReportSchema = v.object({
  t: v.literal("report"),
  terms: TermsSchema,
  start: v.optional(StartSchema),
  point: PointSchema,
  /** How many rows of each of its lists have a verdict. */
  judged: JudgedSchema,
  witnessed: v.optional(WitnessedSchema),
  /** It has rolled dice on trust for orders that the refereeing phone has yet to play. */
  owes: v.boolean(),
  /** It has seen the game end, so this report holds for good. */
  over: v.boolean(),
  /** It has stopped playing, so that the game can be handed back. */
  stopped: v.boolean(),
});
export type Report = v.InferOutput<typeof ReportSchema>;

export const LoanRequestSchema = v.variant("t", [
  ReportSchema,
  v.object({ t: v.literal("return"), stretches: v.pipe(listOf(StretchSchema, 20, "loans"), v.nonEmpty()) }),
  v.object({ t: v.literal("moved"), loan: LoanId, to: GameId }),
  v.object({ t: v.literal("recall"), loan: LoanId }),
]);
export type LoanRequest = v.InferOutput<typeof LoanRequestSchema>;

export interface LoanStatus {
  /** "unknown" until a phone that was there at the start has reported. */
  fate: LoanFate | "unknown";
  why?: string;
  /** The game that it went on as. */
  to?: string;
  /** The players whose phones have reported just now and owe nothing, and those that have stopped. */
  online: number[];
  stopped: number[];
  /** The witness's latest value, in case the link lost it. */
  witnessed?: Witnessed;
}

export const hashOf = (...parts: unknown[]): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));

// These are what is signed. They list fields, so that the order of an object's keys cannot matter.
export const termsStatement = (t: Terms): string =>
  hashOf(
    "terms",
    t.game,
    t.rules,
    t.address,
    t.seal,
    t.loan,
    t.number,
    t.after ?? null,
    t.referee,
    t.name,
    t.key,
    t.dice,
  );

export const consentStatement = (
  terms: Terms,
  { point, delegate, holding }: Pick<Consent, "point" | "delegate" | "holding">,
): string => hashOf("consent", termsStatement(terms), point.events, point.story, delegate, holding);

export const sentStatement = (
  loan: string,
  { list, from, rows, point }: Omit<Sent, "player" | "signature">,
): string => hashOf("rows", loan, list, from, rows, point.events, point.story);

export const diceStatement = (loan: string, number: number, digest: string): string =>
  hashOf("dice", loan, number, digest);

export const firstDigest = (terms: Terms, { witness, rebased, at }: Start): string =>
  hashOf(termsStatement(terms), witness, rebased, at);

/** It covers every step so far, so a witness who signs it has fixed them all. */
export const digestAfter = (digest: string, { at, present, sent }: Step): string =>
  hashOf(digest, at, present, sent?.player, sent?.signature);

/** The furthest point that anyone agreed from, which is where play goes on. */
export const furthest = (consents: readonly Consent[]): Point =>
  consents.map(({ point }) => point).reduce((a, b) => (b.events > a.events ? b : a));

/** The others who play on their own phones, and so must have stopped before the game is handed back. */
export const guestsOf = (terms: Terms, { consents }: Start): number[] =>
  consents
    .filter(({ player, delegate }) => player !== terms.referee && !delegate)
    .map(({ player }) => player);
