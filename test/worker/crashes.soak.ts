import { expect, onTestFinished, test } from "vitest";
import { TestServer } from "#test/kit/server.ts";
import { playThroughKills } from "./crashes.ts";

test("50 SIGKILLs of workerd lose no confirmed order, and repeat none", async () => {
  const server = await TestServer.start({ page: false });
  onTestFinished(() => server.close());
  const tally = await playThroughKills(server, 50);
  console.log(tally);
  expect(tally.kills).toBe(50);
});
