import * as v from "valibot";
import { type Fact, isEngineEvent } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { at, patch } from "#shared/engine/lists.ts";
import { deciders } from "#shared/engine/prompts.ts";
import { same } from "#shared/engine/same.ts";
import { apply, blankState, type State } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import {
  type Armed,
  ENTRY_FORMAT,
  type Item,
  type Note,
  type Place,
  type Player,
} from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import { type Settings, SettingsSchema } from "../protocol/settings.ts";

/** What the room knows of one seat, besides the game's state. */
export interface SeatState {
  /** The id of its latest order. */
  last: string;
  /** The latest policy, which may not have taken hold yet. */
  policy: unknown;
  armed: readonly Armed[];
  listening: boolean;
  /** The normal bot makes the choices that follow its latest reaction. */
  proxy: boolean;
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
 * same code, so a phone's books are the referee's with the secrets of others left blank.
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
  places: readonly Place[];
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
  /** Why the state cannot be trusted, if the rules failed to fold it. */
  broken: string | null;
}

export const BLANK_ROOM: RoomState = {
  game: "",
  local: false,
  seal: "",
  secret: null,
  players: [],
  places: [],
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
  broken: null,
};

export const cursorOf = (room: RoomState, player: Player, outbox: number): number =>
  room.cursors[`${player}/${outbox}`] ?? 0;

function started(game: Game, room: RoomState, note: Note & { type: "started" }, time: number): RoomState {
  const { scenario, settings, listening, inherited = 0 } = note;
  const policy = game.policy?.usual ?? null;
  const seatStates = room.places.map(() => ({
    last: "",
    policy,
    armed: [],
    listening,
    proxy: false,
    standIn: false,
  }));
  const next = { ...room, settings, inherited, seatStates, since: time };
  try {
    return { ...next, state: blankState(game, scenario, seatStates.length) };
  } catch (thrown) {
    const state = blankState({ ...game, blank: () => null }, scenario, seatStates.length);
    return { ...next, state, broken: messageOf(thrown) };
  }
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
      return { ...room, places: note.places };
    case "started":
      return started(game, room, note, time);
    case "chat":
      return room;
    case "rematch":
      return { ...room, rematch: note.id };
    case "verdict": {
      const cursors = { ...room.cursors, [`${note.to}/${note.outbox}`]: note.row + 1 };
      return { ...(note.took ? seatState(note.took.seat, { last: note.took.id }) : room), cursors };
    }
    case "key":
      return { ...room, key: { go: note.go, key: note.key, player: note.to ?? 0 } };
    case "played":
      return seatState(note.seat, { last: note.id });
    case "handed": {
      const state = room.state && { ...room.state, own: room.state.own.with(note.seat, note.own) };
      const policy = state?.flow.policies[note.seat];
      return { ...seatState(note.seat, { last: note.last, policy, armed: [], proxy: false }), state };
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
      return seatState(note.seat, { standIn: note.on });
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
    // Folding must outlive the rules. The house meets the same fault, and reports it.
    return true;
  }
}

/** Folds one more entry. `known` is the state after its facts, if whoever made them already has it. */
export function enter(game: Game, before: RoomState, item: Item, known?: State): RoomState {
  let room = before;
  for (const note of item.notes ?? []) room = noted(game, room, note, item.at);
  const { state } = room;
  if (!item.facts || !state) return room;
  room = known ? { ...room, state: known } : folded(game, room, state, item.facts);
  const seen = item.facts.some(({ secretTo }) => secretTo === undefined);
  if (!seen || !room.state || !restartsClock(game, room.settings, state, room.state)) return room;
  return { ...room, since: item.at };
}
