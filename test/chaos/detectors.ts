import * as v from "valibot";
import { decide } from "#shared/engine/decide.ts";
import { choicesFor, deciders, stepOf } from "#shared/engine/prompts.ts";
import { diceBox, goKey } from "#shared/engine/random/dice.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { blankState, fold, viewOf } from "#shared/engine/state.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { tableFrom } from "#shared/room/table/table.ts";
import { FALSE_DICE } from "./liar.ts";

const brief = (value) => JSON.stringify(value)?.slice(0, 200);
const startsGo = ({ type }) => type === "$go" || type === "$handover";

/** Whether an entry's facts begin with these, or with those of them before the window where a rival reacted or was asked. */
function beginsWith({ facts: all = [], notes = [] }, facts) {
  const events = (some) => some.filter(({ type }) => type !== "$steps");
  const reaction = all.findIndex(({ type }) => type === "$reacted");
  // The referee records the stack where it takes over from the phone.
  const window = all.findLastIndex(({ type }, index) => type === "$steps" && index < reaction);
  const before = events(reaction < 0 ? all : all.slice(0, window < 0 ? reaction : window));
  const expected = events(facts).slice(
    0,
    reaction < 0 && !notes.some(({ type }) => type === "window") ? undefined : before.length,
  );
  return expected.every((fact, index) => same(fact, before[index]));
}

/** Promise 1, and half of 2: what was saved or confirmed is still there, applied or visibly set aside. */
function* lost({ world, applied: all, told }) {
  const applied = new Set(all.map(({ id }) => id));
  const planned = world.room.seatStates.flatMap(({ plan }) => plan);
  for (const { id, device, excused } of world.deeds.values()) {
    const { staged, unjudged, setAside } = device.replica;
    if (
      excused ||
      applied.has(id) ||
      [...staged, ...unjudged, ...planned].some((row) => (row.id ?? row.text) === id)
    )
      continue;
    if (!setAside.some(({ row, why }) => why && (row?.id ?? row?.text) === id))
      yield `${device.name}'s ${id} vanished`;
  }
  // What was confirmed before a restore must be back as well, which is checked above for all that a phone holds.
  for (const { items } of told.filter(({ restores }) => restores === 0 && world.restores === 0)) {
    for (const { took } of items.flatMap(({ notes = [] }) => notes)) {
      if (took && !applied.has(took.id)) yield `${took.id} was confirmed, but is not in the ledger`;
    }
  }
}

