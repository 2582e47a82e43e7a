// Two games that differ in one secret of Bo's must look the same to everyone else until it is played.
import { describe, expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { stepOf } from "#shared/engine/prompts.ts";
import { same } from "#shared/engine/same.ts";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { Table, tokenOf } from "#test/kit/table.ts";
import { act, at, felled, fight, man, seen } from "./kit.ts";

const BO = 1;

describe("at the table", () => {
  const PROBES = [
    act(0, "fire", { target: 1 }),
    act(1, "hold"),
    act(2, "brawl", { target: 1 }),
    { type: "bank" },
  ];

  function refusalOf(table, order) {
    try {
      return table.refusal(order, 0);
    } catch (accepted) {
      return accepted.message;
    }
  }

  const annsSide = (table) => ({
    facts: table.facts.filter(({ secretTo }) => secretTo === undefined || secretTo === 0),
    view: table.view(0),
    choices: table.choices(0),
    refusals: PROBES.map((order) => refusalOf(table, order)),
  });

  const street = (ben = {}, options = {}) =>
    fight([man(0, 10, 20), man(1, 10, 14, ben), man(0, 12, 16), man(1, 20, 2)], options);

  test.each([
    ["falls", 99],
    ["stands", 1],
  ])("a scratch, a serious wound and a mortal one look alike if he %s", (_name, shock) => {
    const [light, ...worse] = [1, 2, 6].map((severity) =>
      annsSide(street().dice({ firing: 1, hit: 1, location: 2, severity, shock }).order(PROBES[0])),
    );
    expect(worse).toEqual([light, light]);
  });

  test("a corpse can be shot at, and lies there, just like a stunned man", () => {
    const [stunned, dead] = ["serious", "dead"].map((wound) => {
      const table = street(felled(wound), { hands: [[], [9]] }).always({ shock: 99, "*": 1 });
      table.answer(BO, { type: "interrupt", card: 9 }).order(PROBES[0]).order(act(1, "rise"));
      expect(seen(table)).toEqual(["shot", "interrupt-tried", "idled"]);
      return annsSide(table);
    });
    expect(dead).toEqual(stunned);
  });

  test("a man who panics looks like a man who was told to run", () => {
    const terrain = [{ kind: "barrels", ...at(10, 24), w: 120, h: 120, angle: 0 }];
    const bolts = (order, dice) => {
      const table = fight([man(0, 10, 20), man(1, 10, 10), man(0, 2, 2)], { terrain })
        .dice(dice)
        .order(order);
      return table.facts.filter(({ secretTo }) => secretTo === undefined);
    };
    const told = bolts(act(0, "run", { to: at(10, 22.8) }), {});
    expect(bolts(act(0, "walk", { to: at(10, 16) }), { movement: 62 })).toEqual(told);
  });
});

describe("through the referee, byte for byte", () => {
  const lastFacts = (table, from) => table.ledger.entries(from).flatMap(({ facts }) => facts ?? []);

  /** Every message that a phone was sent since the last look, and its prompt. */
  const sightOf = ({ heard, replica }) => ({
    heard: heard.splice(0).map((bytes) => Buffer.from(bytes).toString("latin1")),
    deciding: replica.deciding,
  });

  const exportOf = ({ table, name }) => JSON.stringify(table.referee.fileFor(whoIs(tokenOf(name))));

  /**
   * Plays two games in step, giving both the first game's suggested orders, save that Bo's pass through
   * `twist` in the second. Stops when `played` says that the secret is out, or at the end.
   */
  function twins({ games = [gunfight, gunfight], twist = (order) => order, played, before, ...options }) {
    const tables = games.map((game) => new Table(game, { names: ["Ann", "Bo", "Cy"], ...options }));
    const [first, second] = tables;
    const others = tables.map((table) => [table.phones[0], table.phones[2], table.phone("Watcher")]);
    for (const phone of others.flat()) phone.heard.length = 0;
    for (let orders = 0; ; orders++) {
      const marks = tables.map(({ ledger }) => ledger.rows.length);
      const news = (index) => lastFacts(tables[index], marks[index]);
      before?.(second);
      const seat = first.phones.indexOf(first.active);
      if (seat < 0) for (const table of tables) table.wait(10_000);
      else {
        const order = suggest(gunfight, first.active.view());
        first.active.act(order);
        expect(second.phones[seat].act(seat === BO ? twist(order, news(0)) : order)).toBeUndefined();
      }
      if (first.state.flow.result || played?.(news(0), news(1))) return { orders, first, second };
      expect(others[1].map(sightOf)).toEqual(others[0].map(sightOf));
      if (orders % 4 === 0) expect(others[1].map(exportOf)).toEqual(others[0].map(exportOf));
    }
  }

  const bosTests = (facts) =>
    facts.filter(({ secretTo, needs }) => secretTo === BO && needs).map(({ passed }) => passed);

  test.each(["cards", "fate", "written"])("ratings, under %s", (activation) => {
    const shifted = (character) => {
      const { firing, panic } = character.ratings;
      return { ...character, ratings: { ...character.ratings, firing: firing + 1, panic: panic - 1 } };
    };
    const { orders, first, second } = twins({
      scenario: { activation, rounds: 4 },
      twist: (order) => (order.type === "muster" ? { ...order, posse: order.posse.map(shifted) } : order),
      played: (a, b) => !same(bosTests(a), bosTests(b)),
    });
    expect(second.state.own[BO].posse).not.toEqual(first.state.own[BO].posse);
    expect(orders).toBeGreaterThan(12);
  });

  test("a starting card, at live windows too", () => {
    const dealing = (cards) => {
      const { run } = gunfight.steps["gather-posses"];
      const stacked = (play, step) => {
        run(play, step);
        if (play.open.round > 0) play.tell(BO, { type: "secret-cards", cards });
      };
      return { ...gunfight, steps: { ...gunfight.steps, "gather-posses": { run: stacked } } };
    };
    const flips = (facts) => facts.filter(({ type }) => type === "card-flipped");
    const { orders, first } = twins({
      games: [dealing([5, 8]), dealing([5, 9])],
      scenario: { rounds: 3 },
      played: (a, b) => flips(a).some(({ seat, card }, n) => seat === BO && card !== flips(b)[n].card),
    });
    expect(first.ledger.rows.join()).toContain('"listeners":[1');
    expect(orders).toBeGreaterThan(12);
  });

  test("a standing order whose moment has not come", () => {
    const { orders, second } = twins({
      scenario: { rounds: 2 },
      settings: { hours: 24 },
      before(table) {
        const bo = table.phones[BO];
        const counters = gunfight.reactions
          .offered(bo.view(), [])
          .filter(({ moment }) => moment === "counter");
        bo.post({
          type: "arm",
          seat: BO,
          reactions: counters.map((when) => ({ when, handMe: true, repeat: false })),
        });
      },
    });
    expect(second.referee.room.seatStates[BO].armed).not.toEqual([]);
    expect(orders).toBeGreaterThan(12);
  });

  test("an order that was disobeyed, against an order to hold still", () => {
    let swapped = 0;
    twins({
      scenario: { activation: "fate", rounds: 6 },
      settings: { hours: 24 },
      twist(order, facts) {
        const ignored = facts.some(({ type, who }) => type === "idled" && who === order.who);
        if (!ignored || order.action.type === "hold") return order;
        swapped++;
        return act(order.who, "hold");
      },
    });
    expect(swapped).toBeGreaterThan(2);
  });

  test("written orders, until everyone has written", () => {
    const { orders, first, second } = twins({
      scenario: { activation: "written" },
      twist: (order) => (order.type === "write" ? { ...order, orders: [] } : order),
      played: (facts) => facts.some(({ type }) => type === "phase"),
    });
    expect(orders).toBe(5);
    expect(second.state.open.men).not.toEqual(first.state.open.men);
  });

  test("the comparison does notice a secret that shows", () => {
    const renamed = (order) => ({ ...order, posse: order.posse.with(0, { ...order.posse[0], name: "Tex" }) });
    expect(() => twins({ twist: (order) => (order.type === "muster" ? renamed(order) : order) })).toThrow(
      /deeply equal/,
    );
  });

  test("at the end, everyone can read every secret", () => {
    const table = new Table(gunfight, { scenario: { rounds: 2 }, settings: { hours: 24 } });
    table.playUntil(() => stepOf(table.state)?.kind === "act");
    const secretsIn = (file) =>
      new Set(file.entries.flatMap(({ facts = [] }) => facts.map(({ secretTo }) => secretTo)));
    expect(secretsIn(table.referee.fileFor(undefined))).toEqual(new Set([undefined]));
    table.playUntil();
    expect(secretsIn(table.referee.fileFor(undefined))).toEqual(new Set([undefined, -1, 0, 1]));
  });
});
