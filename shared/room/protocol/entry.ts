import type { Fact } from "#shared/engine/facts.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { About } from "./about.ts";
import type { PlannedRow, Reaction } from "./rows.ts";
import type { SeatProgress } from "./seat-progress.ts";
import type { Settings } from "./settings.ts";

/** The version of stored entries. */
export const ENTRY_FORMAT = 2;

/** Players are numbered from 1, in the order they first sat down. */
export type Player = number;
export const HOST: Player = 1;
/** The reader of the record that spectators share. */
export const SPECTATOR = 0;
/** Addresses a note to no reader at all. */
export const NOBODY = -1;

/** A seat with neither a player nor a bot is open. */
export interface Place {
  name: string;
  player: Player | null;
  bot: string | null;
  /** The person who can take it back, while a bot or someone else plays it. */
  owner?: Player;
}

/** Someone who wants a seat in a game under way, and the people who have said yes. */
export interface SeatRequest {
  seat: Seat;
  player: Player;
  name: string;
  /** They have agreed to dice on trust. */
  trusts: boolean;
  approvals: readonly Player[];
}

/** Something that needs the whole table's yes, and the scores when it was last agreed to. */
export interface Proposal {
  to: "pause" | "end";
  agreed: readonly Player[];
  scores: readonly number[];
}

/** What became of an order in a plan. One that was played only in part has a `why`. */
export type PlanOutcome =
  { how: "played"; why?: string } | { how: "aside"; rule: string; why: string } | { how: "withdrawn" };

/**
 * What became of a loan. "moved": it went on as a game of its own, which a "refused" or "recalled" one may
 * yet do. "replaced": a later loan took its place.
 */
export type LoanFate = "out" | "adopted" | "recalled" | "refused" | "moved" | "replaced";

/** A time that the game was lent to a player's phone. */
export interface Loan {
  id: string;
  number: number;
  referee: Player;
  fate: LoanFate;
  why?: string;
  /** The game that it went on as, and the others who have seats there. */
  game?: string;
  guests?: Player[];
}

export interface Armed extends Reaction {
  id: number;
  /** The go during which it was armed. It is frozen for every later one. */
  since: number;
}

export interface Verdict {
  type: "verdict";
  outbox: number;
  row: number;
  /** An accepted order. */
  took?: { seat: Seat; id: string };
  /** An order that was set aside, but which its seat's plan for a later go may follow. */
  passed?: { seat: Seat; id: string };
  /** `row` holds what was asked, if it could be read, so that it can be tried again. */
  aside?: { rule: string; why: string; row?: unknown };
}

