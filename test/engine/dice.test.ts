import { createHash, createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { decide, runOn } from "#shared/engine/decide.ts";
import { diceBox, goKey, keyedDice, sealOf, secretFromSeed } from "#shared/engine/random/dice.ts";
import { blankState } from "#shared/engine/state.ts";
import { cairns } from "#test/kit/cairns.ts";

const secret = secretFromSeed("dice");
const many = (key, label, sides = 6, count = 20) => keyedDice(key)({ label, check: "any", count, sides });

function chiSquare(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

function tally(bins, binOf, faces) {
  const counts = Array(bins).fill(0);
  for (const face of faces) counts[binOf(face)]++;
  return counts;
}

describe("keyed dice", () => {
  test("the first die of 12,000 labels is even, and tells nothing of the next label's", () => {
    const faces = Array.from({ length: 12_000 }, (_, n) => many("key", `1/go/hit/0/${n}`, 6, 1)[0]);
    const pairs = faces.flatMap((face, n) => (n % 2 ? [(faces[n - 1] - 1) * 6 + face - 1] : []));
    // The 0.1% points of chi-square with 5 and 35 degrees of freedom.
    expect(chiSquare(tally(6, (face) => face - 1, faces))).toBeLessThan(20.5);
    expect(chiSquare(tally(36, (pair) => pair, pairs))).toBeLessThan(66.6);
  });

  test("there is no modulo bias, even where it would double the low third of the faces", () => {
    const third = 2 ** 30;
    const faces = many("key", "wide", 3 * third, 6000);
    expect(chiSquare(tally(3, (face) => Math.floor((face - 1) / third), faces))).toBeLessThan(13.8);
  });

  test("anyone can work a die out from the secret with an ordinary SHA-256", () => {
    const bytes = Buffer.from(secret, "hex");
    const key = createHmac("sha256", bytes).update("go/7").digest("hex").slice(0, 32);
    const word = createHash("sha256").update(`${key}0/7/go/hit/3/0`).digest().readUInt32BE(0);
    expect(goKey(secret, 7)).toBe(key);
    expect(many(key, "7/go/hit/3/0", 6, 1)).toEqual([(word % 6) + 1]);
    expect(sealOf(secret)).toBe(createHash("sha256").update(bytes).digest("hex"));
  });

  test("each key and each label has dice of its own, and always the same ones", () => {
    const wanted = { label: "a", check: "any", count: 20, sides: 6 };
    const box = diceBox(secret);
    const throws = [box.room(wanted), box.go(1)(wanted), box.go(2)(wanted), many(goKey(secret, 1), "b")];
    expect(new Set(throws.map(String)).size).toBe(4);
    expect(box.go(1)(wanted)).toEqual(many(goKey(secret, 1), "a"));
  });
});

describe("dice in play", () => {
  const authority = { dice: diceBox(secret), answers: () => [] };
  /** A go in which each order names a roll. */
  const game = {
    ...cairns,
    steps: {
      ...cairns.steps,
      act: {
        ...cairns.steps.act,
        take(play, step, order) {
          play.roll({ check: "any", subject: 0, sides: 1_000_000, ...order });
          play.next(step);
        },
      },
    },
  };
  const start = runOn(game, blankState(game, { rounds: 1, charms: 0 }, 2), authority).state;
  const hand = { seat: 0, dice: keyedDice(goKey(secret, 1)), listeners: [] };

  function faces(orders, powers = authority) {
    let state = start;
    return orders.map((order) => {
      const outcome = decide(game, state, 0, order, powers);
      state = outcome.state;
      return outcome.facts[0].faces[0];
    });
  }

  test("changing the order of play does not steer them", () => {
    const orders = [{ subject: 1 }, { subject: 2 }, { check: "other", subject: 1 }];
    expect(faces(orders.toReversed())).toEqual(faces(orders).toReversed());
    expect(new Set(faces(orders)).size).toBe(3);
  });

  test("the same check again is a new die, and secret rolls do not move the public ones", () => {
    const [first, second] = faces([{}, {}]);
    const mixed = faces([{}, { secretTo: 0 }, { room: true }, {}]);
    expect(first).not.toBe(second);
    expect([mixed[0], mixed[3]]).toEqual([first, second]);
    expect(new Set(mixed).size).toBe(4);
  });

  test("a phone with its go's key rolls what the referee does", () => {
    expect(faces([{}, {}, { subject: 4 }], hand)).toEqual(faces([{}, {}, { subject: 4 }]));
  });

  test.each([
    ["any die, with room dice", {}, { ...hand, dice: null }],
    ["a secret die, even its own", { secretTo: 0 }, hand],
    ["a die of the room's", { room: true }, hand],
  ])("a phone stops short of %s", (_what, order, powers) => {
    expect(decide(game, start, 0, order, powers)).toMatchObject({
      stop: "referee",
      taken: false,
      facts: [],
      state: start,
    });
  });

  test.each([{ sides: 0 }, { sides: 2.5 }, { sides: 2 ** 32 + 1 }, { dice: 1e9 }])(
    "%o throws, and does not hang",
    (order) => {
      expect(() => faces([order])).toThrow(RangeError);
    },
  );
});
