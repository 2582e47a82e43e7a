import { expect, test } from "vitest";
import { todaysPath } from "#web/games/run-for-your-life/links.ts";

test("today's run goes by the date on the phone, from midnight to midnight", () => {
  const seeds = [new Date(2027, 0, 5, 0, 0), new Date(2027, 0, 5, 23, 59), new Date(2027, 0, 6)].map(
    todaysPath,
  );
  expect(seeds.map((path) => path.split("?")[1])).toEqual([
    "seed=20270105",
    "seed=20270105",
    "seed=20270106",
  ]);
});
