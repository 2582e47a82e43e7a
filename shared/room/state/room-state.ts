import * as v from "valibot";
import { type Fact, isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { at, patch } from "#shared/engine/lists.ts";
import { deciders } from "#shared/engine/prompts.ts";
import { same } from "#shared/engine/same.ts";
import { apply, blankState, type State } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import {
  ENTRY_FORMAT,
  type Item,
  type Loan,
  type Note,
  type Place,
  type Player,
  type SeatRequest,
} from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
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
  inherited: number;
  seatStates: readonly SeatState[];
  /** When the clock of the current deadline started. */
  since: number;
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
  inherited: 0,
  seatStates: [],
  since: 0,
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

function withNames(room: RoomState): RoomState {
  const fresh = room.places.flatMap(({ name, player }, seat) => (player ? [{ name, player, seat }] : []));
  const kept = room.names.filter((old) => !fresh.some((one) => same(one, old)));
  return { ...room, names: [...kept, ...fresh] };
}

function unplanned(seatState: SeatState, note: Note & { type: "unplanned" }): Partial<SeatState> {
  const row = seatState.plan.find(({ id }) => id === note.id);
  const plan = seatState.plan.filter((other) => other !== row);
  if (!row || note.how === "withdrawn") return { plan };
  const inGo = note.go;
  const fresh = { inGo, next: row.next === true, played: 0, aside: 0 };
  const report = seatState.report?.inGo === inGo ? seatState.report : fresh;
  return { plan, report: { ...report, [note.how]: report[note.how] + 1 } };
}

export const cursorOf = (room: RoomState, player: Player, outbox: number): number =>
  room.cursors[`${player}/${outbox}`] ?? 0;

function started(game: Game, room: RoomState, note: Note & { type: "started" }, time: number): RoomState {
  const { scenario, settings, listening, inherited = 0 } = note;
  const policy = game.policy?.usual ?? null;
  const seatStates = room.places.map(() => ({
    last: "",
    given: "",
    plan: [],
    report: null,
    endedGo: 0,
    missed: false,
    policy,
    armed: [],
    listening,
    proxy: false,
    standIn: false,
  }));
  const seated = room.places.flatMap(({ player }) => player ?? []);
  const trusting = note.trusting ?? (settings.dice === "phone" ? seated : []);
  const next = withNames({ ...room, settings, inherited, seatStates, trusting, since: time });
  try {
    return { ...next, state: blankState(game, scenario, seatStates.length) };
  } catch (thrown) {
    const state = blankState({ ...game, blank: () => null }, scenario, seatStates.length);
    return { ...next, state, broken: messageOf(thrown) };
  }
}

/** A seat's new holder has missed no deadline. */
function reseated(room: RoomState, places: readonly Place[]): RoomState {
  const seatStates = room.seatStates.map((seatState, seat) =>
    places[seat]?.player === room.places[seat]?.player ? seatState : { ...seatState, missed: false },
  );
  return { ...room, places, seatStates, reseats: room.reseats + 1 };
}

/** One loan is out at most. When a game comes back, its deadline starts afresh. */
function withLoan(room: RoomState, { type: _, ...loan }: Loan & { type: "loan" }, time: number): RoomState {
  const takesOver = loan.fate === "out" || loan.fate === "adopted";
  const wasOut = room.loans.some(({ id, fate }) => id === loan.id && fate === "out");
  const others = room.loans
    .filter(({ id }) => id !== loan.id)
    .map((other): Loan => (takesOver && other.fate === "out" ? { ...other, fate: "replaced" } : other));
  return { ...room, loans: [...others, loan], since: wasOut ? time : room.since };
}

function noted(game: Game, room: RoomState, note: Note, time: number): RoomState {
  const seatState = (seat: Seat, change: Partial<SeatState>): RoomState => ({
    ...room,
    seatStates: patch(room.seatStates, seat, change),
  });
  switch (note.type) {
    case "opened":
      if (note.format > ENTRY_FORMAT) throw new Error("This game was stored by a newer Sandtable.");
      return { ...room, game: note.game, seal: note.seal, local: note.local };
    case "secret":
      return { ...room, secret: note.secret };
    case "player":
      return { ...room, players: [...room.players, note.who] };
    case "seating":
      if (!room.state) return { ...room, places: note.places };
      return withNames(reseated(room, note.places));
    case "link":
      return { ...room, links: [...room.links, { player: note.player, who: note.who }] };
    case "requests":
      return { ...room, requests: note.requests };
    case "trust": {
      const others = room.trusting.filter((player) => player !== note.player);
      // In play, one refusal ends the proposal, so that it does not hang over the table.
      return { ...room, trusting: note.agrees ? [...others, note.player] : room.state ? [] : others };
    }
    case "dice":
      return { ...room, settings: { ...room.settings, dice: note.dice } };
    case "resumed":
      return { ...room, resumedAt: time };
    case "planned": {
      const { seat, id } = note.row;
      return seatState(seat, { last: id, given: id, plan: [...at(room.seatStates, seat).plan, note.row] });
    }
    case "unplanned":
      return seatState(note.seat, unplanned(at(room.seatStates, note.seat), note));
    case "back":
      return seatState(note.seat, { missed: false });
    case "started":
      return started(game, room, note, time);
    case "signer":
      return { ...room, signers: [...room.signers, { player: note.player, key: note.publicKey }] };
    case "signs":
      return { ...room, signing: [...room.signing, note.who] };
    case "loan":
      return withLoan(room, note, time);
    case "vouched":
      return { ...room, vouched: { ...room.vouched, [note.player]: note.report } };
    case "nearby": {
      const nearby = { loan: note.loan, referee: note.referee, trust: note.trust };
      return { ...room, nearby, key: null, window: null, windows: 0 };
    }
    case "progress":
      return seatState(note.seat, note.progress);
    case "origin":
      return { ...room, origin: { from: note.from, why: note.why } };
    case "phoneDice":
    case "chat":
      return room;
    case "rematch":
      return { ...room, rematch: note.id };
    case "verdict": {
      // A phone that refereed may have judged rows again which the room had judged before.
      const judged = Math.max(note.row + 1, cursorOf(room, note.to ?? 0, note.outbox));
      const cursors = { ...room.cursors, [`${note.to}/${note.outbox}`]: judged };
      const { took, passed } = note;
      if (took) return { ...seatState(took.seat, { last: took.id, given: took.id }), cursors };
      return { ...(passed ? seatState(passed.seat, { given: passed.id }) : room), cursors };
    }
    case "key":
      return { ...room, key: { go: note.go, key: note.key, player: note.to ?? 0 } };
    case "played":
      return seatState(note.seat, { last: note.id });
    case "handed": {
      const state = room.state && { ...room.state, own: room.state.own.with(note.seat, note.own) };
      const policy = state?.flow.policies[note.seat];
      const fresh = {
        last: note.last,
        given: note.last,
        plan: [],
        report: null,
        policy,
        armed: [],
        proxy: false,
      };
      return { ...seatState(note.seat, fresh), state };
    }
    case "policy":
      return seatState(note.seat, { policy: note.policy });
    case "armed":
      return seatState(note.seat, { armed: note.armed });
    case "fired": {
      const armed = at(room.seatStates, note.seat).armed.filter(({ id }) => id !== note.spent);
      return seatState(note.seat, { armed, proxy: note.proxy });
    }
    case "listening":
      return seatState(note.seat, { listening: note.on });
    case "window": {
      const number = room.windows + 1;
      const window = { number, closes: note.closes, listeners: note.listeners, answers: [] };
      return { ...room, windows: number, window };
    }
    case "answered": {
      if (!room.window) return room;
      const answers = [...room.window.answers, { seat: note.seat, order: note.order }];
      return { ...room, window: { ...room.window, answers } };
    }
    case "windowClosed":
      return { ...room, window: null };
    case "standIn":
      return seatState(note.seat, note.on ? { standIn: true, missed: true } : { standIn: false });
  }
}

/** Rules that throw spoil the state, but the engine's own facts still count, so the game can be resigned. */
function folded(game: Game, room: RoomState, start: State, facts: readonly Fact[]): RoomState {
  let state = start;
  let { broken } = room;
  for (const fact of facts) {
    if (broken !== null && !isEngineEvent(fact)) continue;
    try {
      state = apply(game, state, fact);
    } catch (thrown) {
      broken = messageOf(thrown);
    }
  }
  return { ...room, state, broken };
}

/** A live clock restarts with every order. Over days it runs for a whole go, unless another seat must decide. */
function restartsClock(game: Game, { hours }: Settings, before: State, after: State): boolean {
  const { go, breaks } = after.flow;
  if (hours === 0 || go.seat === null || before.flow.go.number !== go.number) return true;
  try {
    return before.flow.breaks !== breaks || !same(deciders(game, before), deciders(game, after));
  } catch {
    // Folding must outlive the rules. The referee meets the same fault, and reports it.
    return true;
  }
}

export const isCounted = (fact: Fact): boolean => fact.secretTo === undefined && fact.type !== "$steps";

/** Counts the public events among some facts, and notes each go that they end. */
function counted(room: RoomState, before: State, facts: readonly Fact[]): RoomState {
  let { events, seatStates } = room;
  let { number, seat, seized } = before.flow.go;
  for (const fact of facts) {
    if (!isCounted(fact)) continue;
    events++;
    if (!isEngineEvent(fact) || (fact.type !== "$go" && fact.type !== "$handover")) continue;
    if (seat !== null && !seized) seatStates = patch(seatStates, seat, { endedGo: number });
    number++;
    [seat, seized] = fact.type === "$go" ? [fact.seat, fact.seized ?? false] : [null, false];
  }
  return { ...room, events, seatStates };
}

/** Folds one more entry. `known` is the state after its facts, if whoever made them already has it. */
export function enter(game: Game, before: RoomState, item: Item, known?: State): RoomState {
  let room = before;
  for (const note of item.notes ?? []) room = noted(game, room, note, item.at);
  const { state } = room;
  if (!item.facts || !state) return room;
  room = known ? { ...room, state: known } : folded(game, room, state, item.facts);
  room = counted(room, state, item.facts);
  const seen = item.facts.some(({ secretTo }) => secretTo === undefined);
  if (!seen || !room.state || !restartsClock(game, room.settings, state, room.state)) return room;
  return { ...room, since: item.at };
}
