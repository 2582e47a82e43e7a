import { expect, test } from "vitest";
import { FULL_RUN, figuresOf } from "#test/kit/figures.ts";
import { RUNS } from "./runs.ts";
import { KITS, winsWithKit } from "./town-raid/figures.ts";

const shares = new Map();

test.each(RUNS)("$game.id, $name: every figure is in its range", (run) => {
  const games = run.games ?? FULL_RUN;
  const figures = figuresOf(run, games);
  shares.set(run.name, figures[0].share);
  const shown = figures.map(({ name, share }) => `${name} ${(100 * share).toFixed(1)}%`);
  console.info(`${run.game.id}, ${run.name}, ${games} games: ${shown.join("; ")}`);
  expect(figures.filter(({ share, least, most }) => !(share >= least && share <= most))).toEqual([]);
});

test("run-for-your-life: the normal bot escapes 10 points more often than one who runs straight", () => {
  expect(shares.get("the chase") - shares.get("running straight")).toBeGreaterThanOrEqual(0.1);
});

test("town-raid: each piece of kit wins one side or the other more games than the men that its points would buy", () => {
  const [bare, ...kitted] = [{}, ...KITS].map((kit) => [0, 1].map((seat) => winsWithKit(seat, kit, 400)));
  console.info(JSON.stringify({ bare, kitted: kitted.map((wins, nth) => [KITS[nth], wins]) }));
  expect(KITS.filter((_, nth) => kitted[nth].every((wins, seat) => wins <= bare[seat]))).toEqual([]);
});
