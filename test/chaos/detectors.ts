import * as v from "valibot";
import { decide } from "#shared/engine/decide.ts";
import { diceBox, goKey } from "#shared/engine/dice.ts";
import { choicesFor, deciders } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { blankState, fold } from "#shared/engine/state.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { tableFrom } from "#shared/room/table/table.ts";
import { FALSE_DICE } from "./liar.ts";

const brief = (value) => JSON.stringify(value)?.slice(0, 200);
const startsGo = ({ type }) => type === "$go" || type === "$handover";

/** Whether an entry's facts begin with these, or with those of them before the window where a rival reacted. */
function beginsWith({ facts: all = [] }, facts) {
  const events = (some) => some.filter(({ type }) => type !== "$steps");
  const reaction = all.findIndex(({ type }) => type === "$reacted");
  // The referee records the stack where it takes over from the phone.
  const window = all.findLastIndex(({ type }, index) => type === "$steps" && index < reaction);
  const before = events(reaction < 0 ? all : all.slice(0, window < 0 ? reaction : window));
  const expected = events(facts).slice(0, reaction < 0 ? undefined : before.length);
  return expected.every((fact, index) => same(fact, before[index]));
}

/** Promise 1, and half of 2: what was saved or confirmed is still there, applied or visibly set aside. */
function* lost({ world, verdicts, told }) {
  const applied = new Set(verdicts.filter(({ aside }) => !aside).map(({ id }) => id));
  for (const { id, device, excused } of world.deeds.values()) {
    const { staged, setAside } = device.replica;
    if (excused || applied.has(id) || staged.some((order) => order.id === id)) continue;
    if (!setAside.some(({ row, why }) => why && (row?.id ?? row?.text) === id))
      yield `${device.name}'s ${id} vanished`;
  }
  for (const { took } of told.flatMap(({ items }) => items.flatMap(({ notes = [] }) => notes))) {
    if (took && !applied.has(took.id)) yield `${took.id} was confirmed, but is not in the ledger`;
  }
}

/** The other half of promise 2: nothing is judged twice, applied twice, or both applied and set aside. */
function* duplicated({ world, verdicts }) {
  const [judged, applied] = [new Set(), new Set()];
  for (const { key, id, aside } of verdicts) {
    if (judged.has(key)) yield `Row ${key} was judged twice`;
    judged.add(key);
    if (aside || id === undefined) continue;
    if (applied.has(id)) yield `${id} was applied twice`;
    applied.add(id);
  }
  for (const { name, replica } of world.devices) {
    const taken = verdicts.filter(({ to, took }) => took && to === replica.player).map(({ id }) => id);
    for (const { row } of replica.setAside) {
      if (taken.includes(row?.id)) yield `${name}'s ${row.id} was applied, but is shown as set aside`;
    }
  }
}

/** Promise 3: every phone, and a room woken cold, has the referee's state, and orders did what was shown. */
function* diverged({ world, verdicts }) {
  const { room } = world;
  const marks = tableFrom(world.ledger.table()).toJSON();
  const visible = ({ open, flow, own }, seats) => ({ open, flow, own: seats.map((seat) => own[seat]) });
  for (const { name, replica } of world.devices) {
    const { seats, staged, shown } = replica;
    const truth = visible(room.state, seats);
    if (!same(visible(replica.room.state, seats), truth)) yield `${name}'s record folds to another state`;
    else if (staged.length === 0 && !same(visible(shown.state, seats), truth))
      yield `${name} shows another state`;
    for (const key of ["places", "window", "since"]) {
      if (!same(replica.room[key], room[key])) yield `${name} has ${key} ${brief(replica.room[key])}`;
    }
    for (const seat of seats) {
      if (!same(replica.room.seatStates[seat], room.seatStates[seat]))
        yield `${name} has another state for seat ${seat}`;
    }
    if (!same(replica.table.toJSON(), marks)) yield `${name} has another table document`;
  }
  for (const { took, row, entry } of verdicts) {
    const shown = took && !row.together && world.deeds.get(took.id)?.shown;
    if (shown && !beginsWith(entry, shown)) yield `${brief(row.order)} did not do what its phone showed`;
  }
  world.ledger.forgetSnapshot();
  world.wakeRoom();
  if (!same(world.room, room)) yield "A room woken cold has other books";
}

const PRIVATE_NOTES = ["played", "handed", "policy", "armed", "fired", "answered"];

/** What one reader was told that was not theirs. Who sat where is read from the public notes alone. */
function* toldAmiss(player, items, secret) {
  let [places, go, goSeat, dice] = [[], 0, null, undefined];
  for (const { notes = [], facts = [] } of items) {
    places = notes.findLast(({ type }) => type === "seating")?.places ?? places;
    dice = notes.find(({ type }) => type === "started")?.settings.dice ?? dice;
    const holds = (seat) => player > 0 && places[seat]?.player === player;
    for (const fact of facts) {
      if (startsGo(fact)) [go, goSeat] = [go + 1, fact.seat ?? null];
      if (fact.secretTo !== undefined && !holds(fact.secretTo)) yield fact;
    }
    for (const note of notes) {
      if (PRIVATE_NOTES.includes(note.type) && !holds(note.seat)) yield note;
      if (note.type === "player" || (note.type === "verdict" && note.to !== player)) yield note;
      if (note.type === "secret" && !facts.some(({ type }) => type === "$end")) yield note;
      if (note.type === "key" && !(dice === "phone" && holds(goSeat) && note.key === goKey(secret, go)))
        yield note;
    }
  }
}

