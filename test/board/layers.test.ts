import { describe, expect, test } from "vitest";
import { covers, placeOf, regionOf, wholeRegion } from "#web/board/paint/region.ts";
import { spreadOut, Travel } from "#web/board/paint/travel.ts";

const frame = { table: { w: 3600, h: 4800 }, turn: 90, pane: { w: 390, h: 560 } };

describe.each([1, 2, 2.625, 3])("at a pixel ratio of %f", (ratio) => {
  const view = { k: 0.37, x: -411.3, y: -250.8 };

  test("a bitmap at rest lies on whole pixels of the screen, one for one", () => {
    const region = regionOf(frame, view, ratio, 0);
    const [x, y, w, h] = placeOf(region, view, ratio);
    expect([x, y, w, h]).toEqual([Math.round(x), Math.round(y), region.w, region.h]);
  });

  test("a margin serves a short pan, and not a long one or a step back", () => {
    const painted = regionOf(frame, view, ratio, 150);
    const serves = (change) => covers(painted, regionOf(frame, { ...view, ...change }, ratio, 0));
    expect([{ x: -280 }, { y: -390 }, { x: -240 }, { k: 0.15, x: 0, y: 0 }].map(serves)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("however far the view zooms in, a bitmap is no larger than the pane and its margin", () => {
    const { w, h } = regionOf(frame, { k: 0.9, x: -2000, y: -1000 }, ratio, 150);
    expect([w, h]).toEqual([Math.ceil(690 * ratio) + 1, Math.ceil(860 * ratio) + 1]);
    expect(wholeRegion(frame, 0.1, ratio)).toMatchObject({ w: 480 * ratio, h: 360 * ratio });
  });
});

test("a token travels along its path, after its wait, and then rests", () => {
  const travel = new Travel();
  const path = [
    { x: 0, y: 0 },
    { x: 300, y: 0 },
    { x: 300, y: 100 },
  ];
  const token = { id: "cow", at: path[2], path, timing: [1, 2] };
  travel.follow([{ ...token, at: path[0] }], 0, 100);
  travel.follow([token], 0, 100);
  const places = [50, 200, 275, 300].map((now) => [
    travel.advance(now).has("cow"),
    travel.placeOf(token, now),
  ]);
  expect(places).toEqual([
    [true, path[0]],
    [true, { x: 200, y: 0 }],
    [true, { x: 300, y: 50 }],
    [false, path[2]],
  ]);
});

test("tokens that give way are drawn apart, and the rest stay where they are", () => {
  const at = { x: 500, y: 500 };
  const tokens = [{ at, givesWay: true }, { at, givesWay: true }, { at }];
  const places = spreadOut(tokens, 0.1).map((token) => `${token.at.x},${token.at.y}`);
  expect(new Set(places).size).toBe(3);
  expect(places[2]).toBe("500,500");
});
