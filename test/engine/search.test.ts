import { describe, expect, test } from "vitest";
import { searchBot } from "#shared/engine/bots/search.ts";
import { decide } from "#shared/engine/decide.ts";
import { deciders, promptOf, stepOf } from "#shared/engine/prompts.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { viewOf } from "#shared/engine/state.ts";
import { GAMES } from "#shared/games/list.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { cairns } from "#test/kit/cairns.ts";
import { Table } from "#test/kit/table.ts";

const ACT = cairns.steps.act;

/** Cairns with a normal bot that only walks, which never scores, and with prospects that count stones. */
function idle(act = {}) {
  return {
    ...cairns,
    steps: { ...cairns.steps, act: { ...ACT, ...act } },
    advise: (view, step) => (step.kind === "act" ? { type: "walk" } : cairns.advise(view, step)),
    measures: {
      ...cairns.measures,
      prospects: ({ open: { camps } }, seat) => 0.5 + camps[seat].stones / 100,
    },
  };
}

const offering = (...types) => ({ choices: () => types.map((type) => ({ label: type, order: { type } })) });

function firstOrder(game, budget, whims = 1) {
  const { state } = new Table(game);
  return searchBot(game, budget)(viewOf(state, 0), stepOf(state), new Rng(whims));
}

test("it finds a plainly better order than the normal bot's", () => {
  const game = idle(offering("rest", "walk", "draw", "throw"));
  for (const whims of [1, 2, 3, 4, 5]) expect(firstOrder(game, 400, whims)).toEqual({ type: "throw" });
});

test("it finds one of another type at the end of a list that is too long to try", () => {
  const game = idle(offering(...Array(100).fill("rest"), "throw"));
  expect(firstOrder(game, 400)).toEqual({ type: "throw" });
});

test("it keeps the normal bot's order when nothing is better", () => {
  expect(firstOrder(idle(offering("rest", "draw", "walk")), 400)).toEqual({ type: "walk" });
});

test.each([1, 10, 100, 1000])("with a budget of %i, it imagines no more orders than that", (budget) => {
  let imagined = 0;
  const game = idle({
    take(...order) {
      imagined++;
      ACT.take(...order);
    },
  });
  firstOrder(game, budget);
  expect(imagined).toBeLessThanOrEqual(budget);
  if (budget >= 100) expect(imagined).toBeGreaterThan(budget / 2);
});

test("through the referee, it neither foresees the real dice nor reads a rival's secret", () => {
  const [runes, real] = [new Set(), []];
  const game = idle({
    ...offering("walk", "throw"),
    take(play, step, order, seat) {
      // The rune that Ann really holds is never 0, and Cairns imagines her with none.
      if (seat === 1 && play.own(0).runes.length === 0) runes.add("imagined");
      else if (seat === 1) real.push(order.type);
      ACT.take(play, step, order, seat);
    },
  });
  const table = new Table(game, { names: ["Ann"], bots: ["quick-search"], scenario: { rounds: 6 } });
  table.playUntil();
  // Only its real orders were played against Ann's real secrets.
  expect(runes).toEqual(new Set(["imagined"]));
  expect(real).toHaveLength(6 * 3);
  // With foresight, it would have walked instead of missing.
  const rolls = table.ledger.entries(0).flatMap(({ facts = [] }) => facts);
  expect(
    rolls.filter(({ check, subject, passed }) => check === "throw" && subject === 1 && !passed),
  ).not.toEqual([]);
});

test("a room with three searching bots makes one search for each alarm, and none while it judges a message", () => {
  let searches = 0;
  const game = idle({
    // A search lists the choices once, and nothing else here lists them.
    choices(view, step) {
      searches++;
      return ACT.choices(view, step);
    },
  });
  const table = new Table(game, {
    names: ["Ann"],
    bots: Array(3).fill("quick-search"),
    scenario: { rounds: 2 },
  });
  const most = { receive: 0, wake: 0 };
  for (const way of Object.keys(most)) {
    const work = table.referee[way].bind(table.referee);
    table.referee[way] = (...message) => {
      const before = searches;
      work(...message);
      most[way] = Math.max(most[way], searches - before);
    };
  }
  table.playUntil();
  expect(most).toEqual({ receive: 0, wake: 1 });
});

test("a search in slices plays the very same game and leaves waking no work", () => {
  let imagined = 0;
  const game = idle({
    ...offering("rest", "walk", "draw", "throw"),
    take(...order) {
      imagined++;
      ACT.take(...order);
    },
  });
  const seated = () => new Table(game, { names: ["Ann"], bots: ["quick-search"], scenario: { rounds: 3 } });
  const [whole, sliced] = [seated(), seated()];
  const { referee } = sliced;
  const wake = referee.wake.bind(referee);
  const work = { slices: 0, inSlice: 0, inWake: 0 };
  function measured(part, act) {
    const before = imagined;
    const result = act();
    work[part] = Math.max(work[part], imagined - before);
    return result;
  }
  referee.wake = () => {
    while (measured("inSlice", () => referee.think(() => true))) {
      work.slices++;
    }
    measured("inWake", wake);
  };
  for (const table of [whole, sliced]) table.playUntil();
  expect(sliced.ledger.entries(0)).toEqual(whole.ledger.entries(0));
  expect(work.slices).toBeGreaterThan(1000);
  expect(work).toMatchObject({ inSlice: 1, inWake: 1 });
});

describe.each(GAMES)("in $name", (game) => {
  const positions = [];
  botPlay(game, {
    watch: (state, authority) => promptOf(game, state).window || positions.push({ state, authority }),
  });

  test("the same view and whims give the same legal order", () => {
    for (const { state, authority } of new Rng(game.id).shuffled(positions).slice(0, 4)) {
      const [seat] = deciders(game, state);
      const ask = () => searchBot(game, 40)(viewOf(state, seat), stepOf(state), new Rng(7));
      const order = ask();
      expect(ask()).toEqual(order);
      expect(decide(game, state, seat, order, { ...authority, answers: () => [] })).not.toBeInstanceOf(
        Refusal,
      );
    }
  });
});
