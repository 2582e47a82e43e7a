import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("10,000 runs that lend their games to phones break no promise", async () => {
  const command = ["scripts/launch.js", "chaos", "--nearby", "--runs", "10000", "--seed", "1", "--json"];
  const totals = JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
  console.log(totals);
  const breaches = { lost: 0, duplicated: 0, diverged: 0, leaked: 0, illegal: 0, stalled: 0, twoReferees: 0 };
  expect(totals).toMatchObject({ runs: 10_000, ...breaches });
  expect(totals.loans).toBeGreaterThan(8000);
  expect(totals.adopted).toBeGreaterThan(4000);
  expect(totals.forked).toBeGreaterThan(2000);
});
