import { expect, onTestFailed, test } from "vitest";
import { gunfight } from "#shared/games/gunfight/game.ts";
import { checkDice } from "#shared/room/files/dice-check.ts";
import { tokenOf } from "#test/kit/table.ts";
import { expectSameTable, playUntil, useHall } from "./kit.ts";
import { cardsOf, factsIn, idOf, playSome, referee, watchFor } from "./lending.ts";
import { agree, closed, equip, scan } from "./scanning.ts";
import { ALL_SENT, seated } from "./seated.ts";

const hall = useHall({ seed: "nearby" });

test("three phones play on when the server stops, one reloads, and the room takes the same game back", async () => {
  const { id, phones, file } = await seated(hall, {
    game: gunfight,
    names: ["Ann", "Bo", "Cy"],
    scenario: { points: 45 },
    settings: { countdown: 120 },
    device: { offline: true },
    before: equip(),
  });
  const [ann, bo, cy] = phones;
  const windows = new Set();
  const step = async (phone) => {
    if (/(Interrupt|Counter)\?$/.test((await phone.screen()).title)) windows.add(phone.name);
    return phone.tapMain();
  };
  const playToRound = (round) =>
    playUntil(phones, { step, done: async () => (await bo.screen()).tally.startsWith(`Round ${round}`) });
  await playSome(phones, 6);
  for (const phone of phones) await Promise.all([phone.installed(), phone.sees("sync", ALL_SENT)]);
  await expectSameTable(phones);
  const before = factsIn(await file()).length;
  await hall.server.stop();
  onTestFailed(() => hall.server.restart());

  await bo.sees("sync", /^Offline/);
  await referee(bo);
  await watchFor(ann);
  await agree(ann, bo, ({ dialog }) => /Let Cy scan/.test(dialog));
  await watchFor(cy);
  await agree(cy, bo, closed);
  await bo.sees("sync", /^This phone has the game$/);
  for (const guest of [ann, cy]) await guest.sees("sync", /^Bo's phone has the game$/);
  await playToRound(2);

  await ann.page.reload();
  await ann.sees("page", /The link to Bo's phone is down/);
  await bo.sees("page", /The link to Ann's phone is down/);
  for (const phone of [ann, bo]) await phone.tap("Pair again");
  await scan(ann, bo, ({ dialog }) => /Let Bo scan/.test(dialog));
  await scan(bo, ann, closed);
  await ann.sees("dialog", /^$/);
  await playToRound(3);
  expect(windows.size).toBeGreaterThan(1);
  await ann.menu("Battle report");
  await ann.sees("dialog", /step out into the street/);
  await ann.tap("Close");
  await bo.menu("Battle report");
  await bo.sees("dialog", /step out into the street/);
  expect((await bo.screen()).dialog).not.toMatch(/Known only to (Ann|Cy)/);
  await bo.tap("Close");
  const stored = await bo.page.evaluate(async () => {
    const names = (await indexedDB.databases())
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".record"));
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await settled(indexedDB.open(names[0]));
    return JSON.stringify(await settled(database.transaction("custom").objectStore("custom").get("loan")));
  });
  expect(JSON.parse(stored).lending.start.witness).not.toBeNull();
  for (const name of ["Ann", "Cy"]) expect(stored).not.toContain(tokenOf(name));
  const table = await expectSameTable(phones);

  await hall.server.restart();
  for (const phone of phones) await phone.sees("sync", ALL_SENT);
  expect([await expectSameTable(phones), phones.map(idOf)]).toEqual([table, [id, id, id]]);
  expect(factsIn(await file()).length).toBeGreaterThan(before + 35);
  await playSome(phones, 4);
  for (const phone of [ann, cy]) {
    await phone.page.getByRole("button", { name: "Menu" }).waitFor();
    await phone.menu("Resign");
    await phone.tap("Yes, resign");
  }
  await bo.sees("title", "You win");
  await ann.menu("Check the dice");
  await ann.sees("dialog", /rolls checked: each matches its secret\. \d+ were made phone to phone/);
  expect(checkDice(await file())).toMatchObject({ verdict: "fair", unverified: 0 });
  for (const phone of phones) expect(await cardsOf(phone)).toHaveLength(1);
});
