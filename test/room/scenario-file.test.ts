import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { GAMES } from "#shared/games/list.ts";
import { gameOfScenario, makeScenarioFile } from "#shared/room/files/scenario-file.ts";
import { parseScenarioText, readScenario } from "#shared/room/files/scenario-reader.ts";

function read(content) {
  const typed = parseScenarioText(Buffer.from(content));
  const game = typed.ok ? gameOfScenario(typed.value.value, GAMES) : typed;
  return game.ok ? readScenario(game.value, typed.value) : game;
}

const CLEAN = `{
  "format": "sandtable-scenario",
  "version": 1,
  "game": "tears-like-rain",
  "name": "Zoë's ridge",
  "scenario": {
    "ranges": { "pistol": 900 },
    "terrain": [
      { "kind": "rocks", "x": 500, "y": 600, "w": 400, "h": 300, "angle": 0 }
    ]
  }
}`;
const typed = (from, to) => CLEAN.replace(from, to);

describe("a scenario file as people type and save it", () => {
  test("the clean file has its values, and the defaults", () => {
    expect(read(CLEAN).value).toMatchObject({
      game: "tears-like-rain",
      name: "Zoë's ridge",
      scenario: { ranges: { pistol: 900, rifle: 1200 }, terrain: [{ kind: "rocks", w: 400, angle: 0 }] },
    });
  });

  test.each([
    ["comments", `// Ann's [first] try\n${typed("900 },", '900 }, /* 9" { */')}`],
    ["trailing commas", typed("0 }\n", "0, },\n")],
    ["single quotes", typed('"rocks"', "'rocks'")],
    ["bare keys", CLEAN.replace(/"(\w+)":/g, "$1:")],
    ["the game's title", typed("tears-like-rain", "Tears Like Rain")],
    ["no version", typed('"version": 1,', "")],
    ["no angle", typed(', "angle": 0', "")],
    ["no-break spaces", CLEAN.replaceAll("  ", "\u00a0")],
    ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["UTF-16LE", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ])("with %s it opens the same", (_how, content) => expect(read(content)).toEqual(read(CLEAN)));

  test("with no name it is untitled", () => expect(read(typed(/"name.*/, "")).value.name).toBe("Untitled"));

  test.each([
    ["a missing comma", typed("1,", "1"), /^Line 4: a comma is missing at the end of the line before/],
    ["a missing comma in a line", typed("500,", "500"), /^Line 9: a comma is missing before "y"/],
    ["a missing colon", typed('"pistol":', '"pistol"'), /^Line 7: a colon is missing/],
    ["curly quotes", typed('"rocks"', "“rocks”"), /^Line 9: it has curly quotation marks/],
    ["one curly quote", typed('ridge"', "ridge”"), /^Line 5: it has curly quotation marks/],
    ["a missing quote", typed('ridge"', "ridge"), /^Line 5: a closing quotation mark is missing/],
    ["a bare word", typed('"rocks"', "rocks"), /^Line 9: rocks needs quotation marks/],
    ["an inch mark", typed("900", '9"'), /^Line 7: a number has a unit.*hundredths/],
    ["a thousands comma", typed("900", "1,200"), /^Line 7: a number has a comma/],
    ["a missing bracket", CLEAN.slice(0, -1), /ends too soon/],
    ["an extra bracket", `${CLEAN}\n}`, /^Line 13: } was not expected/],
    [
      "a repeated key",
      typed('"terrain"', '"ranges": {}, "terrain"'),
      /^Line 8: "ranges" is given twice, first on line 7/,
    ],
    [
      "a key outside the scenario",
      typed('"name"', '"byHand": true, "name"'),
      /^Line 5: .*"byHand". It belongs inside "scenario"/,
    ],
    [
      "a key outside its group",
      typed('"ranges"', '"rifle": 900, "ranges"'),
      /^Line 7: .*"rifle". It belongs inside "ranges"/,
    ],
    [
      "a key in capitals",
      typed("pistol", "Pistol"),
      /^Line 7: Ranges has no field called "Pistol". Did you mean "pistol"/,
    ],
    ["a misspelt key", typed("ranges", "rnages"), /^Line 7: .*Did you mean "ranges"/],
    [
      "a title for a key",
      typed('"w"', '"width"'),
      /Piece 1 › Width: is missing. Add "w".\n.*Did you mean "w"/,
    ],
    [
      "a stray key on a piece",
      typed("angle", "rotation"),
      /^Line 9: Terrain › Piece 1 has no field called "rotation"/,
    ],
    ["a key of the prototype", typed("pistol", "__proto__"), /no field called "__proto__"/],
    [
      "a range in inches",
      typed("900", "9"),
      /^Line 7: Ranges › Pistol: must be from 1" to 36". Lengths .* hundredths/,
    ],
    ["a piece in inches", typed("400", "7"), /^Line 9: Terrain › Piece 1 › Width: is only 0.07". Lengths/],
    ["a large piece in inches", typed('400, "h": 300', '12, "h": 10'), /Width: is only 0.12"/],
    [
      "a length in inches that is in range",
      '{format: "sandtable-scenario", game: "Run For Your Life", scenario: {openWay: 6}}',
      /Open way: is only 0.06"/,
    ],
    ["a number in quotes", typed("900", '"900"'), /Pistol: must be a number. Take away its quotation marks/],
    ["an unknown kind", typed("rocks", "Rocks"), /Kind: must be one of .*rocks.*It says "Rocks"/],
    ["a number for a group", typed(/\{ "pistol.*\}/, "900"), /^Line 7: Ranges: must be a group of fields/],
    ["an unknown game", typed("tears-like-rain", "chess"), /"chess".*The games are .*gunfight/],
    ["Latin-1", Buffer.from(CLEAN, "latin1"), /save it again as UTF-8/],
    ["a game in it", '{"format":"sandtable-game"}', /holds a game, not a scenario/],
  ])("with %s it is refused, and the message says where and why", (_what, content, words) => {
    expect(read(content)).toEqual({ ok: false, why: expect.stringMatching(words) });
  });

  test("no slip of one character throws, or is told in a library's words", () => {
    for (let at = 0; at < CLEAN.length; at++) {
      for (const put of ["", "[", "null"]) {
        const { why = "" } = read(CLEAN.slice(0, at) + put + CLEAN.slice(at + 1));
        expect(why).not.toMatch(/Invalid|Expected|Unexpected|received|damaged|undefined|cannot be read/);
      }
      expect(read(CLEAN.slice(0, at)).why).toMatch(/ends too soon|is empty/);
    }
  });

  test.each(GAMES)("every preset and map of $name is exported and opens the same", (game) => {
    for (const [seed, preset] of game.presets.entries()) {
      const usual = v.parse(game.scenario, preset.scenario);
      const scenario = { ...usual, terrain: game.map.pieces(usual, seed) };
      const file = makeScenarioFile(game.id, preset.name, scenario);
      expect(read(JSON.stringify(file, null, 2))).toEqual({ ok: true, value: file });
    }
  });
});
