import { describe, expect, test } from "vitest";
import { nearestWithin } from "#shared/skirmish/prompt.ts";
import { closeUpOf } from "#shared/skirmish/scene.ts";
import {
  centredOn,
  constrain,
  isAmbiguous,
  scaleToFit,
  showing,
  toPane,
  toTable,
} from "#web/board/camera/view.ts";

const table = { w: 3600, h: 2400 };
const pane = { w: 390, h: 560 };
const corners = [0, table.w].flatMap((x) => [0, table.h].map((y) => ({ x, y })));
const inPane = ({ x, y }) => x >= 0 && y >= 0 && x <= pane.w && y <= pane.h;

describe.each([0, 90, 180, 270])("a table turned by %i", (turn) => {
  const frame = { table, turn, pane };
  const fitted = constrain(frame, { k: scaleToFit(frame), x: 999, y: -999 });

  test("fits wholly in the pane, however it is pushed", () => {
    expect(corners.map((corner) => inPane(toPane(frame, fitted, corner)))).toEqual([true, true, true, true]);
  });

  test("gives back the point that was touched", () => {
    const view = { k: 0.37, x: -211, y: -95 };
    expect(toTable(frame, view, toPane(frame, view, { x: 1234, y: 567 }))).toEqual({ x: 1234, y: 567 });
  });

  test("shows any corner at the scale asked for", () => {
    for (const corner of corners) {
      const view = showing(frame, fitted, corner, 0.3);
      expect([view.k, inPane(toPane(frame, view, corner))]).toEqual([0.3, true]);
    }
  });

  test("stays still when the focus is already in sight", () => {
    const view = centredOn(frame, { x: 1800, y: 1200 }, 0.3);
    expect(showing(frame, view, { x: 1900, y: 1100 }, 0.2)).toBe(view);
    for (const corner of corners) expect(showing(frame, fitted, corner, 0)).toBe(fitted);
  });

  test("zooms out to show a whole area", () => {
    const view = showing(frame, centredOn(frame, corners[0], 0.9), { x: 2000, y: 1000, w: 1000, h: 800 }, 0);
    expect(inPane(toPane(frame, view, { x: 1500, y: 600 }))).toBe(true);
    expect(inPane(toPane(frame, view, { x: 2500, y: 1400 }))).toBe(true);
  });
});

test.each([
  ["a small phone zooms in", { w: 360, h: 365 }, true],
  ["a large phone keeps the whole table", pane, false],
])("for a close-up, %s", (_name, pane, zooms) => {
  const frame = { table, turn: 90, pane };
  const points = [
    { x: 900, y: 600 },
    { x: 2300, y: 1500 },
  ];
  const view = showing(
    frame,
    constrain(frame, { k: scaleToFit(frame), x: 0, y: 0 }),
    closeUpOf(points, 200),
    0,
  );
  expect(view.k > scaleToFit(frame)).toBe(zooms);
  for (const { x, y } of points.map((point) => toPane(frame, view, point))) {
    expect(Math.min(x, y, pane.w - x, pane.h - y)).toBeGreaterThan(20);
  }
});

test("a quarter turn clockwise puts the right edge at the bottom", () => {
  expect(toPane({ table, turn: 90, pane }, { k: 1, x: 0, y: 0 }, { x: 3600, y: 0 })).toEqual({
    x: 2400,
    y: 3600,
  });
});

test("a tap snaps to the nearest figure within reach", () => {
  const figures = [{ at: { x: 0, y: 0 } }, { at: { x: 150, y: 0 } }];
  expect(nearestWithin(figures, { x: 90, y: 0 }, 140)).toBe(figures[1]);
  expect(nearestWithin(figures, { x: 300, y: 0 }, 140)).toBeUndefined();
});

test.each([
  ["between two figures", { x: 55, y: 0 }, true],
  ["on one of them", { x: 90, y: 0 }, false],
  ["far from both", { x: 50, y: 400 }, false],
])("whether a tap %s is ambiguous", (_, point, expected) => {
  expect(isAmbiguous([{ at: { x: 0, y: 0 } }, { at: { x: 100, y: 0 } }], point, 1 / 6)).toBe(expected);
});
