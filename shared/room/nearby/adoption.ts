// The room trusts nothing that a phone hands back. It checks every signature, and plays every step again.

import { isRoll } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { sealOf } from "#shared/engine/random/dice.ts";
import { attempt, Refusal, refuse } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { listed } from "#shared/engine/words.ts";
import { isSignedBy } from "../protocol/access/signing.ts";
import { type Entry, NOBODY, type Note, type Player } from "../protocol/entry.ts";
import { LIMITS } from "../protocol/limits.ts";
import { progressOf } from "../protocol/seat-progress.ts";
import { progressNotes, setAside } from "../referee/play/plans.ts";
import type { Transaction } from "../referee/transaction.ts";
import { cursorOf, type RoomState } from "../state/room-state.ts";
import { hasResigned, nameOfPlayer, seatsHeldBy } from "../state/status.ts";
import { seatsAreAsHeld, withHoldings } from "./holdings.ts";
import { LoanTable, PLAYED_NEARBY } from "./loan-table.ts";
import type { Story } from "./story.ts";
import {
  consentStatement,
  diceStatement,
  digestAfter,
  firstDigest,
  furthest,
  guestsOf,
  hashOf,
  type Report,
  type Start,
  type Stretch,
  sentStatement,
  type Terms,
} from "./terms.ts";

export const MOVED_ON = "The online game had moved on meanwhile.";
const RESEATED = "The seats changed meanwhile.";

function fail(what: string): never {
  refuse("loan", `What was played did not pass the room's check: ${what}.`);
}

/** Refuses a loan that someone at the table has not signed. */
export function checkConsents(room: RoomState, terms: Terms, { consents }: Start): void {
  if (terms.seal !== room.seal || terms.game !== room.game) fail("it is of another game");
  const holders = new Set(
    room.places.flatMap(({ player }, seat) => (player && !hasResigned(room, seat) ? player : [])),
  );
  const missing = [...holders].filter((player) => !consents.some((consent) => consent.player === player));
  if (missing.length > 0)
    refuse("loan", `${listed(missing.map((player) => nameOfPlayer(room, player)))} could not agree to it.`);
  if (consents.length !== holders.size || !holders.has(terms.referee)) refuse("loan", RESEATED);
  for (const consent of consents) {
    const known = room.signers.some(({ player, key }) => player === consent.player && key === consent.key);
    if (!known || !isSignedBy(consent.key, consentStatement(terms, consent), consent.signature))
      fail("an agreement was not signed");
  }
}

/** Refuses a loan that does not go on from where the room's game stands. */
export function checkPoint(story: Story, { consents }: Start): void {
  if (furthest(consents).events < story.point.events) refuse("loan", MOVED_ON);
  if (!consents.every(({ point }) => story.has(point)))
    refuse("loan", "The phones had another past than the online game.");
}

/** Plays a stretch again from the room's own state, and adds its events to the story. */
function replay(tx: Transaction, held: RoomState, story: Story, stretch: Stretch): LoanTable {
  const { terms, start, secret, steps } = stretch;
  const { consents, witness } = start;
  const keyOf = (player: Player): string =>
    consents.find((one) => one.player === player && !one.delegate)?.key ?? "";
  const from = furthest(consents).events;
  const isBehind = (seat: number): boolean =>
    consents.some(({ player, point }) => player === tx.room.places[seat]?.player && point.events < from);
  if (terms.rules !== tx.game.version) refuse("loan", "The rules have been updated meanwhile.");
  if (sealOf(secret) !== terms.dice || witness === terms.referee) fail("its dice were not the ones agreed");
  if (start.without.length > 0 || start.byHand || !start.rebased.every(isBehind))
    fail("it did not start as agreed");

  const table = new LoanTable(tx.game, { ...held, state: tx.room.state }, stretch, {
    send() {},
    report: (fault) => tx.faults.push(fault),
  });
  let [digest, time] = [firstDigest(terms, start), start.at];
  for (const [number, step] of steps.entries()) {
    const { sent, value } = step;
    digest = digestAfter(digest, step);
    if (step.at < time) fail("its clock ran backwards");
    time = step.at;
    if (sent && !isSignedBy(keyOf(sent.player), sentStatement(terms.loan, sent), sent.signature))
      fail("an order was not signed by its player");
    if (sent && !story.has(sent.point)) fail("a phone was shown another game");
    const fair =
      witness === null
        ? value === undefined
        : isSignedBy(keyOf(witness), diceStatement(terms.loan, number, digest), value ?? "");
    if (!fair) fail("its dice were not the ones agreed");
    const before = table.referee.tally.entries;
    table.apply(step);
    story.add(table.ledger.entries(before));
  }
  if (story.point.events !== stretch.end.events || !story.has(stretch.end))
    fail("it does not end where its phone says");
  return table;
}

