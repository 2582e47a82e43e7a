import { expect, test } from "vitest";
import { suggest } from "#shared/engine/bots/bots.ts";
import { decide } from "#shared/engine/decide.ts";
import { stepOf } from "#shared/engine/prompts.ts";
import { viewOf } from "#shared/engine/state.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { EAST } from "#shared/space/grid.ts";
import { botPlay } from "#test/kit/bot-play.ts";
import { cards, position, sq } from "./position.ts";

test("a phone with no signal plays the other side's ejection and retreat by its policy", () => {
  const table = position(
    `
    .     .  .     .       .
    R1+c1 .  M1+M2 .       .
    .     .  .     .       .
    .     .  .     .       .
    .     .  R2+M3 _M4+_M5 .`,
    {
      from: "C3",
      kit: { M1: { shield: true }, R2: { heading: EAST } },
      policies: [townRaid.policy.usual, { retreat: "home", eject: "strongest" }],
    },
  );
  const melee = cards("1c 7d 6s");
  const hand = { seat: 0, listeners: [], dice: ({ among }) => [among.indexOf(melee.shift()) + 1] };
  let { state } = table;
  for (const order of [table.action("drive", "R1", "c1", EAST), table.action("attack", "R2", "M3")]) {
    const outcome = decide(townRaid, state, 0, order, hand);
    expect([outcome.stop, outcome.passed.length]).toEqual(["prompt", 1]);
    state = outcome.state;
  }
  expect(["M1", "M3"].map((name) => state.open.figures[table.ids[name]].at)).toEqual([sq("F4"), sq("F6")]);
});

test("every go of a game can be played to its end on the phone alone", () => {
  const stops = new Set();
  let last = 0;
  const watch = (start, { dice }) => {
    const { number, seat } = start.flow.go;
    if (number === last || stepOf(start).kind !== "act") return;
    last = number;
    const hand = { seat, dice: dice.go(number), listeners: [] };
    let outcome = { state: start, stop: "prompt" };
    while (outcome.stop === "prompt") {
      outcome = decide(townRaid, outcome.state, seat, suggest(townRaid, viewOf(outcome.state, seat)), hand);
      expect(outcome.taken).toBe(true);
    }
    const types = outcome.facts.map(({ type }) => type);
    expect(types).toContain(outcome.stop === "end" ? "$end" : "$handover");
    stops.add(types.includes("joker") ? "joker" : "spent");
  };
  for (const seed of [1, 2]) botPlay(townRaid, { seed, watch });
  expect(stops).toEqual(new Set(["joker", "spent"]));
});
