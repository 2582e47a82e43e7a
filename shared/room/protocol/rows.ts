import * as v from "valibot";
import { digestOf, type Fact } from "#shared/engine/facts.ts";
import type { Parsed } from "#shared/engine/parse.ts";
import { listOf } from "#shared/engine/scenario/fields.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import { parseJson } from "./json.ts";
import { LIMITS } from "./limits.ts";

interface Stamped {
  /** How many public events the phone had been sent. After a restore, the row waits until there are as many. */
  seen?: number;
  /** The loan that it was written under. */
  loan?: string;
}

export interface OrderRow extends Stamped {
  type: "order";
  id: string;
  /** The id of this seat's previous order, or "" before its first. */
  after: string;
  seat: Seat;
  go: number;
  breaks: number;
  /** Of the facts that the phone showed. */
  digest: number;
  /** Present if the phone was connected at a live table: the rivals whose windows it stopped at. */
  live?: Seat[];
  /** Others were deciding at the same time, so what follows may differ from what the phone showed. */
  together?: true;
  /** The key of the prompt that it answers. */
  at?: string;
  /** It was given on assumed results, so the phone showed none. Its `order` may be `null`, for the stand-in. */
  planned?: true;
  /** It is for the seat's first go after `go`. */
  next?: true;
  order: unknown;
}

/** An order that waits in a plan, and is known to fit the game's schema. */
export type PlannedRow = OrderRow & { order: Types["order"] | null };

/** Whether an order gives the result that its phone showed. */
export const isAsShown = (row: OrderRow, facts: readonly Fact[]): boolean =>
  row.together === true || digestOf(facts) === row.digest;

export interface Reaction {
  /** The game's own description of the moment and the answer. */
  when: unknown;
  /** Its owner makes any choices that follow. Otherwise the normal bot does. */
  handMe: boolean;
  /** It stays armed after it fires. */
  repeat: boolean;
}

/** Who is to sit in a seat: anyone with the link, someone on this phone, or a bot. */
export type Sitter =
  { kind: "open"; name?: string } | { kind: "mine"; name: string } | { kind: "bot"; bot: string };

/** How far a person's orders had got in the game that a new one goes on from. */
export interface Brought {
  /** Their seat's plan, standing orders and latest order. */
  progress?: unknown;
  /** How many rows of each of their lists have a verdict. */
  judged?: [list: number, rows: number][];
  /** Rows that were set aside, which their phone may not have been told. */
  aside?: { rule: string; why: string; row?: Row }[];
}

/** A sitter of a new game, who may also be another person: the one whose token has the hash `who`. */
export type Founder = (Sitter | { kind: "theirs"; name: string; who: string }) & Brought;

/** One line of an outbox. */
export type Row = OrderRow | (OtherRow & Stamped);

type OtherRow =
  | { type: "unplan"; seat: Seat; id: string }
  | { type: "trust"; agrees: boolean }
  | { type: "approve"; player: number; agrees: boolean }
  /** Another token's hash, by which this player is to be known too. */
  | { type: "link"; who: string }
  | { type: "answer"; seat: Seat; window: number; order: unknown }
  | { type: "policy"; seat: Seat; policy: unknown }
  | { type: "arm"; seat: Seat; reactions: Reaction[] }
  | { type: "listen"; seat: Seat; on: boolean }
  | { type: "chat"; text: string }
  | { type: "addSeat"; sitter: Sitter }
  | { type: "setSeat"; seat: Seat; sitter: Sitter }
  | { type: "removeSeat"; seat: Seat }
  /** `players` is the highest player number that the host saw seated. */
  | { type: "start"; players?: number }
  | { type: "standIn"; seat: Seat }
  | { type: "resign"; seat: Seat }
  /** A yes to "end" holds only for the `scores` that its player saw. */
  | { type: "propose"; to: "pause" | "end"; agrees: boolean; scores?: number[] }
  | { type: "unpause" }
  /** How many minutes this player's clock is ahead of UTC. */
  | { type: "zone"; ahead: number }
  /** `replaces` is the table's earlier rematch, if that has been deleted. */
  | { type: "rematch"; id: string; replaces?: string };

/** Play needs these rows, so they are heard even from a player who is past the limit on chatter. */
export const isNeeded = ({ type }: Row): boolean =>
  ["order", "unplan", "answer", "start", "standIn", "resign", "trust", "approve", "unpause"].includes(type);

export const Count: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const SeatNumber: v.GenericSchema<number> = v.pipe(Count, v.maxValue(31));
const Id = v.pipe(v.string(), v.maxLength(32));

