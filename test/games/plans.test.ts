import { describe, expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { layOut } from "#shared/engine/plans/layout.ts";
import { viewOf } from "#shared/engine/state.ts";
import { GAMES } from "#shared/games/list.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { worthOfPlans } from "#test/kit/planning.ts";
import { Table } from "#test/kit/table.ts";

const gunfight = GAMES.find(({ id }) => id === "gunfight");
const CASES = [
  ...GAMES.map((game) => [game.name, game, {}]),
  ["Gunfight with the fate deck", gunfight, { activation: "fate" }],
];

describe.each(CASES)("%s", (_name, game, scenario) => {
  const sit = (seed) => new Table(game, { scenario, seed, settings: { hours: 24 } });
  const fates = (phone) => phone.replica.played.length + phone.replica.setAside.length;

  test("every go is planned with no signal, and each order is played or set aside", () => {
    const table = sit(2);
    let [planned, marks] = [0, 0];
    while (!table.state.flow.result && table.state.flow.go.number < 24) {
      table.playUntil(() => table.active?.replica.seats.includes(table.state.flow.go.seat));
      const phone = table.active?.offline().planAll({ standIn: true });
      for (const { step, marks: drawn } of phone?.plan.steps ?? []) {
        expect(game.plans.describe(phone.view(), step)).toMatch(/^[A-Z](?!.*(undefined|NaN))/);
        [planned, marks] = [planned + 1, marks + drawn.length];
      }
      expect(phone?.replica.shown.facts ?? []).toEqual([]);
      phone?.online();
    }
    expect([fates(table.phones[0]) + fates(table.phones[1]), table.faults]).toEqual([planned, []]);
    expect(table.phones.flatMap(({ replica }) => replica.played).length).toBeGreaterThan(planned / 3);
    expect(marks).toBeGreaterThan(2);
  });

  test.each([0, 1])("seat %i plans its next go during its rival's, and that plan is played", (seat) => {
    const table = sit(5);
    for (let go = 2; go < 20 && !table.state.flow.result; go = table.state.flow.go.number + 1) {
      table.playUntil(() => table.state.flow.go.number >= go && table.state.flow.go.seat !== null);
      const waiting = table.phones[seat];
      if (waiting.plan?.next && waiting.plan.steps.length === 0) waiting.planAll({ standIn: true });
    }
    expect(table.phones[seat].replica.played.filter(({ row }) => row.next).length).toBeGreaterThan(0);
    expect(table.faults).toEqual([]);
  });
});

test("Tears like Rain: of a list of soldiers, the first go, as many as the dice allow", () => {
  const table = new Table(tearsLikeRain, { seed: 4 });
  table.playUntil(() => table.state.flow.go.seat !== null);
  const ahead = table.phones[1 - table.state.flow.go.seat];
  expect(ahead.give({ type: "advance", soldiers: [5, 4, 3, 2, 1, 0] })).toBeUndefined();
  table.playUntil(() => ahead.replica.played.length > 0);
  const facts = table.ledger.entries(0).flatMap((entry) => entry.facts ?? []);
  const go = facts.slice(facts.findLastIndex(({ type }) => type === "$go"));
  const { count } = go.find(({ type }) => type === "counted");
  const standing = [5, 4, 3, 2, 1, 0].filter((id) => table.state.open.soldiers[id].status === "standing");
  expect(count).toBeLessThan(6);
  expect(go.filter(({ type }) => type === "soldier-moved").map(({ soldier }) => soldier)).toEqual(
    standing.slice(0, count),
  );
  expect(ahead.replica.played[0].why).toBe(`The dice let only ${count} of the 6 move.`);
});

test("Town Raid: an attack is laid out as coming to nothing", () => {
  const table = new Table(townRaid);
  table.playUntil(() => suggest(townRaid, table.active.view()).type === "attack");
  const { state } = table.active.replica.shown;
  const [seat] = table.active.replica.seats;
  const { state: assumed, steps } = layOut(
    townRaid,
    state,
    seat,
    [{ order: suggest(townRaid, viewOf(state, seat)) }],
    false,
  );
  expect([assumed.open.figures, assumed.open.decks]).toEqual([state.open.figures, state.open.decks]);
  expect(steps).toMatchObject([{ marks: [{ kind: "aim" }] }]);
});

test.each([tearsLikeRain, townRaid])(
  "most of a blind planner's decisions in $name come from its plans",
  (game) => {
    expect(worthOfPlans(game, 8).fromPlan).toBeGreaterThan(0.7);
  },
);

test("a plan is laid out through a roll-off, which assumed dice would tie for ever", () => {
  const table = new Table(tearsLikeRain, { scenario: { byHand: true }, settings: { hours: 24 } });
  let laid = 0;
  while (table.state.flow.steps.some(({ kind }) => kind === "pre-game")) {
    const { state, active } = table;
    const [seat] = active.replica.deciding;
    const order = suggest(tearsLikeRain, viewOf(state, seat));
    laid += layOut(tearsLikeRain, state, seat, [{ order }], false).steps.length;
    table.playUntil(() => table.state !== state);
  }
  expect(laid).toBeGreaterThan(1);
});
