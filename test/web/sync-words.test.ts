import { expect, test } from "vitest";
import { syncWords } from "#web/session/sync-words.ts";

const settled = {
  link: "synced",
  unsent: 0,
  staged: 0,
  tableUnsent: false,
  saved: true,
  storageFailure: null,
  refused: null,
};

test.each([
  [{}, "Saved and sent"],
  [{ link: "greeting" }, "Offline"],
  [{ unsent: 1 }, "Sending…"],
  [{ tableUnsent: true }, "Sending…"],
  [{ staged: 2 }, "2 moves saved, open to undo"],
  [{ staged: 2, saved: false }, "Saving…"],
  [{ staged: 1, saved: false, storageFailure: "Full" }, "1 move not saved or sent yet"],
  [{ link: "offline", unsent: 3, staged: 1 }, "Offline - 4 moves saved on this phone"],
  [{ link: "offline", unsent: 3, chat: 2 }, "Offline - 1 move saved on this phone"],
  [{ link: "offline", unsent: 2, chat: 2 }, "Offline - 2 chat lines saved on this phone"],
  [{ link: "offline", tableUnsent: true }, "Offline - changes saved on this phone"],
  [{ link: "offline", unsent: 1, saved: false }, "Offline - saving 1 move…"],
  [{ link: "offline", unsent: 1, saved: false, storageFailure: "Full" }, "Offline - 1 move not saved"],
  [
    { link: "greeting", unsent: 1, refused: { cause: "outdated" } },
    "Update needed - 1 move saved on this phone",
  ],
])("online, %o reads %s", (change, text) => {
  expect(syncWords({ ...settled, ...change }, false, "Saved and sent").text).toBe(text);
});

test.each([
  [{}, "Saved on this phone"],
  [{ saved: false }, "Saving…"],
  [{ saved: false, storageFailure: "Full" }, "Not saved: keep this page open"],
])("on one phone, %o reads %s", (change, text) => {
  expect(syncWords({ ...settled, ...change }, true, "").text).toBe(text);
});
