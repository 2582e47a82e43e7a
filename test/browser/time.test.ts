import { expect, test } from "vitest";
import { useHall, zoneWhereItIs } from "./kit.ts";
import { ALL_SENT, byTurn, seated } from "./seated.ts";

const hall = useHall();

test("the lobby says how long a game takes at its pace, and what waits for signal", async () => {
  const ann = await hall.phone("Ann");
  await ann.host("Tears like Rain");
  await ann.sees("page", /About \d+ minutes: \d+ orders.*5 bot games/);
  await ann.tap("Daily");
  await ann.sees("page", /About \d+ days: \d+ handovers, if each takes 12 hours/);
  await ann.tap("Dice and deadlines");
  await ann.tap(/^No time limit/);
  await ann.sees("page", "There is no time limit.");

  await ann.sees("sync", "Online, table open");
  ann.wifi.down();
  await ann.tap(/^Change seat 2/);
  await ann.tap("An easy bot");
  await ann.sees("notices", "Seat 2 goes to a bot when the signal returns.");
  await ann.tap(/^Start with/);
  await ann.sees("sheet", /starts once the signal is back.*Waiting for signal/);
  await ann.regainSignal();
  await ann.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => ann.deciding()).toBe(true);
  expect(await ann.page.getByRole("timer").count()).toBe(0);
});

test("a deadline waits for morning, and a table pauses, resumes and agrees to end", {
  tags: ["long"],
}, async () => {
  const { phones } = await seated(hall, {
    settings: { hours: 4 },
    device: { timezoneId: zoneWhereItIs(20) },
  });
  const [mover, rival] = await byTurn(phones);
  await rival.sees("sheet", /They have 1[23] hours left/);

  await mover.menu("Pause");
  await mover.tap("Ask to pause");
  await rival.sees("notices", `${mover.name} would like to pause.`);
  await rival.tap("Agree");
  await mover.sees("notices", "Paused.");
  expect(await mover.page.getByRole("timer").count()).toBe(0);
  await rival.tap("Resume");
  await mover.page.getByRole("timer").waitFor();

  await rival.menu("End now, as it stands");
  await rival.tap("Ask to end the game now");
  await rival.sees("notices", `Waiting for ${mover.name} to agree`);
  await mover.tap("Agree");
  for (const phone of phones) await phone.sees("sheet", /share the win.*agreed to stop/);

  await mover.tap("Rematch");
  await mover.sees("page", new RegExp(`Seats.*${rival.name}`));
  await mover.menu("Delete the game");
  await mover.tap("Yes, delete it");
  await mover.sees("page", "Start a game");
  await rival.tap("Join the rematch");
  await rival.tap("Rematch");
  await rival.sees("page", new RegExp(`Seats.*${mover.name}`));
});

test("chat and pins are no moves, a resignation shows at once, and a deleted game cannot be played", async () => {
  const { phones } = await seated(hall, { names: ["Ann", "Bo", "Cy"] });
  const [ann, bo, cy] = phones;
  await cy.sees("sync", ALL_SENT);
  cy.wifi.down();
  await cy.menu("Chat");
  await cy.page.getByRole("textbox").fill("Must go");
  await cy.tap("Send");
  await cy.sees("sync", "Offline - 1 chat line saved on this phone");
  await cy.tap("Close");
  await cy.menu("Pins and arrows");
  await cy.tapTable({ x: 800, y: 800 });
  await cy.sees("sync", "Offline - chat and changes saved on this phone");
  await cy.tap("Done");
  await cy.menu("Resign");
  await cy.tap("Yes, resign");
  await cy.sees("sheet", /^You have resigned.*told when the signal returns/);
  cy.wifi.up();
  await cy.page.evaluate(() => dispatchEvent(new Event("online")));
  await bo.sees("notices", "Cy resigned.");
  await cy.tap("Home");
  await cy.sees("page", "You resigned");

  await ann.menu("Delete the game");
  await ann.tap("Yes, delete it");
  await bo.sees("title", "This game is gone");
  expect((await bo.screen()).sheet).not.toMatch(/Plan ahead/);
});
