import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate, parse } from "@humanwhocodes/momoa";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { tailored } from "#shared/engine/game.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { duelOdds } from "#shared/games/skirmish/editor/duel.ts";
import { newItem, removing, renaming } from "#shared/games/skirmish/editor/edits.ts";
import { pasteProfiles } from "#shared/games/skirmish/editor/pasting.ts";
import { skirmish } from "#shared/games/skirmish/game.ts";
import { MOST } from "#shared/games/skirmish/ruleset/limits.ts";
import { triggerSentence } from "#shared/games/skirmish/text/sentences.ts";
import { playBotGame } from "#shared/lab/bot-game.ts";
import { readDraft, writeDraft } from "#shared/room/table/draft.ts";
import { DraftEditor } from "#shared/room/table/draft-editor.ts";
import { FOLDER, piece, shipped, sides } from "./kit.ts";
import pirates from "./pirates.json" with { type: "json" };

const parsed = (ruleset) => v.parse(skirmish.scenario, ruleset);
const problemsOf = (ruleset, seats = 2) => checkScenario(skirmish, ruleset, seats).problems ?? [];

function designer(ruleset, doc = new Y.Doc()) {
  const draft = doc.getMap("draft");
  if (ruleset) writeDraft(draft, "", ruleset);
  let made = 0;
  const editor = new DraftEditor({
    game: skirmish,
    draft: () => draft,
    own: () => ({}),
    setOwn() {},
    newId: () => `${doc.clientID}x${made++}`,
  });
  const now = () => parsed(readDraft(draft));
  const add = (...path) => editor.apply([{ type: "append", path, item: newItem(now(), path) }]);
  return { doc, editor, now, add };
}

describe("editing", () => {
  test.each(["sides", "profiles", "weapons", "stats", "zones", "kinds", "objectives"])(
    "renaming any of the %s keeps a ruleset sound",
    (list) => {
      for (const { scenario } of shipped) {
        const { editor, now } = designer(scenario);
        const numbers = () =>
          now().profiles.map(({ stats, weapons }) => [Object.values(stats).sort(), weapons.length]);
        const before = numbers();
        for (const index of now()[list].keys())
          editor.apply(renaming(now(), list, index, `Renamed ${index}`));
        expect(now()[list].every(({ name }) => name.startsWith("Renamed"))).toBe(true);
        expect([problemsOf(now()), numbers()]).toEqual([[], before]);
      }
    },
  );

  test("a name that is taken, or none, is refused", () => {
    expect(["north", " "].map((name) => renaming(parsed({}), "sides", 0, name))).toEqual([
      '"north" is taken.',
      "It needs a name.",
    ]);
  });

  test("whatever is added to an untouched ruleset can be played at once", () => {
    const { add, now } = designer({});
    for (const list of [
      "stats",
      "weapons",
      "profiles",
      "sides",
      "sides",
      "kinds",
      "zones",
      "objectives",
      "triggers",
    ])
      add(list);
    add("sides", 0, "force");
    add("sides", 3, "force");
    add("weapons", 0, "bands");
    add("tests", "save", "modifiers");
    expect(problemsOf(now(), 4)).toEqual([]);
    expect(now().sides.map(({ force }) => force.length)).toEqual([2, 1, 1, 2]);
  });

  test("a zone takes its pieces with it, and a profile its lines", () => {
    const { editor, now } = designer(pirates.scenario);
    editor.apply(removing(now(), ["zones", 0]));
    editor.apply(removing(now(), ["profiles", 0]));
    expect([now().terrain.length, now().sides[1].force.length]).toEqual([2, 1]);
    expect(problemsOf(now(), 3).map(({ path }) => path)).toEqual([["objectives", 0, "to"]]);
  });

  test("two designers keep each other's edits, inside one side's force too", () => {
    const ann = designer(pirates.scenario);
    const bo = designer();
    Y.applyUpdate(bo.doc, Y.encodeStateAsUpdate(ann.doc));
    ann.editor.remove(["sides", 1, "force", 0]);
    ann.add("sides", 1, "force");
    bo.editor.edit(["sides", 1, "force", 1, "count"], 7);
    bo.editor.remove(["sides", 0]);
    Y.applyUpdate(ann.doc, Y.encodeStateAsUpdate(bo.doc));
    expect(ann.now().sides[0].force).toMatchObject([
      { profile: "Pirate", count: 7 },
      { profile: "Captain", count: 1 },
    ]);
  });

  test("a trigger reads as a sentence", () => {
    expect(triggerSentence(parsed(pirates.scenario).triggers[0])).toBe(
      "As turn 3 begins, Garrison gets 5 × Soldier.",
    );
  });

  test("the odds follow the numbers", () => {
    const rounded = (ruleset, cover) =>
      duelOdds(parsed(ruleset), 0, 0, cover).map(({ hits, fells, falls }) =>
        [hits, fells, falls].map((chance) => Math.round(chance * 36)),
      );
    expect(rounded({}, false)).toEqual([
      [18, 18, 0],
      [12, 12, 0],
      [15, 15, 15],
    ]);
    expect(rounded({ harm: { saves: true } }, true)[0]).toEqual([12, 6, 0]);
  });
});

