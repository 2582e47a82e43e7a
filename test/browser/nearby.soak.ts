import { encodeQR } from "qr";
import { expect, test } from "vitest";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { api } from "#test/kit/client.ts";
import { expectSameTable, playUntil, useHall } from "./kit.ts";
import { cardsOf, factsIn, idOf, OFFER, playSome, referee, watchFor } from "./lending.ts";
import { agree, closed, equip, framesOn, hold, scan } from "./scanning.ts";
import { ALL_SENT, byTurn, seated } from "./seated.ts";

const hall = useHall({ seed: "nearby" });

const fileOf = async (id) => (await api(hall.server.url, "GET", `/games/${id}/file`)).json();

test("phones that the wifi keeps apart play by codes, a scan to a handover, and bad codes change nothing", async () => {
  const { id, phones, goes } = await seated(hall, {
    scenario: {},
    settings: {},
    before: equip({ apart: true }),
    device: { offline: true },
  });
  const [first, second] = await byTurn(phones);
  const began = await goes();
  for (const phone of phones) {
    await phone.installed();
    phone.wifi.down();
  }
  await second.sees("sheet", OFFER);
  for (const phone of phones) phone.taps = 0;
  await second.tap(OFFER);
  await second.tap("Referee on this phone");
  await first.menu(OFFER);
  await first.tap("Scan the referee's code");
  const offer = await scan(first, second, ({ dialog }) => /will referee/.test(dialog));
  await first.tap("Agree");
  await scan(second, first, ({ dialog }) => /If you have just played/.test(dialog));
  await hold(first, (await framesOn(second)).slice(0, 1), ({ dialog }) => /Read 1 of 2 parts/.test(dialog));
  await scan(first, second, closed);
  await first.sees("title", /^Your go/);
  // One of the first phone's taps opened the menu, since its own go was on its sheet.
  expect([first.scans, first.taps - 1, second.scans, second.taps]).toEqual([2, 3, 1, 2]);

  let handed = [];
  for (const [player, rival] of [
    [first, second],
    [second, first],
    [first, second],
  ]) {
    await playUntil([player], { done: async () => /^Swap codes/.test((await player.screen()).title) });
    await player.tap("Swap codes");
    handed = await scan(rival, player, closed);
    expect(handed.length).toBeLessThanOrEqual(3);
    await rival.sees("title", /^Your go/);
  }

  const table = await second.table();
  await second.menu("Phone to phone");
  const stranger = await second.context.newPage();
  await stranger.setContent(`<div style="width: 300px">${encodeQR("https://example.com/menu", "svg")}</div>`);
  const strangers = [(await stranger.locator("svg").screenshot()).toString("base64")];
  await stranger.close();
  await hold(second, handed, ({ dialog }) => /scanned that code already/.test(dialog));
  await hold(second, strangers, ({ dialog }) => /not a code from Sandtable/.test(dialog));
  await hold(second, offer, ({ dialog }) => /your own player/.test(dialog));
  await scan(first, second, closed);
  await second.tap("Done");
  expect(await expectSameTable(phones)).toEqual(table);

  for (const phone of phones) phone.wifi.up();
  for (const phone of phones) await phone.sees("sync", ALL_SENT);
  expect([await goes(), await expectSameTable(phones), idOf(first)]).toEqual([began + 3, table, id]);
});

test("a game with secrets is played on one phone passed round, and comes back while the other is at home", async () => {
  const { phones, file } = await seated(hall, {
    game: runForYourLife,
    scenario: {},
    settings: {},
    before: equip(),
    device: { offline: true },
  });
  const [ann, bo] = phones;
  const before = factsIn(await file()).length;
  for (const phone of phones) {
    await phone.installed();
    phone.wifi.down();
  }
  await referee(ann);
  await watchFor(bo);
  await agree(bo, ann, closed, "Agree, and play on Ann's phone");
  await bo.tap("Done");
  await bo.sees("page", /Phone to phone/);
  const passed = new Set();
  await playUntil([ann], {
    done: async () => passed.size === 2 || (await ann.screen()).over,
    async step() {
      const { title } = await ann.screen();
      if (/^Pass the phone/.test(title)) passed.add(title);
      return ann.tapMain();
    },
  });
  expect(passed.size).toBe(2);
  for (const phone of phones) phone.wifi.up();
  await ann.sees("sync", ALL_SENT);
  expect(factsIn(await file()).length).toBeGreaterThan(before);
  await expect.poll(async () => (await bo.screen()).page).not.toMatch(/Phone to phone/);
  await bo.page.locator(".my-game").tap();
  await bo.sees("sync", "Live with Ann");
});

/** Two phones with no signal pair in a lobby that the first of them opens. */
async function beginNearby(openLobby) {
  const phones = [await hall.phone("Ann", { offline: true }), await hall.phone("Bo", { offline: true })];
  const [ann, bo] = phones;
  for (const phone of phones) {
    await equip()(phone);
    await phone.open("/");
    await phone.installed();
    phone.wifi.down();
  }
  await openLobby(ann);
  await ann.tap("Play phone to phone");
  await bo.tap("Join");
  await bo.tap("Scan a QR code");
  await scan(bo, ann, ({ dialog }) => /will referee/.test(dialog));
  await bo.tap("Agree");
  await scan(ann, bo, closed);
  return phones;
}

test("a game begins phone to phone with no signal, and goes online with everyone in their seats", async () => {
  const phones = await beginNearby((host) => host.host("Town Raid"));
  const [ann, bo] = phones;
  await bo.sees("sync", /^Ann's phone has the game$/);
  await playSome(phones, 5);

  for (const phone of phones) phone.wifi.up();
  await ann.menu("Phone to phone");
  await ann.tap("Put this game online");
  await ann.sees("sync", "Live with Bo");
  await bo.sees("sync", /Live with Ann|saved, open to undo/);
  expect(idOf(bo)).toBe(idOf(ann));
  expect((await fileOf(idOf(ann))).seats.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  await playSome(phones, 3);
  for (const phone of phones) {
    // A plan's report is the only lasting notice, and comes only if the link was slow enough to plan.
    await phone.sees("notices", /^(Your plan: [^|]*)?$/);
    expect(await cardsOf(phone)).toHaveLength(1);
  }
});

test("a real table is dealt its cards phone to phone, with no signal at all", async () => {
  const phones = await beginNearby((host) => host.tap("Cards for a real table"));
  const [ann, bo] = phones;
  for (const phone of phones) {
    await phone.page.getByRole("textbox", { name: "Your characters" }).fill(`${phone.name} One`);
    await phone.tap("Ready with 1 character");
  }
  const hasCard = async (phone) => /^Your card/.test((await phone.screen()).title);
  await expect.poll(async () => (await hasCard(ann)) || hasCard(bo)).toBe(true);
  const [actor, rival] = (await hasCard(ann)) ? [ann, bo] : [bo, ann];
  await actor.tap(`${actor.name} One`);
  await playUntil([rival], { done: async () => /^What does/.test((await actor.screen()).title) });
  await actor.tap(/^Fire/);
  await rival.sees("page", new RegExp(`${actor.name} One (may fire|fails a Firing test)`));
  expect((await ann.screen()).notices).toBe("");
  await bo.sees("sync", /^Ann's phone has the game$/);
});
