import { expect, test } from "vitest";
import {
  evolveSheet,
  evolveWriters,
  handIn,
  resolveTogether,
} from "#shared/mechanics/activation/written/sheet.ts";

function writingDesk() {
  const desk = {
    writers: evolveWriters([], { type: "orders-called", seats: [0, 1] }),
    sheets: [{}, {}],
    shown: [],
    emit(event) {
      desk.shown.push(event);
      desk.writers = evolveWriters(desk.writers, event);
    },
    tell(seat, event) {
      desk.sheets[seat] = evolveSheet(desk.sheets[seat], event);
    },
  };
  return desk;
}

const CHARGE = [
  { unit: 3, order: "charge" },
  { unit: 4, order: "hide" },
];

test("the table learns who has handed in, and nothing of what or how much", () => {
  const [busy, idle] = [writingDesk(), writingDesk()];
  handIn(busy, 1, CHARGE);
  handIn(idle, 1, []);
  expect(busy.writers).toEqual([0]);
  expect(busy.shown).toEqual(idle.shown);
  expect(busy.sheets).toEqual([{}, { 3: "charge", 4: "hide" }]);
});

test("an order stands until it is changed or struck out", () => {
  const desk = writingDesk();
  handIn(desk, 1, CHARGE);
  handIn(desk, 1, [{ unit: 4, order: "fire" }]);
  expect(desk.sheets[1]).toEqual({ 3: "charge", 4: "fire" });
  desk.tell(1, { type: "order-written", unit: 3, order: null });
  expect(desk.sheets[1]).toEqual({ 4: "fire" });
});

test("everyone finishes a stage before its consequences, and those come before the next stage", () => {
  const alive = new Set(["Ann", "Bo"]);
  const cheered = [];
  const fire = ({ who, at }) => (alive.has(who) ? () => alive.delete(at) : undefined);
  const cheer = ({ who }) => (alive.has(who) ? () => cheered.push(who) : undefined);
  const duel = [
    { who: "Ann", at: "Bo" },
    { who: "Bo", at: "Ann" },
  ];
  resolveTogether(duel, [fire, cheer]);
  expect([alive.size, cheered]).toEqual([0, []]);
});