/** Refuses a stretch that leaves out anything that another phone has seen, or has helped to roll. */
function checkReports(
  table: LoanTable,
  story: Story,
  { terms, start, steps }: Stretch,
  reports: ReadonlyMap<Player, Report>,
): void {
  for (const player of guestsOf(terms, start)) {
    const report = reports.get(player) ?? fail("a phone has not vouched for it");
    if (report.start && firstDigest(terms, report.start) !== firstDigest(terms, start))
      fail("it did not start as agreed");
    if (!story.has(report.point)) fail("a phone was shown another game");
    if (report.judged.some(([list, rows]) => cursorOf(table.referee.room, player, list) < rows))
      fail("an order was left out");
    if (player === start.witness && (report.witnessed?.number ?? -1) !== steps.length - 1)
      fail("a roll was left out");
  }
}

/** The likely cause of a failed check: a phone that lost the signal early played on without its latest secrets. */
function missedSecrets(room: RoomState, held: RoomState, { consents }: Start): Refusal | undefined {
  const { player } =
    consents.find(({ player }) =>
      seatsHeldBy(room, player).some((seat) => !same(room.state?.own[seat], held.state?.own[seat])),
    ) ?? {};
  return player
    ? new Refusal(
        "loan",
        `${nameOfPlayer(room, player)}'s phone lost the signal before it was sent all of its secrets.`,
      )
    : undefined;
}

/** Puts each seat back as its phone had it. A planned order that the phones never saw is set aside. */
function rewind(tx: Transaction, held: RoomState, table: LoanTable): void {
  const again = table.entries.flatMap(({ notes = [] }) =>
    notes.flatMap((note) => (note.type === "planned" ? note.row.id : [])),
  );
  const notes = held.seatStates.flatMap((theirs, seat) => {
    const ours = at(tx.room.seatStates, seat);
    if (same(progressOf(ours), progressOf(theirs))) return [];
    const unseen = ours.plan.filter(
      ({ id }) => !again.includes(id) && !theirs.plan.some((row) => row.id === id),
    );
    return [
      ...unseen.map((row) => setAside(tx, row, PLAYED_NEARBY)),
      ...progressNotes(tx, seat, progressOf(theirs)),
    ];
  });
  if (notes.length > 0) tx.copy({ notes });
}

/** These belong to the loan, and not to the game that comes back from it. */
const OF_THE_LOAN = ["nearby", "seating", "key"];

/** A seat that the refereeing phone played is its holder's again, and a countdown runs by the room's clock. */
function asTheRooms(tx: Transaction, note: Note): Note {
  if (note.type === "window") return { ...note, closes: tx.now + tx.room.settings.countdown * 1000 };
  const seat = note.type === "planned" ? note.row.seat : "seat" in note ? note.seat : undefined;
  return note.to === undefined || seat === undefined ? note : tx.toSeat(seat, note);
}

