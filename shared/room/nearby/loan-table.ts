// A game under a loan. The refereeing phone plays it step by step, and the room plays the same steps to check them.
import { SEARCH_BUDGETS } from "#shared/engine/bots/bots.ts";
import type { Fact } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { diceBox } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { viewOf } from "#shared/engine/state.ts";
import { REFEREE } from "#shared/engine/types.ts";
import { whoIs } from "../protocol/access/token.ts";
import type { Entry, Note, Place, Player } from "../protocol/entry.ts";
import { makeSlice } from "../protocol/list.ts";
import { makeMessage } from "../protocol/messages.ts";
import { snapshotOf } from "../referee/journal.ts";
import { MemoryLedger } from "../referee/ledger.ts";
import type { Peer } from "../referee/peer.ts";
import { setAside } from "../referee/play/plans.ts";
import { Referee } from "../referee/referee.ts";
import { BLANK_TALLY, Transaction } from "../referee/transaction.ts";
import type { RoomState } from "../state/room-state.ts";
import { hasResigned, seatsHeldBy } from "../state/status.ts";
import { hashOf, type Step, type Stretch } from "./terms.ts";

type Beginning = Pick<Stretch, "terms" | "start" | "secret">;

export const PLAYED_NEARBY: Refusal = new Refusal("sync", "Play went on phone to phone first.");

/** What a phone says in place of its token, which never leaves it. Its signature says who it is. */
export const nearbyToken = (player: Player): string => `nearby-player-${player}`.padEnd(22, "_");

function placesUnder(room: RoomState, { terms, start }: Beginning): Place[] {
  const delegates = start.consents.filter(({ delegate }) => delegate).map(({ player }) => player);
  return room.places.map(({ name, player, bot }, seat): Place => {
    if (hasResigned(room, seat)) return { name, player: null, bot };
    const missing = !bot && (player === null || start.without.includes(player));
    if ((missing && start.byHand) || delegates.includes(player ?? 0))
      return { name, player: terms.referee, bot: null };
    // A Hard bot would hold up the phone, and take the room too long to check.
    return missing || (bot && bot in SEARCH_BUDGETS)
      ? { name, player: null, bot: "advise" }
      : { name, player, bot };
  });
}

/** No phone has the secrets of a seat that no one there holds, so they are made up afresh to fit the table. */
function madeUpSecrets(
  game: Game,
  room: RoomState,
  places: readonly Place[],
  { terms, secret }: Beginning,
): Fact[] {
  if (!room.state || !game.secrets || (terms.number === 0 && !terms.after)) return [];
  const view = viewOf(room.state, seatsHeldBy(room, terms.referee)[0] ?? 0);
  const { own } = game.secrets.imagine(view, new Rng(secret));
  return places.flatMap(({ player }, seat) =>
    player ? [] : [{ type: "$secrets", own: own[seat], secretTo: seat }],
  );
}

function firstEntry(game: Game, base: RoomState, beginning: Beginning): Transaction {
  const { terms, start, secret } = beginning;
  const most = Math.max(...base.places.map(({ player }) => player ?? 0));
  const players = Array.from({ length: most }, (_, index) => whoIs(nearbyToken(index + 1)));
  const room = { ...base, players, links: [], secret, local: false };
  const tx = new Transaction(game, room, BLANK_TALLY, start.at, new Set(), diceBox);
  const places = placesUnder(base, beginning);
  const restarted = places.flatMap(({ player }, seat): Note[] => {
    const moved = player !== null && player !== base.places[seat]?.player;
    if (!player || !(moved || start.rebased.includes(seat))) return [];
    const dropped = base.seatStates[seat]?.plan.map((row) => setAside(tx, row, PLAYED_NEARBY)) ?? [];
    const last = `^${terms.loan}`;
    return [
      ...dropped,
      moved
        ? { type: "handed", seat, own: base.state?.own[seat], last, to: player }
        : { type: "progress", seat, progress: { last, given: last }, to: player },
    ];
  });
  tx.add({
    notes: [
      { type: "nearby", loan: terms.loan, referee: terms.referee, trust: start.witness === null },
      { type: "seating", places },
      ...(terms.number === 0
        ? start.consents.map(({ player, key }): Note => ({ type: "signer", player, publicKey: key }))
        : []),
      ...restarted,
    ],
    facts: [{ type: "$lent", secretTo: REFEREE }, ...madeUpSecrets(game, base, places, beginning)],
  });
  return tx;
}

export interface TablePorts {
  send(player: Player, message: Uint8Array<ArrayBuffer>): void;
  report(fault: unknown): void;
}

export class LoanTable {
  readonly referee: Referee;
  readonly ledger = new MemoryLedger();
  /** The secret that each entry's dice came from. */
  readonly secrets: string[];
  readonly #beginning: Beginning;
  readonly #ports: TablePorts;
  #present: readonly Player[] = [];
  #now: number;
  #secret: string;

  constructor(game: Game, base: RoomState, beginning: Beginning, ports: TablePorts) {
    this.#beginning = beginning;
    this.#ports = ports;
    this.#now = beginning.start.at;
    this.#secret = beginning.secret;
    const tx = firstEntry(game, base, beginning);
    this.ledger.write({ from: 0, entries: tx.entries, snapshot: snapshotOf(tx) });
    this.secrets = [beginning.secret];
    this.referee = new Referee({
      game,
      ledger: this.ledger,
      peers: () => this.#present.map((player) => this.#peer(player)),
      now: () => this.#now,
      dice: () => diceBox(this.#secret),
      report: ports.report,
    });
  }

  get entries(): Entry[] {
    return this.ledger.entries(0);
  }

  /** Only steps change the game. */
  apply({ at, present, sent, value }: Step): void {
    const { secret } = this.#beginning;
    [this.#now, this.#present] = [at, present];
    this.#secret = value === undefined ? secret : hashOf(secret, value);
    if (sent) this.referee.receive(this.#peer(sent.player), makeMessage({ t: "rows" }, makeSlice(sent)));
    else this.referee.wake();
    while (this.secrets.length < this.referee.tally.entries) this.secrets.push(this.#secret);
  }

  /** Answers a hello or an edit of the table, which are no part of the game. */
  converse(player: Player, message: Uint8Array, present: readonly Player[], now: number): void {
    [this.#now, this.#present] = [now, present];
    this.referee.receive(this.#peer(player), message);
    this.referee.announce();
  }

  announce(present: readonly Player[]): void {
    this.#present = present;
    this.referee.announce();
  }

  #peer(player: Player): Peer {
    const who = this.referee.room.players[player - 1];
    // A hello cannot make it anyone else.
    return Object.defineProperty(
      { who, send: (message) => this.#ports.send(player, message) } satisfies Peer,
      "who",
      { get: () => who, set() {} },
    );
  }
}