function words(what: string, longest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty(`${what} cannot be empty`),
    v.maxLength(longest, `${what} may be at most ${longest} characters long`),
  );
}

export const Name: v.GenericSchema<string> = words("A name", LIMITS.name);

const SitterSchema: v.GenericSchema<Sitter> = v.variant("kind", [
  v.object({ kind: v.literal("open"), name: v.optional(Name) }),
  v.object({ kind: v.literal("mine"), name: Name }),
  v.object({ kind: v.literal("bot"), bot: Id }),
]);

export const Hex: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^[0-9a-f]{64}$/, "must be 64 hex digits"),
);
export const GameId: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const JudgedSchema: v.GenericSchema<unknown, [number, number][]> = listOf(
  v.tuple([Count, Count]),
  1000,
);
export const ChatLine: v.GenericSchema<string> = words("A chat line", LIMITS.chat);

const Reason = v.pipe(v.string(), v.maxLength(LIMITS.row));
const AsideSchema = v.object({ rule: Reason, why: Reason, row: v.optional(v.lazy(() => RowSchema)) });

const brought = {
  progress: v.optional(v.unknown()),
  judged: v.optional(JudgedSchema),
  aside: v.optional(listOf(AsideSchema, LIMITS.plan)),
};

export const FounderSchema: v.GenericSchema<unknown, Founder> = v.variant("kind", [
  v.object({ kind: v.literal("open"), name: v.optional(Name) }),
  v.object({ kind: v.literal("mine"), name: Name, ...brought }),
  v.object({ kind: v.literal("theirs"), name: Name, who: Hex, ...brought }),
  v.object({ kind: v.literal("bot"), bot: Id }),
]);

const row = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object({ ...entries, seen: v.optional(Count), loan: v.optional(Id) });

export const OrderRowSchema = row({
  type: v.literal("order"),
  id: v.pipe(Id, v.nonEmpty()),
  after: Id,
  seat: SeatNumber,
  go: Count,
  breaks: Count,
  digest: Count,
  live: v.optional(listOf(SeatNumber, 32)),
  together: v.optional(v.literal(true)),
  at: v.optional(Id),
  planned: v.optional(v.literal(true)),
  next: v.optional(v.literal(true)),
  order: v.unknown(),
});

export const RowSchema: v.GenericSchema<unknown, Row> = v.variant("type", [
  OrderRowSchema,
  row({ type: v.literal("answer"), seat: SeatNumber, window: Count, order: v.unknown() }),
  row({ type: v.literal("policy"), seat: SeatNumber, policy: v.unknown() }),
  row({
    type: v.literal("arm"),
    seat: SeatNumber,
    reactions: listOf(
      v.object({ when: v.unknown(), handMe: v.boolean(), repeat: v.boolean() }),
      LIMITS.reactions,
      "reactions",
    ),
  }),
  row({ type: v.literal("listen"), seat: SeatNumber, on: v.boolean() }),
  row({ type: v.literal("chat"), text: ChatLine }),
  row({ type: v.literal("addSeat"), sitter: SitterSchema }),
  row({ type: v.literal("setSeat"), seat: SeatNumber, sitter: SitterSchema }),
  row({ type: v.literal("removeSeat"), seat: SeatNumber }),
  row({ type: v.literal("start"), players: v.optional(Count) }),
  row({ type: v.literal("unplan"), seat: SeatNumber, id: Id }),
  row({ type: v.literal("trust"), agrees: v.boolean() }),
  row({ type: v.literal("approve"), player: Count, agrees: v.boolean() }),
  row({ type: v.literal("link"), who: Hex }),
  row({ type: v.literal("standIn"), seat: SeatNumber }),
  row({ type: v.literal("resign"), seat: SeatNumber }),
  row({
    type: v.literal("propose"),
    to: v.picklist(["pause", "end"]),
    agrees: v.boolean(),
    scores: v.optional(listOf(v.number(), 32)),
  }),
  row({ type: v.literal("unpause") }),
  row({ type: v.literal("zone"), ahead: v.pipe(v.number(), v.integer(), v.minValue(-840), v.maxValue(840)) }),
  row({ type: v.literal("rematch"), id: GameId, replaces: v.optional(GameId) }),
]);

export const parseRow = (text: string): Parsed<Row> =>
  text.length > LIMITS.row
    ? { ok: false, why: `it is over ${LIMITS.row / 1024} KB` }
    : parseJson(RowSchema, text);
