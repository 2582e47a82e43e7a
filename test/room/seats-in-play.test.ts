import { describe, expect, test } from "vitest";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { battleReport } from "#shared/room/files/report.ts";
import { seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import { whoIs } from "#shared/room/protocol/access/token.ts";
import { cairns } from "#test/kit/cairns.ts";
import { Table, tokenOf } from "#test/kit/table.ts";
import { expectInStep, forge, headers, REST, reasons, sitDown, THROW } from "./kit.ts";

const names = (table) => table.referee.room.places.map(({ name }) => name);
const refusal = (phone) => phone.replica.sync.refused?.why;
const BOT = { kind: "bot", bot: "advise" };
const approve = (phone, asker, agrees = true) =>
  phone.post({ type: "approve", player: asker.replica.player, agrees });
const as = (phone, name, seat) => {
  phone.replica.join(name, seat);
  phone.table.settle();
  return phone;
};

describe("a bot's seat", () => {
  test("it goes to a newcomer once everyone approves, and until then they learn nothing and can write nothing", () => {
    const { table, ann, bo } = sitDown({ bots: ["advise"] });
    const cy = table.phone("Cy").join();
    approve(ann, cy);
    forge(cy, [
      { type: "approve", player: 3, agrees: true },
      { type: "resign", seat: 2 },
    ]);
    expect([names(table), headers(cy, "refused").at(-1).cause]).toEqual([["Ann", "Bo", "Bot"], "forbidden"]);
    expect(Buffer.concat(cy.heard).toString()).not.toMatch(/secretTo|handed/);
    approve(bo, cy);
    expect([names(table), cy.view().own.runes.length]).toEqual([["Ann", "Bo", "Cy"], 1]);
    expectInStep(table);
  });

  test("someone who has only asked is told at once that they cannot write, and nothing waits on their phone", () => {
    const cy = sitDown({ bots: ["advise"] })
      .table.phone("Cy")
      .join();
    expect(cy.replica.post({ type: "chat", text: "Let me in" }).why).toContain("Take a seat first");
    expect(cy.replica.sync.unsent).toBe(0);
  });

  test("one refusal ends the request, and asking again needs everyone again", () => {
    const { table, ann, bo } = sitDown({ bots: ["advise"] });
    const cy = table.phone("Cy").join();
    approve(ann, cy);
    approve(bo, cy, false);
    approve(bo, cy.join());
    expect([names(table)[2], table.referee.room.requests]).toMatchObject(["Bot", [{ approvals: [2] }]]);
  });
});

describe("an absent holder's seat", () => {
  test("the host's goes to a bot after the deadline, never to a person in a game with secrets, and comes back", () => {
    const { table, ann, bo } = sitDown();
    const cy = table.phone("Cy");
    table.wait(180_000);
    expect(refusal(cy.join(0))).toContain("another person's secrets");
    bo.post({ type: "setSeat", seat: 0, sitter: BOT });
    expect([names(table), bo.replica.deciding]).toEqual([["Bot", "Bo"], [1]]);
    expect(refusal(cy.join())).toContain("another person's secrets");
    expect([ann.join().replica.seats, names(table)]).toEqual([[0], ["Ann", "Bo"]]);
    expectInStep(table);
  });

  test("whoever missed a deadline is absent until their next order", () => {
    const { table, ann, bo } = sitDown();
    table.wait(180_000);
    bo.post({ type: "standIn", seat: 0 });
    bo.act(REST);
    expect(bo.replica.room.seatStates[0].missed).toBe(true);
    ann.act(THROW);
    bo.post({ type: "setSeat", seat: 0, sitter: BOT });
    expect(reasons(bo)).toEqual([expect.stringContaining("has not missed a deadline")]);
  });

  function replaced() {
    const table = new Table(townRaid);
    table.playUntil(() => table.state.flow.go.number > 2);
    const absent = table.active;
    const [seat] = absent.replica.seats;
    const [rival, cy] = [table.phones[1 - seat], table.phone("Cy")];
    expect(refusal(cy.join(seat))).toBe(`${absent.name} has that seat.`);
    table.wait(180_000);
    expect(refusal(as(cy, absent.name, seat))).toContain("is taken at this table");
    approve(rival, cy.join(seat));
    return { table, absent, seat, cy };
  }

  test("with no secrets it goes to an approved person, who cannot resign it or give it away, and it comes back", () => {
    const { table, absent, seat, cy } = replaced();
    cy.post({ type: "resign", seat });
    cy.post({ type: "setSeat", seat, sitter: { kind: "open" } });
    cy.post({ type: "setSeat", seat, sitter: { kind: "mine", name: absent.name } });
    expect(reasons(cy)).toEqual(
      ["cannot resign", "not yours to give away", "is taken"].map((words) => expect.stringContaining(words)),
    );
    expect([absent.join().replica.seats, cy.replica.seats, table.state.flow.result]).toEqual([
      [seat],
      [],
      null,
    ]);
  });

  test("earlier deeds keep their doer's name", () => {
    const { table, absent } = replaced();
    const { number } = table.state.flow.go;
    table.playUntil(() => table.state.flow.go.number > number + 8);
    const [before, after] = battleReport(townRaid, table.referee.fileFor())
      .split("The opening")[1]
      .split(`Cy took over from ${absent.name}.`);
    expect([before.includes(`${absent.name}'s go`), before.includes("Cy's")]).toEqual([true, false]);
    expect([after.includes(`${absent.name}'s go`), after.includes("Cy's go")]).toEqual([false, true]);
  });
});

describe("names", () => {
  test.each(["Ann", "ANN", " a n n", "Аnn", "Ａｎｎ", "An\u200bn", "Ánn", "𝐀𝐧𝐧", "\u202eAnn"])(
    "%j is taken for Ann",
    (name) => {
      const { table } = sitDown({ start: false });
      expect(refusal(as(table.phone("Cy"), name))).toContain('looks like "Ann"');
    },
  );

  test.each([
    ["Bill", "BiII"],
    ["Tom", "Torn"],
    ["BOB", "B0B"],
  ])("%s and %s look alike", (first, second) => {
    const { table } = sitDown({ start: false, names: [first, "Cy"] });
    expect(refusal(as(table.phone("Di"), second))).toContain("looks like");
  });

  test.each(["\u200b", "\u3164\u3164", "\u2800", "\u00ad\ufe0f"])("%j shows nothing", (name) => {
    const { table } = sitDown({ start: false });
    expect(refusal(as(table.phone("Cy"), name))).toContain("shows nothing");
  });

  test.each(["Anna", "Ann B", "安", "🐎", "Бо"])("%s is a name of its own", (name) => {
    const { table } = sitDown({ start: false });
    as(table.phone("Cy"), name);
    expect(names(table)).toEqual(["Ann", "Bo", name]);
  });

  test("a new game numbers like names, since nobody is there to ask", () => {
    const table = new Table(cairns, { start: false });
    table.ledger.rows = [];
    table.restart();
    const sitters = ["Ann", "ann", "\u200b"].map((name) => ({ kind: "mine", name }));
    table.referee.open({
      host: "a",
      secret: "00",
      local: false,
      sitters,
      scenario: {},
      settings: table.phones[0].replica.room.settings,
    });
    expect(names(table)).toEqual(["Ann", "ann 2", "Player"]);
  });
});

test("a personal link makes another token the same player, in this game alone", () => {
  const { table, bo } = sitDown();
  const token = seatTokenOf(tokenOf("Bo"), "this game");
  expect(table.referee.playerOf(whoIs(token))).toBe(0);
  const heard = table.phones[0].heard.length;
  bo.post({ type: "link", who: whoIs(token) });
  bo.post({ type: "link", who: whoIs(tokenOf("Ann")) });
  table.restart();
  expect(
    [token, tokenOf("Ann"), seatTokenOf(tokenOf("Bo"), "another")].map((one) =>
      table.referee.playerOf(whoIs(one)),
    ),
  ).toEqual([2, 1, 0]);
  expect(table.phones[0].heard).toHaveLength(heard);
});
