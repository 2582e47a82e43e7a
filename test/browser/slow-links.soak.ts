import { expect, test } from "vitest";
import { Rng } from "#shared/engine/random/rng.ts";
import { expectSameTable, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, seated, shortGame } from "./seated.ts";

const hall = useHall();

test("four phones finish a game over links with 2 s of delay, frequent cuts and half-dead sockets", async () => {
  const { phones } = await seated(hall, { names: ["Ann", "Bo", "Cy", "Di"], scenario: shortGame(60) });
  const rng = new Rng(1);
  const faults = { cut: 0, halfDead: 0 };
  for (const { wifi } of phones) wifi.delay = 1000;
  const trouble = setInterval(() => {
    const fault = rng.pick(["cut", "halfDead"]);
    rng.pick(phones).wifi[fault]();
    faults[fault]++;
  }, 4000);
  try {
    await playUntil(phones, { patience: 300_000 });
  } finally {
    clearInterval(trouble);
  }
  await expectSameTable(phones);
  for (const phone of phones) expect((await phone.screen()).notices).toBe("");
  console.log(`Finished through ${faults.cut} cuts and ${faults.halfDead} half-dead links`);
  expect(Math.min(faults.cut, faults.halfDead)).toBeGreaterThan(0);
});

test("a dead link is noticed within 10 s, and the link returns at once when the phone is online", async () => {
  const { phones } = await seated(hall, { names: ["Ann"], bots: ["advise"] });
  const [phone] = phones;
  for (let round = 0; round < 5; round++) {
    await phone.sees("sync", ALL_SENT);
    phone.wifi.silent();
    const died = performance.now();
    await phone.sees("sync", /^Offline/);
    const noticed = performance.now() - died;
    phone.wifi.up();
    await phone.page.evaluate(() => dispatchEvent(new Event("online")));
    await phone.sees("sync", ALL_SENT);
    console.log(
      `Noticed in ${Math.round(noticed)} ms, back in ${Math.round(performance.now() - died - noticed)} ms`,
    );
    expect(noticed).toBeLessThan(10_000);
  }
});