/** Promise 4: no item, file or stray byte holds what its reader may not know. */
function* leaked({ world, notes, told, wire }) {
  const { seal, secret, state, players } = world.room;
  for (const { player, items } of told) {
    // A connection that has only just sat down was sent the end of a record without its start.
    if (!items[0].notes?.some(({ type }) => type === "opened")) continue;
    for (const thing of toldAmiss(player, items, secret)) yield `Player ${player} was sent ${brief(thing)}`;
  }
  const keys = notes.filter(({ type }) => type === "key");
  for (const { player, text } of wire) {
    for (const hex of text.match(/[0-9a-f]{32,}/g) ?? []) {
      if ((hex === seal && seal !== secret) || keys.some(({ key, to }) => key === hex && to === player))
        continue;
      if (hex !== secret || !text.includes('"$end"'))
        yield `Player ${player} was sent the key or hash ${hex}`;
    }
  }
  if (state.flow.result) return;
  const { secret: published, entries } = world.referee.fileFor(players[0]);
  const seatings = notes.filter(({ type }) => type === "seating");
  const hostHeld = (seat) => seatings.some(({ places }) => places[seat]?.player === 1);
  const foreign = ({ secretTo }) => secretTo !== undefined && !hostHeld(secretTo);
  if (published || entries.some(({ facts }) => facts?.some(foreign))) yield "The host's export holds secrets";
}

/** What is wrong with an accepted order, found by playing it again on a state folded here. */
function orderFault(game, state, secret, { seat, order, go, id }, entry) {
  if (id.startsWith(FALSE_DICE)) return "its dice were false";
  if (go !== state.flow.go.number || !deciders(game, state).includes(seat)) return "it was out of turn";
  const parsed = v.safeParse(game.order, order);
  if (!parsed.success) return "it fits no schema";
  const outcome = decide(game, state, seat, parsed.output, { dice: diceBox(secret), answers: () => "wait" });
  if (outcome instanceof Refusal) return outcome.why;
  // The next go may begin under new policies, which are not this order's doing.
  const end = outcome.facts.findIndex(startsGo);
  const own = outcome.facts.slice(0, end < 0 ? undefined : end);
  return beginsWith(entry, own) ? undefined : "the rules give other events";
}

/** Promise 5: every accepted row came from the holder of its seat, and was legal when it came. */
function* illegal({ world, entries, verdicts }) {
  const { game, room } = world;
  const accepted = new Map(verdicts.filter(({ aside }) => !aside).map((verdict) => [verdict.entry, verdict]));
  let [places, state, goBegan] = [[], undefined, 0];
  for (const entry of entries) {
    const { row, to } = accepted.get(entry) ?? {};
    const faults = [];
    if (accepted.has(entry) && !(row && to > 0)) faults.push("no player sent it");
    if (["order", "answer", "policy", "arm", "listen", "resign"].includes(row?.type)) {
      if (places[row.seat]?.player !== to) faults.push("the seat was another's");
    }
    if (row?.type === "order") faults.push(orderFault(game, state, room.secret, row, entry));
    if (row?.type === "answer" && row.order) {
      if (!choicesFor(game, state, row.seat).some(({ order }) => same(order, row.order)))
        faults.push("it was not on offer");
    }
    if (row?.type === "standIn" && entry.at < goBegan + (room.settings.hours * 3_600_000 || 180_000)) {
      faults.push("the time was not up");
    }
    for (const fault of faults) if (fault) yield `${brief(row)} was accepted, though ${fault}`;

    for (const note of entry.notes ?? []) {
      if (note.type === "seating") places = note.places;
      if (note.type === "started") state = blankState(game, note.scenario, places.length);
    }
    if (entry.facts) state = fold(game, state, entry.facts);
    if (entry.facts?.some(startsGo)) goBegan = entry.at;
  }
  const { problems } = checkDice({
    seal: room.seal,
    secret: room.secret,
    inherited: room.inherited,
    entries,
  });
  for (const { text } of problems) yield text;
}

/** Promise 6. The run's ending has already tried to get play past absent players, and says where it stuck. */
function* stalled({ world }, stuck) {
  const { game, room } = world;
  const { state } = room;
  yield* stuck;
  for (const fault of world.reported) yield `The rules threw: ${fault?.stack ?? brief(fault)}`;
  if (state.flow.result || room.window) return;
  const seats = deciders(game, state);
  if (seats.length === 0 || seats.some((seat) => choicesFor(game, state, seat).length === 0)) {
    yield `Nobody can play at ${brief(state.flow.steps.at(-1))}`;
  }
}

/** Each yields a sentence for every breach that it finds. */
export const DETECTORS = { lost, duplicated, diverged, leaked, illegal, stalled };
