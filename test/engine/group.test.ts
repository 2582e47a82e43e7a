import * as v from "valibot";
import { expect, test } from "vitest";
import { group, toggle, whole } from "#shared/engine/scenario/fields.ts";

const schema = v.strictObject({
  herd: group(
    { cows: whole(4, [1, 9], { title: "Cows" }), calm: toggle(true, { title: "Calm" }) },
    { title: "Herd" },
  ),
});

test("a group fills in its defaults, and refuses a stray key", () => {
  expect(v.parse(schema, {})).toEqual({ herd: { cows: 4, calm: true } });
  expect(v.parse(schema, { herd: { cows: 2 } })).toEqual({ herd: { cows: 2, calm: true } });
  expect(v.safeParse(schema, { herd: { cow: 2 } }).success).toBe(false);
});
