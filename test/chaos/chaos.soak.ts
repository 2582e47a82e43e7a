import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("10,000 runs break no promise", async () => {
  const command = ["scripts/launch.js", "chaos", "--runs", "10000", "--seed", "1", "--json"];
  const totals = JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
  console.log(totals);
  expect(totals).toMatchObject({
    runs: 10_000,
    lost: 0,
    duplicated: 0,
    diverged: 0,
    leaked: 0,
    illegal: 0,
    stalled: 0,
  });
  expect(totals.orders - totals.setAside).toBeGreaterThan(30_000);
  expect(totals.setAside).toBeGreaterThan(1000);
  expect(totals.faults).toBeGreaterThan(100_000);
});
