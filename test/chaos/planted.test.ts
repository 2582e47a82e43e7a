import { afterEach, expect, test, vi } from "vitest";
import * as dice from "#shared/engine/random/dice.ts";
import * as chain from "#shared/room/protocol/chain.ts";
import * as entry from "#shared/room/protocol/entry.ts";
import * as judge from "#shared/room/referee/play/judge.ts";
import * as rowHandlers from "#shared/room/referee/row-handlers.ts";
import { StoreWriter } from "#shared/room/replica/store-writer.ts";
import { TableCopy } from "#shared/room/replica/table-copy.ts";
import { Watchdog } from "#shared/room/replica/watchdog.ts";
import * as people from "#shared/room/state/people.ts";
import * as status from "#shared/room/state/status.ts";
import { cairns } from "#test/kit/cairns.ts";
import { MemoryStore } from "#test/kit/table.ts";
import { chaosRun } from "./run.ts";
import { World } from "./world.ts";

afterEach(() => vi.restoreAllMocks());

/** Puts `faulty` in the place of a real function, which it is handed first. */
function plant(owner, name, faulty) {
  const real = owner[name];
  vi.spyOn(owner, name).mockImplementation(function (...given) {
    return faulty.call(this, real.bind(this), ...given);
  });
}

const PLANTED = [
  [
    "lost",
    "a phone's storage drops the outbox",
    "vanished",
    () => plant(MemoryStore.prototype, "store", (store, writes) => store({ ...writes, outbox: undefined })),
  ],
  [
    "lost",
    "a phone says saved too soon",
    "vanished",
    () => vi.spyOn(StoreWriter.prototype, "saved", "get").mockReturnValue(true),
  ],
  [
    "lost",
    "a room forgets its last order in a crash",
    "was confirmed",
    () =>
      plant(World.prototype, "crashRoom", function (crash) {
        const last = this.ledger.rows.findLastIndex((row) => row.includes('"took"'));
        if (last >= 0) this.ledger.rows.length = last;
        this.ledger.forgetSnapshot();
        crash();
      }),
  ],
  [
    "duplicated",
    "the referee hears a row twice",
    "applied twice",
    () =>
      plant(rowHandlers, "handleRow", (handleRow, ...given) => [handleRow(...given), handleRow(...given)]),
  ],
  [
    "diverged",
    "a record misses an event",
    "folds to another state",
    () =>
      plant(entry, "itemFor", (itemFor, ...given) => {
        const item = itemFor(...given);
        return item?.facts ? { ...item, facts: item.facts.filter(({ type }) => type !== "walked") } : item;
      }),
  ],
  [
    "diverged",
    "a phone keeps its edits of the table to itself",
    "another table document",
    () => vi.spyOn(TableCopy.prototype, "unsent", "get").mockReturnValue(false),
  ],
  [
    "leaked",
    "every reader is sent every fact",
    "secretTo",
    () =>
      plant(entry, "itemFor", (itemFor, whole, reader) => {
        const item = itemFor(whole, reader);
        return item && { ...item, facts: whole.facts };
      }),
  ],
  [
    "leaked",
    "every reader is sent the key of a go",
    '"type":"key"',
    () =>
      plant(entry, "itemFor", (itemFor, whole, reader) => {
        const notes = whole.notes?.map((note) =>
          note.type === "key" && whole.facts ? { ...note, to: reader } : note,
        );
        return itemFor({ ...whole, notes }, reader);
      }),
  ],
  [
    "leaked",
    "a key is sent without agreement",
    '"without":"agreement"',
    () => plant(people, "mayHoldKey", () => true),
  ],
  [
    "leaked",
    "a plan is shown to a rival",
    '"type":"planned"',
    () =>
      plant(entry, "itemFor", (itemFor, whole, reader) => {
        const notes = whole.notes?.map((note) => (note.type === "planned" ? { ...note, to: reader } : note));
        return itemFor({ ...whole, notes }, reader);
      }),
  ],
  [
    "diverged",
    "records are compared by length alone",
    "another state",
    () => plant(chain, "showHead", () => ""),
  ],
  [
    "leaked",
    "the secret is its own seal",
    "the key or hash",
    () => plant(dice, "sealOf", (_real, secret) => secret),
  ],
  [
    "illegal",
    "the referee believes any digest",
    "its dice were false",
    () =>
      plant(judge, "judgeOrder", (judgeOrder, tx, state, row) =>
        judgeOrder(tx, state, { ...row, together: true }),
      ),
  ],
  [
    "illegal",
    "the referee lets a refused order pass",
    "out of turn",
    () =>
      plant(judge, "judgeOrder", (judgeOrder, ...given) => {
        try {
          return judgeOrder(...given);
        } catch {
          return {};
        }
      }),
  ],
  ["stalled", "there is no deadline", "cannot get past", () => plant(status, "deadlineOf", () => null)],
  ["stalled", "a phone never asks again", "is stuck at", () => plant(Watchdog.prototype, "watch", () => {})],
  [
    "stalled",
    "a rule throws",
    "Planted",
    () =>
      plant(cairns.steps.reveal, "run", (run, play) => {
        play.hidden();
        if (play.open.round === 5 && play.open.camps.some(({ charms }) => charms < 4))
          throw new Error("Planted");
        run(play);
      }),
  ],
];

test.each(PLANTED)("%s fires when %s", (kind, _fault, words, plantFault) => {
  plantFault();
  const fires = (number) =>
    chaosRun("cairns", "planted", number).breaches.some(
      (breach) => breach.kind === kind && breach.text.includes(words),
    );
  expect(Array.from({ length: 200 }, (_, number) => number).some(fires)).toBe(true);
});