/** What happens in a room, besides the game's own facts. */
export type RoomEvent =
  | { type: "opened"; format: number; game: string; seal: string; local: boolean }
  | { type: "secret"; secret: string }
  | { type: "player"; who: string }
  /** A player's personal link: one more token by which they are known. */
  | { type: "link"; player: Player; who: string }
  | { type: "requests"; requests: SeatRequest[] }
  /** A player agrees to dice on trust, or asks for fair dice. */
  | { type: "trust"; player: Player; agrees: boolean }
  /** The dice have changed, from this go on. */
  | { type: "dice"; dice: Settings["dice"] }
  | { type: "proposal"; proposal: Proposal | null }
  | { type: "paused"; on: boolean }
  /** How many minutes a player's clock is ahead of UTC. */
  | { type: "zone"; player: Player; ahead: number }
  /** A sentence for the log and the chat. */
  | { type: "notice"; text: string }
  /** The room was away, so it waits for its players afresh. */
  | { type: "resumed" }
  /** The public key that a player signs with, phone to phone. */
  | { type: "signer"; player: Player; publicKey: string }
  /** The token with this hash has a signer. */
  | { type: "signs"; who: string }
  | ({ type: "loan" } & Loan)
  /** A phone's last word on a loan under which the game ended. */
  | { type: "vouched"; player: Player; report: unknown }
  /** A phone referees from here on. With `trust`, each go's key is given out. */
  | { type: "nearby"; loan: string; referee: Player; trust: boolean }
  /** A seat goes on as another referee had it. */
  | { type: "progress"; seat: Seat; progress: Partial<SeatProgress> }
  /** This entry's rolls were made phone to phone. */
  | { type: "phoneDice"; secret?: string }
  /** This game goes on from a loan of the game `from`, which did not take it back. */
  | { type: "origin"; from: string; why: string }
  | { type: "planned"; row: PlannedRow }
  /** `go` is the one that it was for, as far as that is known. */
  | ({ type: "unplanned"; seat: Seat; id: string; go: number } & PlanOutcome)
  /** A player who had missed a deadline is playing again. */
  | { type: "back"; seat: Seat }
  /** `why` is for the log, once play has begun. */
  | { type: "seating"; places: Place[]; why?: string }
  /** `inherited` is how many public facts came from another game, and so cannot be checked against this secret.
   * Without `trusting`, the dice of the settings hold for everyone. */
  | {
      type: "started";
      scenario: unknown;
      settings: Settings;
      listening: boolean;
      about?: About;
      inherited?: number;
      trusting?: Player[];
    }
  | { type: "chat"; player: Player; name: string; text: string }
  | { type: "rematch"; id: string }
  | Verdict
  | { type: "key"; go: number; key: string }
  /** A bot or the stand-in gave an order for a seat that a player holds. */
  | { type: "played"; seat: Seat; id: string }
  /** What a seat's new holder needs to know. */
  | { type: "handed"; seat: Seat; own: unknown; last: string }
  | { type: "policy"; seat: Seat; policy: unknown }
  | { type: "armed"; seat: Seat; armed: Armed[] }
  | { type: "fired"; seat: Seat; spent?: number; proxy: boolean }
  | { type: "listening"; seat: Seat; on: boolean }
  | { type: "window"; closes: number; listeners: Seat[] }
  | { type: "answered"; seat: Seat; order: Types["order"] | null }
  | { type: "windowClosed" }
  | { type: "standIn"; seat: Seat; on: boolean };

/** Public, unless it is addressed `to` one player or to nobody. */
export type Note = RoomEvent & { to?: Player };

/** What one reader is sent of an entry. Its notes take effect before its facts. */
export interface Item {
  at: number;
  notes?: Note[];
  facts?: Fact[];
}

/** One line of the referee's ledger. */
export interface Entry extends Item {
  /** Who held each seat, if any fact is a seat's secret. */
  holders?: (Player | null)[];
}

/** Picks out what is addressed to a reader. Nothing is ever copied and then stripped. */
export function itemFor({ at, notes, facts, holders }: Entry, reader: Player): Item | undefined {
  const item: Item = { at };
  const myNotes = notes?.filter(({ to }) => to === undefined || to === reader);
  const myFacts = facts?.filter(({ secretTo }) => secretTo === undefined || holders?.[secretTo] === reader);
  if (myNotes?.length) item.notes = myNotes;
  if (myFacts?.length) item.facts = myFacts;
  return item.notes || item.facts ? item : undefined;
}

/** The player whose row this is the verdict on, unless it was an accepted order or answer. */
export function chattererIn({ notes = [] }: Item): Player | undefined {
  const verdict = notes.find((note) => note.type === "verdict");
  return verdict?.took ||
    notes.some((note) => note.type === "answered" || (note.type === "unplanned" && note.how === "played"))
    ? undefined
    : verdict?.to;
}

/** The players who are told more of some entries than everyone is. */
export function addresseesOf(entries: readonly Entry[]): Set<Player> {
  const players = new Set<Player>();
  for (const { notes = [], facts = [], holders } of entries) {
    for (const { to } of notes) players.add(to ?? NOBODY);
    for (const { secretTo } of facts) if (secretTo !== undefined) players.add(holders?.[secretTo] ?? NOBODY);
  }
  players.delete(NOBODY);
  return players;
}

/** The players whose records an entry adds to, or "all". */
export const readersOf = (entry: Entry): Set<Player> | "all" =>
  itemFor(entry, SPECTATOR) ? "all" : addresseesOf([entry]);
