import { expect, test } from "vitest";
import { bySomeTypes } from "#shared/engine/by-type.ts";

const inWords = bySomeTypes({ held: "Held", moved: ({ inches }, who) => `${who} moved ${inches}` });

test.each([
  [{ type: "held" }, "Held"],
  [{ type: "moved", inches: 3 }, "Ann moved 3"],
  [{ type: "fired" }, undefined],
  [{ type: "constructor" }, undefined],
])("a table by type answers %o with %s", (event, words) => {
  expect(inWords(event, "Ann")).toBe(words);
});
