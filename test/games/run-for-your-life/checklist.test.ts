import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** A title is the first argument of `test`, or the first cell in a row of a `test.each` table. */
const titlesIn = (file) =>
  [...read(`${file}.test.ts`).matchAll(/(?:^test\(|^ {2}\[\s*)"([^"]+)"/gm)].map(([, title]) => title);

test("every line of the checklist names a test that exists", () => {
  const lines = read("checklist.md")
    .split("\n")
    .filter((line) => line.startsWith("| ") && !line.startsWith("| Rule |"))
    .map((line) => line.split("|").map((cell) => cell.trim()));
  expect(lines.length).toBeGreaterThan(200);
  expect(lines.filter(([, , file, title]) => !titlesIn(file).includes(title))).toEqual([]);
});
