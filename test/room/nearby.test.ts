import * as noble from "@noble/curves/ed25519.js";
import { describe, expect, test } from "vitest";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { checkAgainst, checkDice } from "#shared/room/files/dice-check.ts";
import { makeGameFile } from "#shared/room/files/game-file.ts";
import { Lender } from "#shared/room/nearby/lender.ts";
import { LOAN_LIMITS } from "#shared/room/nearby/terms.ts";
import { seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { playerWith } from "#shared/room/state/room-state.ts";
import { deadlineOf } from "#shared/room/state/status.ts";
import { offer } from "#test/chaos/nearby/people.ts";
import * as quick from "#test/chaos/quick-curves.ts";
import { cairns } from "#test/kit/cairns.ts";
import { tokenOf } from "#test/kit/table.ts";
import { lent, loanOf, regainSignal } from "./cut-off.ts";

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
