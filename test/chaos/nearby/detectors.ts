import { same } from "#shared/engine/same.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { Story } from "#shared/room/nearby/story.ts";
import { tokenOf } from "#test/kit/table.ts";
import { DETECTORS as ONLINE } from "../detectors.ts";

const notesOf = (entries) => entries.flatMap(({ notes = [] }) => notes);

/** The id of each order that some entries applied, and the text of each chat line. */
const appliedIn = (entries) =>
  notesOf(entries).flatMap(
    (note) => note.took?.id ?? (note.how === "played" ? note.id : note.type === "chat" ? note.text : []),
  );

/** The ledgers as stored: the room's, those of the games that split off, and what each refereeing phone played. */
export function gatherEvidence(world) {
  const gameIn = (entries) => ({ entries, story: new Story(entries), applied: appliedIn(entries) });
  const room = gameIn(world.ledger.entries(0));
  const forks = [...world.forks.values()].map((fork) => ({ ...fork, ...gameIn(fork.ledger.entries(0)) }));
  const loans = [...world.lenders].map(([id, { lending, table }]) => {
    const story = new Story(lending.pool.past);
    const entries = table.entries.map((entry) => ({
      applied: appliedIn([entry]),
      point: story.add([entry]).point,
    }));
    return { id, lending, story, entries, fate: world.room.loans.find((loan) => loan.id === id)?.fate };
  });
  // What a phone played lives on in a fork as its history, with no notes.
  const forked = loans.flatMap(({ entries }) =>
    entries.flatMap(({ applied, point }) => (forks.some(({ story }) => story.has(point)) ? applied : [])),
  );
  return {
    world,
    room,
    forks,
    loans,
    inForks: new Set([...forked, ...forks.flatMap(({ applied }) => applied)]),
  };
}

function* lost({ world, room, forks, inForks }) {
  const planned = [world.room, ...forks.map(({ referee }) => referee.room)].flatMap(({ seatStates }) =>
    seatStates.flatMap(({ plan }) => plan),
  );
  const waiting = [...world.devices, ...world.moves].flatMap(({ replica }) => [
    ...replica.staged,
    ...replica.unjudged,
  ]);
  const aside = world.replicas.flatMap(({ setAside }) =>
    setAside.flatMap(({ row, why }) => (why && row) || []),
  );
  // A player who left the loan early is told when they go to their seat in the game that split off.
  const toBeTold = forks.flatMap(({ entries }) => notesOf(entries).filter(({ how }) => how === "aside"));
  // What a restore took from the room may live on only in the past of a game that split off.
  const past =
    world.restores > 0 && forks.length > 0 ? world.replicas.flatMap(({ items }) => appliedIn(items)) : [];
  const accounted = new Set([
    ...past,
    ...room.applied,
    ...inForks,
    ...[...planned, ...waiting, ...aside, ...toBeTold].map((row) => row.id ?? row.text),
  ]);
  for (const { id, device, excused } of world.deeds.values())
    if (!excused && !accounted.has(id)) yield `${device.name}'s ${id} vanished`;
  for (const { replica } of world.moves)
    if (replica.player === 0) yield "A player has no seat in the game that a loan went on as";
}

function* duplicated({ world, room, forks, inForks }) {
  for (const { applied } of [room, ...forks])
    for (const id of applied.filter(
      (one, index) => world.deeds.get(one)?.order && applied.indexOf(one) < index,
    ))
      yield `${id} was applied twice`;
  if (world.restores > 0) return;
  const ofLoans = notesOf(room.entries).filter(({ type, fate }) => type === "loan" && fate === "adopted");
  for (const id of room.applied) {
    const { order, loan } = world.deeds.get(id) ?? {};
    if (order && loan && inForks.has(id) && !ofLoans.some((note) => note.id === loan))
      yield `${id} went to both games`;
  }
}

function* diverged({ world, forks, loans }) {
  yield* ONLINE.diverged({ world, verdicts: [] });
  for (const { loan, story } of forks)
    if (!story.has(loans.find(({ id }) => id === loan).story.point))
      yield "A game that split off is not what its phones played";
}

function* leaked({ world, loans }) {
  const stored = JSON.stringify(loans.map(({ lending }) => lending));
  for (const { name } of world.devices)
    if (stored.includes(tokenOf(name))) yield `A refereeing phone holds ${name}'s token`;
  for (const { items, player, room } of world.replicas) {
    let [places, nearby] = [[], undefined];
    for (const { notes = [], facts = [] } of items) {
      for (const note of notes) {
        if (note.type === "seating") ({ places } = note);
        if (note.type === "nearby") nearby = note;
        const early = note.secret && !room.state.flow.result;
        if (early || (note.to ?? player) !== player || (note.type === "key" && nearby?.trust === false))
          yield `Player ${player} was sent a ${note.type}`;
      }
      for (const { secretTo, type } of facts)
        if (secretTo !== undefined && places[secretTo]?.player !== player)
          yield `Player ${player} was sent another's ${type}`;
    }
  }
}

function* illegal({ world, room, loans }) {
  const entries = room.entries.map((entry) => ({
    ...entry,
    dice: entry.notes?.findLast(({ type }) => type === "phoneDice")?.secret,
  }));
  const { seal, secret, inherited } = world.room;
  for (const { text } of checkDice({ seal, secret, inherited, entries }).problems) yield text;
  for (const { id, fate, lending, story } of loans) {
    if (fate !== "adopted" || !world.falsified.has(id)) continue;
    // With dice on trust, a phone can keep quiet about whatever no other phone has seen.
    const seen = world.replicas.filter(
      ({ room, player }) => room.nearby?.loan === id && player !== lending.terms.referee,
    );
    const points =
      lending.start.witness === null ? seen.map(({ items }) => new Story(items).point) : [story.point];
    if (!points.every((point) => room.story.has(point))) yield "A falsified stretch was adopted";
  }
}

function* stalled({ world, loans }, stuck) {
  yield* ONLINE.stalled({ world }, stuck);
  for (const { id } of loans) {
    const { why } = world.room.loans.find((loan) => loan.id === id) ?? {};
    if (why?.includes("room's check") && !world.falsified.has(id)) yield `An honest stretch failed: ${why}`;
  }
}

/** The room plays nothing while it knows that a phone has the game, and a phone nothing once the room has it back. */
function* twoReferees({ world, room, loans }) {
  const out = new Set();
  for (const [index, { notes = [], facts }] of room.entries.entries()) {
    if (facts && out.size > 0 && !world.takenBack.has(world.ledger.rows[index]))
      yield `The room played entry ${index} while the game was lent`;
    for (const { id, fate } of notes.filter(({ type }) => type === "loan")) {
      if (fate === "out" || fate === "adopted") out.clear();
      if (fate === "out") out.add(id);
      else out.delete(id);
    }
  }
  for (const { id, fate, story } of loans) {
    if (fate === "adopted" && !world.falsified.has(id) && !room.story.has(story.point))
      yield "A phone played on after the room had taken the game back";
  }
  const adopted = notesOf(room.entries).filter(({ type, fate }) => type === "loan" && fate === "adopted");
  if (!same(adopted, [...new Map(adopted.map((note) => [note.id, note])).values()]))
    yield "A loan was adopted twice";
}

export const DETECTORS = { lost, duplicated, diverged, leaked, illegal, stalled, twoReferees };
