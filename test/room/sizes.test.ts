import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { GAMES } from "#shared/games/list.ts";
import { readGameFile } from "#shared/room/files/file-reader.ts";
import { GameFileSchema, HistorySchema } from "#shared/room/files/game-file.ts";
import { parseScenarioText } from "#shared/room/files/scenario-reader.ts";
import { parseJson } from "#shared/room/protocol/json.ts";
import { RowSchema } from "#shared/room/protocol/rows.ts";
import { draftIn } from "#shared/room/table/table.ts";
import { makeScenarioHash, parseScenarioHash } from "#web/workshop/scenario-link.ts";
import { sitDown } from "./kit.ts";

afterEach(() => vi.restoreAllMocks());

/** Every schema of a list within a schema. */
function listsIn(schema) {
  if (schema.pipe?.some(({ type }) => type === "array") || schema.type === "array")
    return [schema, ...listsIn((schema.pipe?.find(({ item }) => item) ?? schema).item)];
  const inner = [
    schema.wrapped,
    schema.pipe?.[0],
    ...Object.values(schema.entries ?? {}),
    ...(schema.options ?? []),
  ];
  return inner.filter((part) => part?.kind === "schema").flatMap(listsIn);
}

test.each([
  ...GAMES.map((game) => [
    game.name,
    [game.scenario, game.order, game.policy?.schema, game.reactions?.schema],
  ]),
  ["rows", [RowSchema]],
  ["files", [GameFileSchema, HistorySchema]],
])("no item is looked at in a list that is too long: %s", (_name, schemas) => {
  const endless = new Proxy([], {
    get(target, key) {
      if (key === "0") throw new Error("An item was read.");
      return key === "length" ? 1e9 : target[key];
    },
  });
  const lists = schemas.filter(Boolean).flatMap(listsIn);
  expect(lists.length).toBeGreaterThan(0);
  for (const list of lists) expect(v.safeParse(list, endless).issues[0].message).toMatch(/at most \d+/);
});

const pieces = (count) => `{"scenario":{"terrain":[${"{},".repeat(count)}{}]}}`;
const spread = (item) => `{"a":[${`[${`${item},`.repeat(9000)}0],`.repeat(200)}0]}`;

test.each([
  [
    "a game file",
    () => readGameFile(Buffer.from(pieces(2e6)), GAMES),
    '"terrain" has more than 100000 items',
  ],
  ["a request", () => parseJson(v.unknown(), pieces(2e6)), '"terrain" has more than 100000 items'],
  ["many lists of objects", () => parseJson(v.unknown(), spread("{}")), "more than 300000 lists and objects"],
  ["many lists of numbers", () => parseJson(v.unknown(), spread("1")), "more than 1000000 values"],
  ["a scenario file", () => parseScenarioText(Buffer.from(pieces(2e5))), "over 192 KB"],
  [
    "a small scenario file",
    () => parseScenarioText(Buffer.from(pieces(6e4))),
    '"terrain" has more than 1000 items',
  ],
])("a huge list in %s is refused before it is parsed", (_where, read, words) => {
  const parse = vi.spyOn(JSON, "parse");
  expect(read().why).toContain(words);
  expect(parse).not.toHaveBeenCalled();
});

test("a short link cannot carry a huge list", async () => {
  const hash = await makeScenarioHash(JSON.parse(pieces(6e4)));
  expect(hash.length).toBeLessThan(400);
  await expect(parseScenarioHash(hash)).rejects.toThrow('"terrain" has more than 1000 items');
});

test.each(GAMES)("too many pieces are one problem of $name", (game) => {
  expect(checkScenario(game, JSON.parse(pieces(500)).scenario, game.seats.min).problems).toEqual([
    { path: ["terrain"], text: expect.stringMatching(/^Terrain: can have at most \d+ pieces\.$/) },
  ]);
});

test("a huge list gets into a draft neither with a new game nor by an edit", () => {
  const { scenario } = JSON.parse(pieces(5000));
  expect(() => sitDown({ start: false, scenario })).toThrow("a list of more than 1000 items");
  const { table, bo } = sitDown({ start: false });
  draftIn(bo.replica.table).set("terrain", scenario.terrain);
  table.settle();
  expect([bo.replica.sync.refused.why, draftIn(bo.replica.table).size]).toEqual([
    expect.stringContaining("a list of more than 1000 items"),
    0,
  ]);
});
