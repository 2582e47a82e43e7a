import { expect } from "vitest";
import { makeSlice } from "#shared/room/protocol/list.ts";
import { makeMessage, parseToPhone } from "#shared/room/protocol/messages.ts";
import { cairns } from "#test/kit/cairns.ts";
import { Table } from "#test/kit/table.ts";

export const [WALK, THROW, DRAW, REST] = ["walk", "throw", "draw", "rest"].map((type) => ({ type }));

/** A table of Cairns, with its phones. Ann has the first go, and the dice are on trust unless said otherwise. */
export function sitDown(options = {}, game = cairns) {
  const table = new Table(game, { ...options, settings: { dice: "phone", ...options.settings } });
  const [ann, bo, cy] = table.phones;
  return { table, ann, bo, cy };
}

/** Sends rows as they are, in an outbox of their own, past all of a phone's checks. */
export function forge(phone, rows, { list = 7, from = 0 } = {}) {
  const texts = rows.map((row) => (typeof row === "string" ? row : JSON.stringify(row)));
  phone.send(makeMessage({ t: "rows" }, makeSlice({ list, from, rows: texts })));
  phone.table.settle();
}

export const arm = (phone, on, options = {}) =>
  phone.post({
    type: "arm",
    seat: phone.replica.seats[0],
    reactions: [{ when: { on }, handMe: false, repeat: false, ...options }],
  });

export const listen = (phone) => phone.post({ type: "listen", seat: phone.replica.seats[0], on: true });

export const reasons = (phone) => phone.replica.setAside.map(({ why }) => why);

export const headers = (phone, t) =>
  phone.heard.map((bytes) => parseToPhone(bytes).value.header).filter((header) => header.t === t);

export const facts = (table, type) =>
  table.ledger
    .entries(0)
    .flatMap((entry) => entry.facts ?? [])
    .filter((fact) => fact.type === type);

/** Every connected phone has nothing left to send, and shows the referee's table. */
export function expectInStep(table) {
  expect(table.faults).toEqual([]);
  for (const { replica } of table.phones.filter(({ peer }) => peer)) {
    expect(replica.sync).toMatchObject({ link: "synced", unsent: 0, staged: 0, tableUnsent: false });
    expect(replica.shown.state.open).toEqual(table.state.open);
    expect(replica.shown.state.flow).toEqual(table.state.flow);
    for (const seat of replica.seats) expect(replica.shown.state.own[seat]).toEqual(table.state.own[seat]);
  }
}
