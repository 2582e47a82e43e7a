import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { sha256Of } from "#shared/engine/random/hash.ts";

test.each([
  ["nothing", ""],
  ["a label", "0/go/3/shot"],
  ["a text that fills the buffer", "a".repeat(4096)],
  ["a text whose last letter does not fit", `${"a".repeat(4095)}é`],
  ["a long text", "🎲".repeat(50_000)],
])("the hash of %s is Node's SHA-256", (_, text) => {
  expect(Buffer.from(sha256Of(text)).toString("hex")).toBe(createHash("sha256").update(text).digest("hex"));
});
