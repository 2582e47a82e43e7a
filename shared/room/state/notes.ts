import type { Game } from "#shared/engine/game.ts";
import { at, patch } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { asBegun } from "#shared/engine/scenario/scenario.ts";
import { blankState } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { ENTRY_FORMAT, type Loan, type Note, type Place } from "../protocol/entry.ts";
import { messageOf } from "../protocol/json.ts";
import { BLANK_ROOM, cursorOf, type RoomState, type SeatState } from "./room-state.ts";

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

function started(game: Game, room: RoomState, note: Note & { type: "started" }, time: number): RoomState {
  const { listening, inherited = 0, about = {} } = note;
  const settings = { ...BLANK_ROOM.settings, ...note.settings };
  const scenario = asBegun(game, note.scenario);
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
  const next = withNames({ ...room, settings, about, inherited, seatStates, trusting, since: time });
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

export function noted(game: Game, room: RoomState, note: Note, time: number): RoomState {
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
    case "proposal":
      return { ...room, proposal: note.proposal };
    case "paused":
      return { ...room, paused: note.on, since: time };
    case "zone":
      return { ...room, zones: { ...room.zones, [note.player]: note.ahead } };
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
      return { ...room, nearby, proposal: null, key: null, window: null, windows: 0 };
    }
    case "progress":
      return seatState(note.seat, note.progress);
    case "origin":
      return { ...room, origin: { from: note.from, why: note.why } };
    case "phoneDice":
    case "notice":
    case "chat":
      return room;
    case "rematch":
      return { ...room, rematch: note.id };
    case "verdict": {
      // A phone that refereed may have judged rows again which the room had judged before.
      const judged = Math.max(note.row + 1, cursorOf(room, note.to ?? 0, note.outbox));
      const cursors = { ...room.cursors, [`${note.to}/${note.outbox}`]: judged };
      const { took, passed } = note;
      let { seatStates } = room;
      if (took) seatStates = patch(seatStates, took.seat, { last: took.id, given: took.id });
      else if (passed) seatStates = patch(seatStates, passed.seat, { given: passed.id });
      return { ...room, seatStates, cursors };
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
