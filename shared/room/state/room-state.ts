import * as v from "valibot";
import type { State } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { About } from "../protocol/about.ts";
import type { Loan, Place, Player, Proposal, SeatRequest } from "../protocol/entry.ts";
import type { SeatProgress } from "../protocol/seat-progress.ts";
import { type Settings, SettingsSchema } from "../protocol/settings.ts";

/** What the room knows of one seat, besides the game's state. */
export interface SeatState extends SeatProgress {
  /** What has become of the plan for the latest go that had one. */
  report: { inGo: number; next: boolean; played: number; aside: number } | null;
  /** The number of its latest go that is over. */
  endedGo: number;
  /** Its holder let a deadline pass, and has given no order since. */
  missed: boolean;
  standIn: boolean;
}

export interface LiveWindow {
  number: number;
  closes: number;
  listeners: readonly Seat[];
  answers: readonly { seat: Seat; order: Types["order"] | null }[];
}

/**
 * The fold of a list of entries. The referee folds whole entries and a phone folds its own items with the
 * same code, so a phone's state is the referee's with the secrets of others left blank.
 */
export interface RoomState {
  /** "" until the first entry. */
  game: string;
  /** The referee runs on this very phone. */
  local: boolean;
  seal: string;
  /** A phone learns it when the game ends. */
  secret: string | null;
  /** The hash of each player's token. */
  players: readonly string[];
  /** The hashes of the tokens in personal links. */
  links: readonly { player: Player; who: string }[];
  places: readonly Place[];
  /** Every name that a person has played under, once the game has started. */
  names: readonly { name: string; player: Player; seat: Seat }[];
  /** How often the seating has changed since then. */
  reseats: number;
  requests: readonly SeatRequest[];
  /** The players who agree to dice on trust. */
  trusting: readonly Player[];
  /** How many public events there have been. Unlike entries, they count the same however play was split up. */
  events: number;
  /** When the room last came back from a restore or an outage. */
  resumedAt: number | null;
  settings: Settings;
  /** `null` in the lobby. */
  state: State | null;
  about: About;
  inherited: number;
  seatStates: readonly SeatState[];
  /** When the clock of the current deadline started. */
  since: number;
  /** The seats that it was started for, in a game over days. */
  timed: readonly Seat[];
  paused: boolean;
  proposal: Proposal | null;
  /** By player: how many minutes their clock is ahead of UTC. */
  zones: Readonly<Record<Player, number>>;
  windows: number;
  window: LiveWindow | null;
  key: { go: number; key: string; player: Player } | null;
  /** The next row expected of each outbox. */
  cursors: Readonly<Record<string, number>>;
  rematch: string | null;
  signers: readonly { player: Player; key: string }[];
  /** The hashes of the tokens that those keys came from. */
  signing: readonly string[];
  loans: readonly Loan[];
  /** By player. */
  vouched: Readonly<Record<Player, unknown>>;
  /** The loan that is being played under, if a phone is the referee. */
  nearby: { loan: string; referee: Player; trust: boolean } | null;
  /** The game that this one split off from. */
  origin: { from: string; why: string } | null;
  /** Why the state cannot be trusted, if the rules failed to fold it. */
  broken: string | null;
}

export const BLANK_ROOM: RoomState = {
  game: "",
  local: false,
  seal: "",
  secret: null,
  players: [],
  links: [],
  places: [],
  names: [],
  reseats: 0,
  requests: [],
  trusting: [],
  events: 0,
  resumedAt: null,
  settings: v.parse(SettingsSchema, {}),
  state: null,
  about: {},
  inherited: 0,
  seatStates: [],
  since: 0,
  timed: [],
  paused: false,
  proposal: null,
  zones: {},
  windows: 0,
  window: null,
  key: null,
  cursors: {},
  rematch: null,
  signers: [],
  signing: [],
  loans: [],
  vouched: {},
  nearby: null,
  origin: null,
  broken: null,
};

/** The player whose token, or personal link, has this hash. 0 for a spectator. */
export const playerWith = ({ players, links }: RoomState, who: string): Player =>
  players.indexOf(who) + 1 || (links.find((link) => link.who === who)?.player ?? 0);

export const cursorOf = (room: RoomState, player: Player, outbox: number): number =>
  room.cursors[`${player}/${outbox}`] ?? 0;