function append(tx: Transaction, table: LoanTable): void {
  const [first, ...rest] = table.entries;
  // Where nothing was played, the bots keep their secrets, and no secret roll is numbered twice.
  const played = rest.some(({ facts }) => facts);
  if (tx.tally.entries + rest.length >= LIMITS.entries)
    refuse("loan", "The game has as many entries as it may.");
  for (const [index, { notes = [], facts = [] }] of [first as Entry, ...rest].entries()) {
    const heard = notes.some(
      (note) => note.type === "verdict" && note.row < cursorOf(tx.room, note.to ?? 0, note.outbox),
    );
    if (heard && notes.some(({ type }) => type === "chat")) continue;
    const kept = notes.filter(({ type }) => !OF_THE_LOAN.includes(type)).map((note) => asTheRooms(tx, note));
    const rolls = facts.filter(isRoll);
    const dice: Note[] = rolls.some((roll) => !("secretTo" in roll)) ? [{ type: "phoneDice" }] : [];
    if (rolls.length > 0) dice.push({ type: "phoneDice", secret: table.secrets[index], to: NOBODY });
    const ruling = { notes: [...kept, ...dice], facts: played ? facts : [] };
    if (ruling.notes.length + ruling.facts.length > 0) tx.copy(ruling);
  }
}

/**
 * Adds a stretch to the room's game, or refuses it. `reports` vouch for its end, unless a later loan goes on from it:
 * then that loan's agreement does.
 */
export function adopt(
  tx: Transaction,
  story: Story,
  stretch: Stretch,
  reports?: ReadonlyMap<Player, Report>,
): void {
  const { terms, start } = stretch;
  checkConsents(tx.room, terms, start);
  checkPoint(story, start);
  const { go } = tx.room.state?.flow ?? refuse("loan", "The online game had not started.");
  if (start.consents.some(({ holding }, index) => holding !== hashOf(stretch.holdings[index])))
    fail("it did not start as agreed");
  const held = withHoldings(tx.game, tx.room, start.consents, stretch.holdings);
  // An order may change nothing but its seat's secrets, and must not be played a second time.
  const movedInSecret = held.seatStates.some(
    ({ last }, seat) =>
      last !== tx.room.seatStates[seat]?.last &&
      !start.rebased.includes(seat) &&
      !same(tx.room.state?.own[seat], held.state?.own[seat]),
  );
  if (movedInSecret) refuse("loan", MOVED_ON);
  const reseated = !seatsAreAsHeld(tx.room, start.consents, stretch.holdings);
  const likelyCause =
    story.endsUnseen || reseated
      ? new Refusal("loan", reseated ? RESEATED : MOVED_ON)
      : missedSecrets(tx.room, held, start);
  const table = attempt(() => {
    const replayed = replay(tx, held, story, stretch);
    if (reports) checkReports(replayed, story, stretch, reports);
    return replayed;
  });
  if (table instanceof Refusal) throw likelyCause ?? table;
  if (reports && !mayReturn(table, go.number)) fail("it stops in the middle of a go");
  if (tx.room.window) tx.copy({ notes: [{ type: "windowClosed" }] });
  rewind(tx, held, table);
  append(tx, table);
  const { state, seatStates, places } = tx.room;
  const handedBack = places.flatMap(({ player }, seat): Note[] => {
    if (!state || !start.consents.some((consent) => consent.delegate && consent.player === player)) return [];
    const dropped =
      seatStates[seat]?.plan.map((row) =>
        setAside(tx, row, new Refusal("seats", "The game went back online, and the seat to its own phone.")),
      ) ?? [];
    return [
      ...dropped,
      tx.toSeat(seat, { type: "handed", seat, own: state.own[seat], last: `^${terms.loan}.` }),
    ];
  });
  const secret: Note[] = state?.flow.result ? [{ type: "secret", secret: tx.secret }] : [];
  tx.add({
    notes: [
      ...handedBack,
      ...secret,
      { type: "loan", id: terms.loan, number: terms.number, referee: terms.referee, fate: "adopted" },
    ],
  });
}

/** A game goes back once the go that it was lent in is over, so that the room's dice for that go are never used again. */
export function mayReturn({ referee, entries }: LoanTable, lentInGo: number): boolean {
  const flow = referee.room.state?.flow;
  return (
    !flow || flow.result !== null || flow.go.number > lentInGo || !entries.slice(1).some(({ facts }) => facts)
  );
}
