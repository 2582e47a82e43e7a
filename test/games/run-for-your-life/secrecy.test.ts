import { expect, test } from "vitest";
import { decide } from "#shared/engine/decide.ts";
import { choicesFor } from "#shared/engine/prompts.ts";
import { diceBox, secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { runForYourLife as game } from "#shared/games/run-for-your-life/game.ts";
import { Table } from "#test/kit/table.ts";
import { around, chase, END, go, p, piece, pursue, task } from "./kit.ts";

const publicOf = (facts) => facts.filter((fact) => fact.secretTo === undefined);

/** What everyone is told while a hidden man sits out some moves, up to the test that finds him. */
function siege(seed, at) {
  const pursuers = [p(-2, -4), p(2, -3), p(0, -6)].map((place) => ({ at: place }));
  let { state } = chase({ pieces: around("forest"), pursuers, runner: { at, hidden: true } });
  const box = diceBox(secretFromSeed(`${seed}`));
  // No event cards, since birds and animals are meant to give him away.
  const room = (wanted) => (wanted.check === "event-card" ? [1] : box.room(wanted));
  const facts = [];
  while (state.open.move < 12 && !facts.some(({ type }) => type === "discovered")) {
    const outcome = decide(game, state, 0, END, { dice: { ...box, room }, answers: () => [] });
    state = outcome.state;
    facts.push(...outcome.facts);
  }
  const tests = facts.filter(({ check }) => check === "discover");
  const found = facts.findIndex(({ check, passed }) => check === "discover" && passed);
  return {
    told: publicOf(found < 0 ? facts : facts.slice(0, found)),
    found: found >= 0,
    failed: tests.filter(({ passed }) => !passed).length,
  };
}

test("moving a hidden, trackless runner changes nothing that the pursuers do until a test finds him", () => {
  const rng = new Rng("hiding places");
  const seen = { found: 0, failed: 0 };
  for (let seed = 0; seed < 25; seed++) {
    const remote = siege(seed, p(-17.9, -23.9));
    if (remote.found) continue;
    for (let place = 0; place < 4; place++) {
      const { told, found, failed } = siege(seed, p(rng.between(-3, 3), rng.between(-3, 3)));
      expect(JSON.stringify(told)).toBe(
        JSON.stringify(found ? remote.told.slice(0, told.length) : remote.told),
      );
      seen.found += Number(found);
      seen.failed += failed;
    }
  }
  expect(Math.min(seen.found, seen.failed)).toBeGreaterThan(5);
});

test("the pursuers are shown only the part of his path that they saw", () => {
  const table = chase({
    pieces: [piece("maize", 0, -5, 2, 1)],
    runner: { at: p(-4, 0) },
    pursuers: [{ at: p(0, -10) }],
  });
  table.order(go("run", p(0, 0), "act", p(-4, 0)));
  expect(publicOf(table.facts)).toEqual([
    { type: "glimpsed", paths: [[p(-4, 0), p(-2.5, 0)]], marks: [{ id: 0, at: p(-2.5, 0) }] },
    { type: "sighted", seers: [], quarry: null },
  ]);
});

test("the pursuers' choices and refusals are the same wherever he hides", () => {
  const asked = (at) => {
    const table = chase({
      seats: 2,
      steps: [{ kind: "command", id: 0 }],
      pursuers: [{ at: p(0, 1) }],
      runner: { at, hidden: true },
    });
    return [choicesFor(game, table.state, 1), table.refusal(pursue("run", "quarry")), table.refusal(END)];
  };
  expect(asked(p(0, 0))).toEqual(asked(p(15, 15)));
});

const ENTRY = p(0, -23.5);
/** Forest from edge to edge, with a tree to climb. */
const terrain = [piece("forest", 0, -10, 90, 60), piece("tree", -5, -21, 2)];

/** Every byte that the pursuers' phone and a spectator's are sent, through the real referee. */
function overheard(seed, moves) {
  const table = new Table(game, { seed, scenario: { terrain, length: 4800, seed: 1, certainMove: 3 } });
  const [runner, hunter] = table.phones;
  const spectator = table.phone("Cy");
  for (const orders of moves) {
    for (const order of orders) expect(runner.act(order)).toBeUndefined();
    while (table.active === hunter) expect(hunter.act(pursue("creep", p(0, 0)))).toBeUndefined();
  }
  expect(table.faults).toEqual([]);
  const { open, own } = table.state;
  return {
    open,
    at: own[0].at,
    heard: [hunter, spectator].map(({ heard }) => heard.map((bytes) => Buffer.from(bytes).toString("hex"))),
  };
}

test("no byte sent to the pursuers or a spectator depends on what an unseen runner does", () => {
  const west = p(-5, -22.5);
  const east = p(5, -22);
  const busy = [
    [go("run", p(-2, -23), "act", ENTRY), go("run", west, "act", p(-2, -23)), END],
    [task("climb", { piece: 1 }), END],
    [task("hide"), END],
    [END],
  ];
  const idle = [[go("run", east, "end", ENTRY)], [END], [go("creep", p(6, -22), "end", east)], [END]];
  const [one, other] = [busy, idle].map((moves) => overheard("quiet", moves));
  expect(one.at).not.toEqual(other.at);
  expect(one.open).toMatchObject({ move: 5, lastSeen: null, pursuers: { 0: { pace: "creep" } } });
  expect(one.heard).toEqual(other.heard);
});

test("two players finish a game through the referee", () => {
  const table = new Table(game, { seed: 2 });
  table.playUntil();
  expect(table.faults).toEqual([]);
  expect(table.phones[1].view(1).open.outcome.route).toEqual(table.state.own[0].route);
  expect(table.phones[1].replica.shown.state.own[0]).toEqual(game.secrets.own);
});