describe("pasting profiles", () => {
  const pasted = (text) => {
    const { editor, now } = designer({});
    const { edits, words } = pasteProfiles(now(), text);
    editor.apply(edits);
    return { words, ruleset: now() };
  };

  test.each([
    ["tabs", 'Name\tMove\tShoot\tPoints\tWeapons\nsoldier\t5"\t4+\t\t\nPirate\t7\t3+\t12\trifle, Cutlass\n'],
    [
      "commas and Windows line ends",
      '\r\nName,Move,Shoot,Points,Weapons\r\nsoldier,5,4,,\r\n\r\nPirate,7,3,12,"Rifle, Cutlass"\r\n',
    ],
    ["semicolons", "NAME; move ;Shoot;Cost;Weapon;\nSoldier;5,0;4;-;;\nPirate;7;3;12;Rifle + Cutlass;"],
  ])("cells with %s", (_, text) => {
    const { words, ruleset } = pasted(text);
    expect(words).toBe("1 profile added, and 1 changed. New weapons, with no range yet: Cutlass.");
    expect(ruleset.profiles).toMatchObject([
      { name: "Soldier", move: 5, cost: 10, stats: { Shoot: 4 }, weapons: ["Rifle"] },
      { name: "Pirate", move: 7, cost: 12, stats: { Shoot: 3 }, weapons: ["Rifle", "Cutlass"] },
    ]);
    expect(problemsOf(ruleset)).toEqual([]);
  });

  test.each([
    ["Pirate\t7", "must name the columns"],
    ["Name\tMove\nPirate\tfast", 'Row 2, Move: "fast" cannot be read as a whole number.'],
    ["Name\tMove\nPirate\t99", "Row 2, Move: must be from 0 to 36."],
    ["Name\tMove\nPirate\t1\npirate\t2", 'Two rows are called "pirate".'],
    ["Name\tCost\tPoints\nPirate\t1\t2", 'Two columns give "Points".'],
    [`Name\n${Array.from({ length: 60 }, (_, n) => `P${n}`).join("\n")}`, "61 profiles, and the limit is 60"],
  ])("%j is refused, and changes nothing", (text, why) => {
    expect(pasted(text)).toEqual({ words: expect.stringContaining(why), ruleset: parsed({}) });
  });
});

describe("a ruleset that makes no sense", () => {
  test.each([
    [{ sides: sides(1, 1, { zone: "Atlantis" }) }, "sides/1/zone", 'No zone is called "Atlantis"'],
    [{ sides: sides(1, 1, { name: "south" }) }, "sides/1/name", "is taken"],
    [{ sides: sides(1, 0) }, "sides/1/force", "North needs figures"],
    [{ sides: sides(1, 4, { budget: 30 }) }, "sides/1/budget", "costs 40"],
    [{ sides: sides(1, 90) }, "sides/1/zone", "has room for"],
    [{ sides: sides(1, 1).map((side) => ({ ...side, team: "All" })) }, "sides", "not on one team"],
    [
      { zones: [{ name: "Boat" }], objectives: [{ zone: "Boat" }] },
      "objectives/0/zone",
      'Draw the zone "Boat"',
    ],
    [{ terrain: [piece("Wood", 40, 3, 2, 2)] }, "terrain/0", "off the table"],
    [{ kinds: [{ entered: true }] }, "kinds/0/entered", "does not block"],
    [{ nerve: { morale: "side" }, tests: { morale: { pass: "opposed" } } }, "tests/morale/pass", "no rival"],
    [{ tests: { shoot: { die: "card", dice: 2 } } }, "tests/shoot/dice", "just one"],
    [{ tests: { fight: { modifiers: [{ when: "range" }] } } }, "tests/fight/modifiers/0/when", "never apply"],
    [{ objectives: [{ type: "escort", side: "South" }] }, "objectives/0/profile", "who is escorted"],
    [
      { triggers: [{ when: { turn: 7 }, do: { type: "end" } }] },
      "triggers/0/when/turn",
      "over after 6 turns",
    ],
    [{ space: { kind: "real" }, activation: "written" }, "activation", "real table"],
    [{ sides: sides(75, 76) }, "sides", "151 figures. The limit is 150"],
    [{ triggers: Array(MOST.triggers + 1).fill({}) }, "triggers", "at most 60 triggers"],
    [{ version: 2 }, "version", "a newer Sandtable"],
  ])("%j is refused at %s", (ruleset, path, words) => {
    expect(problemsOf(ruleset).find((problem) => problem.path.join("/") === path)?.text).toContain(words);
  });
});

test("the docs' example is a whole ruleset, which bots play to its end", () => {
  const page = readFileSync(join(FOLDER, "../../../../docs/rulesets.md"), "utf8");
  const { scenario } = evaluate(parse(page.match(/```json5\n(.*?)```/s)[1], { mode: "json5" }));
  expect(problemsOf(scenario, 3)).toEqual([]);
  expect(playBotGame(skirmish, scenario, Array(3).fill("advise"), "1").state.flow.result).not.toBeNull();
});

test.each(shipped)(
  "the lab looks in $name for every roll that is made, and not for others",
  ({ scenario }) => {
    const { checks } = tailored(skirmish, parsed(scenario));
    const { file } = playBotGame(skirmish, scenario, ["advise", "advise"], "1");
    const rolled = file.entries.flatMap(({ facts }) => facts).filter(({ type }) => type === "$roll");
    expect(rolled.length).toBeGreaterThan(0);
    expect(rolled.filter(({ check }) => !checks[check])).toEqual([]);
    expect(checks).not.toHaveProperty("fate");
  },
);
