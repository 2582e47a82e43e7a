import { describe, expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { secretFromSeed } from "#shared/engine/random/dice.ts";
import { attempt } from "#shared/engine/refusal.ts";
import { viewOf } from "#shared/engine/state.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { FrameReader, framesOf } from "#shared/room/nearby/frames.ts";
import { parseOffer } from "#shared/room/nearby/letters.ts";
import { attend, offer } from "#test/chaos/nearby/people.ts";
import { cutOff, lent, loanOf, playUntil, regainSignal } from "./cut-off.ts";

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
