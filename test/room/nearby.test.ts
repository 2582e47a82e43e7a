import * as noble from "@noble/curves/ed25519.js";
import { describe, expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { attempt } from "#shared/engine/refusal.ts";
import { viewOf } from "#shared/engine/state.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { checkAgainst, checkDice } from "#shared/room/files/dice-check.ts";
import { makeGameFile } from "#shared/room/files/game-file.ts";
import { FrameReader, framesOf } from "#shared/room/nearby/frames.ts";
import { Lender } from "#shared/room/nearby/lender.ts";
import { parseOffer } from "#shared/room/nearby/letters.ts";
import { LOAN_LIMITS } from "#shared/room/nearby/terms.ts";
import { seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { playerWith } from "#shared/room/state/room-state.ts";
import { deadlineOf } from "#shared/room/state/status.ts";
import { Hall } from "#test/chaos/nearby/hall.ts";
import { attend, offer } from "#test/chaos/nearby/people.ts";
import { ableSeats, answerWindow, giveOrder } from "#test/chaos/players.ts";
import * as quick from "#test/chaos/quick-curves.ts";
import { cairns } from "#test/kit/cairns.ts";
import { tokenOf } from "#test/kit/table.ts";

/** Ann and Bo in a game under way, with no signal. */
function cutOff(seed = "nearby", game = cairns, scenario = { rounds: 9 }) {
  const hall = new Hall(game, new Rng(seed));
  hall.referee.open({
    host: whoIs(tokenOf("Ann")),
    secret: secretFromSeed(seed),
    local: false,
    sitters: [{ kind: "mine", name: "Ann" }, { kind: "open" }],
    scenario,
    settings: { dice: "room", hours: 24, autoStandIn: true, countdown: 3 },
  });
  const [ann, bo] = ["Ann", "Bo"].map((name) => hall.newDevice(name));
  hall.devices.push(ann, bo);
  for (const phone of hall.devices) phone.connect();
  bo.replica.join("Bo");
  hall.settle();
  ann.replica.post({ type: "start" });
  hall.settle();
  for (const phone of hall.devices) {
    phone.disconnect();
    phone.darkUntil = 1;
  }
  return { hall, ann, bo };
}

function playUntil(hall, done) {
  while (!done()) {
    attend(hall);
    hall.wait(3500);
    for (const phone of hall.devices.filter(({ replica }) => replica.room.nearby)) {
      if (phone.replica.room.window) answerWindow(hall, phone);
      const [seat] = ableSeats(phone);
      if (seat !== undefined) giveOrder(hall, phone, seat);
      phone.replica.seal();
      hall.settle();
    }
  }
}

/** The same, after some goes refereed on Ann's phone. */
function lent(way = "link", seed = "nearby") {
  const table = cutOff(seed);
  const { hall, ann } = table;
  offer(hall, ann);
  ann.way = way;
  playUntil(hall, () => ann.replica.room.state.flow.go.number > 7);
  return table;
}

function regainSignal(hall, phones = hall.devices) {
  for (const phone of phones) phone.darkUntil = 0;
  for (let waits = 0; waits < 16; waits++) {
    attend(hall);
    hall.wait(1000);
  }
}

const loanOf = (hall) => hall.room.loans.at(-1);

describe("a stretch", () => {
  test("is adopted once, with chat from both sides, and its dice can be checked at the end", () => {
    const { hall, ann, bo } = lent();
    bo.replica.post({ type: "chat", text: "Nearby" });
    hall.settle();
    const laptop = hall.newDevice("Bo");
    hall.devices.push(laptop);
    laptop.connect();
    hall.settle();
    laptop.replica.post({ type: "chat", text: "Online" });
    const [{ stretch }, played] = [ann.nearby.lender, ann.replica.room.state.open];
    regainSignal(hall);
    expect([loanOf(hall).fate, hall.room.state.open]).toEqual(["adopted", played]);
    const entries = hall.ledger.rows.length;
    expect(hall.ask("Ann", { t: "return", stretches: [stretch] }).fate).toBe("adopted");
    expect(hall.ledger.rows).toHaveLength(entries);

    laptop.replica.post({ type: "resign", seat: 1 });
    hall.settle();
    const file = hall.referee.fileFor(undefined);
    expect(file.entries.flatMap(({ chat = [] }) => chat.map(({ text }) => text))).toEqual([
      "Online",
      "Nearby",
    ]);
    const record = makeGameFile(cairns, laptop.replica.room, laptop.replica.items, false);
    expect(checkAgainst(file, record)).toMatchObject({
      verdict: "fair",
      text: expect.stringMatching(/made phone to phone/),
    });
    for (const entry of file.entries) entry.dice &&= secretFromSeed("another");
    expect(checkDice(file).verdict).toBe("tampered");
  });

  const orders = (steps) => steps.filter(({ sent }) => sent?.rows[0].includes('"order"'));
  test.each([
    [
      "a forged order",
      "link",
      "not signed by its player",
      ({ steps }) => orders(steps)[1].sent.rows.fill('{"type":"resign","seat":1}'),
    ],
    [
      "a forged order",
      "codes",
      "not signed by its player",
      ({ steps }) =>
        orders(steps)
          .find(({ sent }) => sent.player === 2)
          .sent.rows.fill('{"type":"resign","seat":1}'),
    ],
    [
      "a dropped order",
      "link",
      "dice were not|another game",
      ({ steps }) => steps.splice(steps.indexOf(orders(steps)[1]), 1),
    ],
    [
      "a dropped order",
      "codes",
      "another game|left out",
      ({ steps }) =>
        steps.splice(
          steps.findIndex(({ sent }) => sent?.player === 2),
          1,
        ),
    ],
    ["its last roll dropped", "link", "another game|left out", ({ steps }) => steps.pop()],
    [
      "reordered orders",
      "link",
      "dice were not|another game",
      ({ steps }) => {
        const [a, b] = orders(steps);
        [a.sent, b.sent] = [b.sent, a.sent];
      },
    ],
    [
      "chosen dice",
      "link",
      "dice were not",
      ({ steps }) => Object.assign(steps[2], { value: steps[1].value }),
    ],
    [
      "chosen dice",
      "codes",
      "dice were not",
      (stretch) => Object.assign(stretch, { secret: secretFromSeed("lucky") }),
    ],
    [
      "no witness",
      "link",
      "another game|did not start as agreed",
      ({ start, steps }) => {
        start.witness = null;
        for (const step of steps) step.value = undefined;
      },
    ],
  ])(
    "with %s, played by %s, is never adopted, and goes on as a game of its own",
    (_lie, way, why, falsify) => {
      const { hall, ann } = lent(way);
      const [before, played, ask] = [hall.room.state, ann.replica.room.state.open, hall.ask.bind(hall)];
      const { lending } = ann.nearby.lender;
      hall.ask = (name, request) => {
        const [stretch] = request.stretches ?? [];
        if (!stretch) return ask(name, request);
        falsify(stretch);
        // A liar names the end that its own steps lead to.
        const idle = { game: cairns, report() {} };
        stretch.end = new Lender({ ...lending, ...stretch }, idle).stretch.end;
        return ask(name, request);
      };
      regainSignal(hall);
      expect(loanOf(hall)).toMatchObject({ fate: "moved", why: expect.stringMatching(why) });
      expect(hall.room.state).toEqual(before);
      const { room } = hall.forks.get(loanOf(hall).game).referee;
      expect([room.state.open, room.places.map(({ player }) => player), room.origin.why]).toEqual([
        played,
        [1, 2],
        loanOf(hall).why,
      ]);
    },
  );

  test("goes on as a game of its own if a stand-in played in the room meanwhile", () => {
    const { hall } = lent();
    hall.wait(25 * 3_600_000);
    const moved = hall.room.state;
    regainSignal(hall);
    expect(loanOf(hall)).toMatchObject({ fate: "moved", why: "The online game had moved on meanwhile." });
    expect(hall.room.state).toEqual(moved);
    const { id, game, guests } = loanOf(hall);
    const { room } = hall.forks.get(game).referee;
    expect([guests, playerWith(room, whoIs(seatTokenOf(tokenOf("Bo"), id)))]).toEqual([[2], 2]);
  });

  test("that goes on as a game of its own tells a phone of the orders that it never heard were set aside", () => {
    const { hall, ann, bo } = lent("codes");
    bo.replica.post({ type: "resign", seat: 0 });
    ann.nearby.scan(bo.nearby.member.code());
    hall.settle();
    ann.nearby.returner.letGo();
    ann.darkUntil = 0;
    for (let waits = 0; waits < 16; waits++) hall.wait(1000);
    const notes = hall.forks
      .get(loanOf(hall).game)
      .ledger.entries(0)
      .flatMap(({ notes = [] }) => notes);
    expect(notes.filter(({ aside }) => aside?.row.type === "resign")).toMatchObject([{ to: 2 }]);
  });

  test("of a finished game goes back though its phones never have signal together", () => {
    const { hall, ann, bo } = lent();
    ann.replica.post({ type: "resign", seat: 0 });
    hall.settle();
    regainSignal(hall, [bo]);
    bo.darkUntil = 1;
    hall.wait(60_000);
    hall.wakeRoom();
    regainSignal(hall, [ann]);
    expect([loanOf(hall).fate, hall.room.state.flow.result.winners]).toEqual(["adopted", [1]]);
  });

  test("can be ended by agreement, and the room takes that ending", () => {
    const { hall, ann, bo } = lent();
    const scores = cairns.scores(ann.replica.room.state.open);
    for (const { replica } of [ann, bo]) replica.post({ type: "propose", to: "end", agrees: true, scores });
    hall.settle();
    regainSignal(hall);
    expect([loanOf(hall).fate, hall.room.state.flow.result]).toMatchObject([
      "adopted",
      { ending: "agreed", scores },
    ]);
  });

  test("past the limit is refused before any of it is played", () => {
    const { hall, ann } = lent();
    const { stretch } = ann.nearby.lender;
    const steps = Array(LOAN_LIMITS.steps + 1).fill(stretch.steps[0]);
    expect(() => hall.ask("Ann", { t: "return", stretches: [{ ...stretch, steps }] })).toThrow(/2,?000/);
  });
});

test("a room that knows of a loan takes no order and keeps no deadline, until the game is called back", () => {
  const { hall, ann, bo } = lent();
  const laptop = hall.newDevice("Ann");
  hall.devices.push(laptop);
  laptop.connect();
  regainSignal(hall, [bo]);
  expect([loanOf(hall).fate, deadlineOf(hall.room), laptop.replica.deciding]).toEqual(["out", null, []]);
  const { state } = hall.room;
  laptop.replica.post({ type: "listen", seat: 0, on: true });
  hall.wait(25 * 3_600_000);
  laptop.replica.post({ type: "policy", seat: 0, policy: { guard: false } });
  hall.settle();
  expect([hall.room.state, laptop.replica.sync.unsent]).toEqual([state, 2]);
  expect(laptop.replica.sync.refused.why).toMatch(/phone to phone, and Ann's phone has it/);

  hall.ask("Ann", { t: "recall", loan: loanOf(hall).id });
  expect(deadlineOf(hall.room)).toBe(hall.now + 24 * 3_600_000);
  regainSignal(hall, [ann]);
  expect(loanOf(hall)).toMatchObject({ fate: "moved", why: "Ann called the game back." });
});

test("if the refereeing phone dies, the others go on from the last entry", () => {
  const { hall, ann, bo } = lent();
  const { events } = bo.replica.room;
  ann.wipe();
  offer(hall, bo);
  bo.nearby.begin(bo.position);
  hall.wait(10);
  expect(bo.replica.room).toMatchObject({
    nearby: { referee: 2 },
    places: [{ bot: "advise" }, { player: 2 }],
  });
  expect(bo.replica.room.events).toBeGreaterThanOrEqual(events);
  regainSignal(hall, [bo]);
  expect(loanOf(hall)).toMatchObject({ number: 2, fate: "moved", why: "Ann could not agree to it." });
});

describe("a code", () => {
  const why = (act) => attempt(act)?.why;

  test("from another game, an old one, and one scanned twice are each refused, and change nothing", () => {
    const { hall, ann, bo } = lent("codes");
    const other = lent("codes", "another game");
    const [old, oldOffer] = [ann.nearby.lender.codeFor(2), parseOffer(ann.nearby.offerCode(1))];
    attempt(() => bo.nearby.scan(old));
    attempt(() => ann.nearby.scan(bo.nearby.member.code()));
    hall.settle();
    const stored = () => JSON.stringify([ann.nearby.saved, bo.nearby.saved, bo.replica.items]);
    const before = stored();
    expect(why(() => bo.nearby.scan(old))).toMatch(/scanned that code already/);
    expect(why(() => ann.nearby.scan(bo.nearby.member.code()))).toMatch(/scanned that code already/);
    expect(why(() => ann.nearby.scan(old))).toMatch(/for another player's phone/);
    expect(why(() => bo.nearby.scan(other.ann.nearby.lender.codeFor(2)))).toMatch(/from another game/);
    expect(why(() => bo.nearby.consider(parseOffer(other.ann.nearby.offerCode(1)), bo.position))).toMatch(
      /from another game/,
    );
    expect(why(() => bo.nearby.scan(old.with(60, old[60] ^ 1)))).toMatch(
      /another player's|could not be read/,
    );
    expect(stored()).toBe(before);

    playUntil(hall, () => {
      regainSignal(hall);
      return loanOf(hall).fate === "adopted";
    });
    regainSignal(hall);
    bo.connect();
    hall.settle();
    expect(why(() => bo.nearby.consider(oldOffer, bo.position))).toMatch(/an old code/);
    expect(why(() => bo.nearby.scan(old))).toMatch(/an old one/);
  });

  test("from someone who only knows the game's seal gets no player's secrets", () => {
    const { hall, ann, bo } = cutOff();
    const stranger = hall.newDevice("Mallory");
    stranger.nearby.offer(ann.position, secretFromSeed("forged"));
    expect(why(() => bo.nearby.consider(parseOffer(stranger.nearby.offerCode(1)), bo.position))).toMatch(
      /not from one of this game's players/,
    );
  });

  test.each([tearsLikeRain, townRaid])("for an ordinary go of $name has at most 3 frames", (game) => {
    const { hall, ann, bo } = cutOff("frames", game, {});
    offer(hall, ann);
    ann.way = "codes";
    for (let rounds = 0; rounds < 2; rounds++) {
      attend(hall);
      hall.wait(1);
    }
    const frames = [];
    while (frames.length < 12 && !ann.replica.room.state.flow.result) {
      const [from, to] = frames.length % 2 === 0 ? [ann, bo] : [bo, ann];
      while (from.replica.room.nearby && from.replica.deciding.length > 0) {
        const [seat] = from.replica.deciding;
        from.replica.act(seat, suggest(game, viewOf(from.replica.shown.state, seat)));
        hall.wait(1);
      }
      const code = from === ann ? ann.nearby.lender.codeFor(2) : bo.nearby.member.code();
      frames.push(framesOf(code).length);
      attempt(() => to.nearby.scan(code));
      hall.wait(1);
    }
    expect(ann.replica.room.state.flow.go.number).toBeGreaterThan(8);
    // The first code holds the agreement too.
    expect(Math.max(...frames.slice(1))).toBeLessThanOrEqual(3);
  });

  test("is read in any order, and not from half of its frames, a stranger's, or too many", () => {
    const bytes = Uint8Array.from({ length: 2000 }, (_, index) => index % 251);
    const [a, b, c] = framesOf(bytes);
    const reader = new FrameReader();
    expect([reader.read(c), reader.read(a), reader.read(a), reader.progress]).toEqual([
      undefined,
      undefined,
      undefined,
      { read: 2, of: 3 },
    ]);
    expect(why(() => reader.read("WIFI:S:Hall;;"))).toMatch(/not a code from Sandtable/);
    expect(reader.read(b)).toEqual(bytes);
    expect(why(() => [a, b, c.replace(/.{9}$/, "AAAAAAAAA")].map((frame) => reader.read(frame)))).toMatch(
      /could not be read/,
    );
    expect(why(() => framesOf(new Uint8Array(80_000)))).toMatch(/at most 73 KB/);
  });
});

test("the fuzzer's quick curves agree with the real ones", () => {
  const [secret, other, message] = [1, 2, 3].map((byte) => new Uint8Array(32).fill(byte));
  const results = ({ ed25519, x25519 }) => {
    const [key, signature] = [ed25519.getPublicKey(secret), ed25519.sign(message, secret)];
    const shared = x25519.getSharedSecret(other, ed25519.utils.toMontgomery(key));
    return [
      [...key],
      [...signature],
      [...shared],
      ed25519.verify(signature, message, key),
      ed25519.verify(signature, other, key),
    ];
  };
  expect(results(quick)).toEqual(results(noble));
});
