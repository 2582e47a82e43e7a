import { expect, test } from "vitest";
import { goKey } from "#shared/engine/random/dice.ts";
import { api } from "#test/kit/client.ts";
import { expectSameTable, playUntil, useHall } from "./kit.ts";
import { ALL_SENT, byTurn, playOffline, seated } from "./seated.ts";

const hall = useHall({ seed: "plans" });

const planBar = (phone) => phone.page.locator(".plan-bar").textContent();
const reviewPlan = (phone) => phone.tap(/^\d+ orders?$/);
const plannedOrders = (phone) =>
  phone.page.getByRole("list", { name: "Planned orders" }).getByRole("listitem").allTextContents();

test("a go is planned with no signal, changed, reloaded and rolled by the room, and no key is ever sent", async () => {
  const frames = [];
  const listen = ({ page }) =>
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => frames.push(payload.toString("latin1"))),
    );
  const { id, phones, goes, file } = await seated(hall, {
    settings: {},
    device: { offline: true },
    before: listen,
  });
  const [player, rival] = await byTurn(phones);
  await player.installed();
  const [before, go] = [await player.table(), await goes()];
  const pane = () => player.page.locator(".board").boundingBox();
  const paneBefore = await pane();
  await player.loseSignal();
  await expect.poll(() => planBar(player)).toMatch(/Plan · nothing is rolled yet0 orders/);
  expect(await pane()).toEqual(paneBefore);
  await playOffline(player);
  const { figures, scores } = await player.table();
  const ghosts = figures.filter((figure) => figure.startsWith("planned-"));
  expect([figures.filter((figure) => !ghosts.includes(figure)), scores]).toEqual([
    before.figures,
    before.scores,
  ]);
  expect(ghosts.length).toBeGreaterThan(0);
  expect(await player.page.getByRole("img", { name: "Order 1 of the plan" }).count()).toBeGreaterThan(0);

  await reviewPlan(player);
  const orders = await plannedOrders(player);
  expect(orders.slice(0, 2)).toEqual([
    expect.stringMatching(/^1Advance/),
    expect.stringMatching(/^2(Send|Attempt)/),
  ]);
  await player.tap(`Remove order ${orders.length}`);
  await player.tap("Close");
  await playOffline(player);
  await player.tap(/^Let the stand-in finish/);
  await player.sees("sync", /^Offline - \d+ moves saved/);
  await player.page.reload();
  await player.sees("title", "Your plan is ready");
  await reviewPlan(player);
  expect(await plannedOrders(player)).toEqual(orders);
  await player.tap("Close");
  expect([await goes(), await rival.table()]).toEqual([go, before]);

  await player.regainSignal();
  await rival.sees("title", /^Your go/);
  await player.sees("sync", ALL_SENT);
  expect(await expectSameTable(phones)).not.toEqual(before);
  const sent = frames.join();
  await rival.menu("Resign");
  await rival.tap("Yes, resign");
  await expect.poll(async () => (await file()).secret).not.toBeNull();
  const { secret } = await (await api(hall.server.url, "GET", `/games/${id}/file`)).json();
  expect(sent).toContain('"$roll"');
  for (const known of [secret, ...[0, 1, 2, 3, 4].map((number) => goKey(secret, number))])
    expect(sent).not.toContain(known);
});

test("the next go is planned during a rival's, and its player is told what happened", async () => {
  const { phones, goes } = await seated(hall, { settings: { hours: 24 } });
  const go = await goes();
  const [player, rival] = await byTurn(phones);
  await rival.tap("Plan ahead");
  expect(await planBar(rival)).toMatch(/^Plan for your next go/);
  await playOffline(rival);
  await rival.tap(/^Let the stand-in finish/);
  await rival.tap("Done");
  await rival.sees("sheet", /^Waiting for.*My plan \(\d\)/);
  await rival.sees("sync", ALL_SENT);
  await rival.tap("Home");

  const told = async () => /Your plan: \d orders? played/.test((await rival.screen()).page);
  await playUntil([player], {
    done: async () => {
      await rival.page.evaluate(() => dispatchEvent(new Event("online")));
      return told();
    },
    step: async (phone) => (await goes()) === go && phone.tapMain(),
  });
  await rival.page.locator(".my-game").tap();
  await rival.sees("notices", /Your plan: \d orders? played/);
  await rival.tap("Details");
  await rival.sees("dialog", /Advance .*Played\./);
});

test("with no answer from the room a player taps on, so a go costs one round trip", async () => {
  const { phones, goes } = await seated(hall, { settings: {} });
  const [player, rival] = await byTurn(phones);
  const go = await goes();
  player.wifi.halfDead();
  await playOffline(player);
  expect(await goes()).toBe(go);
  await player.tap(/^Let the stand-in finish/);
  player.wifi.cut();
  await rival.sees("title", /^Your go/);
});

test("dice on trust are named in the invitation, and switched only by agreement", async () => {
  const [ann, bo, cy] = await Promise.all(["Ann", "Bo", "Cy"].map((name) => hall.phone(name)));
  const link = await ann.host("Tears like Rain");
  await bo.sitDown(link);
  await ann.tap("Dice and deadlines");
  await ann.tap("Dice on trust");
  await ann.sees("notices", /stay fair until Bo/);
  await cy.open(link);
  await cy.sees("notices", /dice are on trust.*Sitting down agrees/);
  expect(await (await fetch(hall.server.url + new URL(link).pathname)).text()).toContain(
    "The dice are on trust.",
  );
  await bo.tap("Keep fair dice");
  await ann.start();

  await bo.sees("notices", /Ann would like dice on trust/);
  await ann.menu("Dice");
  await ann.sees("dialog", /Fair dice.*need Bo to agree/);
  await bo.tap("Agree");
  await ann.sees("dialog", /From the next go, the dice are on trust/);
  await bo.menu("Dice");
  await bo.tap("Go back to fair dice");
  await ann.sees("dialog", /Ask for dice on trust/);
});