/** The other half of promise 2: nothing is judged twice, applied twice, or both applied and set aside. */
function* duplicated({ world, verdicts, applied }) {
  const repeats = (keys) => keys.filter((key, index) => keys.indexOf(key) < index);
  for (const key of repeats(verdicts.map(({ key }) => key))) yield `Row ${key} was judged twice`;
  for (const id of repeats(applied.map(({ id }) => id))) yield `${id} was applied twice`;
  for (const { name, replica } of world.devices) {
    const taken = applied.filter(({ to }) => to === replica.player).map(({ id }) => id);
    for (const { row } of replica.setAside) {
      if (row?.type === "order" && taken.includes(row.id))
        yield `${name}'s ${row.id} was applied, but is shown as set aside`;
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
  if (!same(world.room, room)) yield "A room woken cold has another state";
}

const PRIVATE_NOTES = ["played", "handed", "policy", "armed", "fired", "answered", "planned", "unplanned"];

/** Who has agreed to dice on trust, by the public notes alone. */
function agreement() {
  let [agreed, started] = [new Set(), false];
  return {
    note(note) {
      if (note.type === "started") [agreed, started] = [new Set(note.trusting), true];
      if (note.type === "trust" && note.agrees) agreed.add(note.player);
      if (note.type === "trust" && !note.agrees && started) agreed.clear();
    },
    /** Every other person with a stake has agreed. Whoever resigned has none. */
    allows: (player, places, resigned) =>
      places.every(
        (place, seat) =>
          resigned.has(seat) ||
          [place.player, place.owner].every((other) => !other || other === player || agreed.has(other)),
      ),
  };
}

/** What one reader was told that was not theirs. Who sat where is read from the public notes alone. */
function* toldAmiss(player, items, secret) {
  let [places, go, goSeat] = [[], 0, null];
  const [trust, resigned] = [agreement(), new Set()];
  for (const { notes = [], facts = [] } of items) {
    const before = places;
    places = notes.findLast(({ type }) => type === "seating")?.places ?? places;
    const holds = (seat, seated = places) => player > 0 && seated[seat]?.player === player;
    for (const fact of facts) {
      if (startsGo(fact)) [go, goSeat] = [go + 1, fact.seat ?? null];
      if (fact.type === "$resigned") resigned.add(fact.seat);
      if (fact.secretTo !== undefined && !holds(fact.secretTo)) yield fact;
    }
    for (const note of notes) {
      trust.note(note);
      const seat = note.seat ?? note.row?.seat;
      if (
        PRIVATE_NOTES.includes(note.type) &&
        !holds(seat) &&
        !(note.type === "unplanned" && holds(seat, before))
      )
        yield note;
      if (["player", "link"].includes(note.type) || (note.type === "verdict" && note.to !== player))
        yield note;
      if (note.type === "secret" && !facts.some(({ type }) => type === "$end")) yield note;
      if (note.type !== "key") continue;
      if (!holds(goSeat) || note.key !== goKey(secret, go)) yield note;
      else if (!trust.allows(player, places, resigned)) yield { without: "agreement", ...note };
    }
  }
}

/** Promise 4: no item, file or stray byte holds what its reader may not know. */
function* leaked({ world, notes, told, wire }) {
  const { seal, secret, state, players } = world.room;
  for (const { player, items, whole } of told) {
    // A connection that has only just sat down was sent the end of a record without its start.
    if (!whole) continue;
    for (const thing of toldAmiss(player, items, secret)) yield `Player ${player} was sent ${brief(thing)}`;
  }
  const keysOf = (who) =>
    told
      .filter((record) => record.who === who)
      .flatMap(({ items }) => items.flatMap((item) => item.notes ?? []));
  for (const { who, player, text } of wire) {
    for (const hex of text.match(/[0-9a-f]{32,}/g) ?? []) {
      if (
        (hex === seal && seal !== secret) ||
        keysOf(who).some(({ key, to }) => key === hex && to === player)
      )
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
function orderFault(game, state, secret, { row: { seat, order, go, id, next }, entry, fromPlan }) {
  if (id.startsWith(FALSE_DICE) && !fromPlan) return "its dice were false";
  const now = state.flow.go;
  const inItsGo = next ? now.number > go && now.seat === seat : now.number === go;
  if (!inItsGo || !deciders(game, state).includes(seat)) return "it was out of turn";
  const parsed = v.safeParse(game.order, order);
  if (!parsed.success) return "it fits no schema";
  const fitted =
    (fromPlan && game.plans?.fit?.(viewOf(state, seat), stepOf(state), parsed.output)?.order) ||
    parsed.output;
  const outcome = decide(game, state, seat, fitted, { dice: diceBox(secret), answers: () => "wait" });
  if (outcome instanceof Refusal) return outcome.why;
  // The next go may begin under new policies, which are not this order's doing.
  const end = outcome.facts.findIndex(startsGo);
  const own = outcome.facts.slice(0, end < 0 ? undefined : end);
  return beginsWith(entry, own) ? undefined : "the rules give other events";
}

/** Promise 5: every accepted row came from the holder of its seat, and was legal when it came. */
function* illegal({ world, entries, verdicts, applied }) {
  const { game, room } = world;
  const accepted = new Map(verdicts.filter(({ aside }) => !aside).map((verdict) => [verdict.entry, verdict]));
  let [places, state, goBegan] = [[], undefined, 0];
  for (const entry of entries) {
    const { row, to } = accepted.get(entry) ?? {};
    const faults = [];
    if (accepted.has(entry) && !(row && to > 0)) faults.push("no player sent it");
    if (["order", "answer", "policy", "arm", "listen", "resign", "unplan"].includes(row?.type)) {
      if (places[row.seat]?.player !== to) faults.push("the seat was another's");
    }
    for (const played of applied.filter((one) => one.entry === entry && one.row.type === "order")) {
      if (places[played.row.seat]?.player !== played.to) faults.push("the seat was another's");
      faults.push(orderFault(game, state, room.secret, played));
    }
    const seating = state && entry.notes?.find(({ type }) => type === "seating");
    for (const [seat, { player }] of seating?.places.entries() ?? []) {
      const holder = places[seat].player ?? (places[seat].bot && places[seat].owner);
      const owner = places[seat].owner;
      if (game.secrets && holder && player && player !== holder && player !== owner)
        faults.push("it gave away a seat with secrets");
    }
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
