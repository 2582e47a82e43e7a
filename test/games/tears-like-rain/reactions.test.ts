import { expect, test } from "vitest";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { activeSeat } from "#shared/games/tears-like-rain/rules/figures.ts";
import { Table } from "#test/kit/table.ts";
import { attempt } from "./kit.ts";

/** A real room, at the start of the second turn's first go. `prepare` is given the rival, a go earlier. */
function secondTurn(prepare, seed = 1) {
  const table = new Table(tearsLikeRain, { settings: { dice: "phone" }, seed });
  const [first, second] = table.state.open.order;
  table.playUntil(() => table.state.open.goes === 1);
  prepare(table.phones[second], second);
  table.playUntil(() => table.state.open.goes === 2);
  expect(activeSeat(table.state.open)).toBe(first);
  return { table, player: table.phones[first], rival: table.phones[second], second };
}

const arm = (special, when) => (phone, seat) =>
  phone.post({
    type: "arm",
    seat,
    reactions: [{ when: { special, when, against: null }, handMe: false, repeat: false }],
  });

test("an armed Ghost is attempted before its rival's soldiers are counted", () => {
  const { table, second } = secondTurn(arm("ghost", "start"));
  expect(table.state.open.tried).toEqual([second]);
});

test("an armed reaction breaks into a go that was played offline, at its proper moment", () => {
  const { table, player, second } = secondTurn(arm("run", "attacks"));
  player.offline();
  while (player.replica.deciding.length > 0) player.follow();
  expect(table.state.open.tried).toEqual([]);
  player.online();
  expect(table.state.open.tried).toContain(second);
  table.playUntil(() => table.state.open.goes === 3);
  expect(table.faults).toEqual([]);
});

test("an attempt that fails leaves the rest of an offline go as it was shown", () => {
  let failures = 0;
  for (const seed of [1, 2, 3, 4]) {
    const { table, player } = secondTurn(arm("run", "shots"), seed);
    player.offline();
    while (player.replica.deciding.length > 0) player.follow();
    const { villagers, soldiers, scores } = player.view().open;
    const before = table.ledger.rows.length;
    player.online();
    const facts = table.ledger.entries(before).flatMap((entry) => entry.facts ?? []);
    const [, outcome] = facts.slice(facts.findIndex(({ type }) => type === "$reacted") + 1);
    if (outcome.passed) continue;
    failures++;
    expect(player.replica.setAside).toEqual([]);
    expect(table.state.open).toMatchObject({ villagers, soldiers, scores, goes: 3 });
  }
  expect(failures).toBeGreaterThan(1);
});

test("a listening rival may answer a countdown", () => {
  const { table, rival, second } = secondTurn((phone, seat) =>
    phone.post({ type: "listen", seat, on: true }),
  );
  rival.post({
    type: "answer",
    seat: second,
    window: table.referee.room.window.number,
    order: attempt("ghost"),
  });
  expect(table.state.open.tried).toEqual([second]);
});
