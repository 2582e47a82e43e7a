import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import * as Y from "yjs";
import { runForYourLife } from "#shared/games/run-for-your-life/game.ts";
import { tearsLikeRain } from "#shared/games/tears-like-rain/game.ts";
import { townRaid } from "#shared/games/town-raid/game.ts";
import { readDraft } from "#shared/room/table/draft.ts";
import { DraftEditor } from "#shared/room/table/draft-editor.ts";
import { lockedSeats } from "#shared/room/table/forces.ts";
import { lostEdits, restoreEdits, without } from "#shared/room/table/own-edits.ts";
import { draftIn, marksIn, readSettings, settingsIn, tableFrom } from "#shared/room/table/table.ts";
import { Table } from "#test/kit/table.ts";

const TERRAIN = ["terrain"];

/** A lobby in which each phone has an editor, and keeps its own edits as JSON, as the page does. */
function lobby(game, options = {}) {
  const table = new Table(game, { start: false, ...options });
  let ids = 0;
  const people = table.phones.map((phone) => {
    const draft = () => draftIn(phone.replica.table);
    const person = {
      phone,
      draft,
      own: {},
      read: () => readDraft(draft()),
      lost: () => lostEdits(person.own, draft()),
      refusal: () => phone.replica.sync.refused?.why,
      replace: (scenario) =>
        person.editor.replace(scenario, lockedSeats(game, phone.replica.room.places, phone.replica.player)),
    };
    const setOwn = (own) => Object.assign(person, { own: JSON.parse(JSON.stringify(own)) });
    person.editor = new DraftEditor({ game, draft, own: () => person.own, setOwn, newId: () => `${ids++}` });
    return person;
  });
  const stored = () => {
    table.settle();
    return tableFrom(table.ledger.table());
  };
  return { table, people, stored, agreed: () => readDraft(draftIn(stored())) };
}

describe("editing one draft together", () => {
  const sample = (scenario) => tearsLikeRain.map.pieces(v.parse(tearsLikeRain.scenario, scenario), 1);

  test.each([
    [1, 2],
    [2, 1],
  ])("of two maps one is kept whole, and the other's author can put theirs back (ids %i, %i)", (...ids) => {
    const { people, agreed } = lobby(tearsLikeRain);
    const [ann, bo] = people;
    for (const [n, { phone }] of people.entries()) phone.offline().replica.table.clientID = ids[n];
    ann.editor.edit(["ground", "hill"], 4);
    const [four, two] = [sample(ann.read()), sample({})];
    const hill = four.findLastIndex(({ kind }) => kind === "hill");
    const trees = two.findIndex(({ kind }) => kind === "trees");
    ann.editor.layOut(TERRAIN, four);
    ann.editor.edit([...TERRAIN, hill], { x: 111, y: 222 });
    bo.editor.layOut(TERRAIN, two);
    bo.editor.remove([...TERRAIN, trees]);
    const maps = [four.with(hill, { ...four[hill], x: 111, y: 222 }), two.toSpliced(trees, 1)];
    for (const { phone } of people) phone.online();

    const [winner, loser] = ids[0] > ids[1] ? [0, 1] : [1, 0];
    expect(agreed()).toEqual({ ground: { hill: 4 }, terrain: maps[winner] });
    expect(people[winner].lost()).toEqual([]);
    restoreEdits(people[loser].own, people[loser].lost(), people[loser].draft());
    expect(agreed().terrain).toEqual(maps[loser]);
    expect([people[loser].lost(), people[winner].lost()[0]]).toEqual([[], "terrain"]);
  });

  // A piece shows what it is: `y` is its identity and `w` its layout. Every edit writes a number of its own.
  const layoutOf = (tag) => [0, 1, 2, 3].map((n) => ({ kind: "hill", x: 0, y: tag * 10 + n, w: tag }));
  const action = fc.record({
    who: fc.nat(2),
    what: fc.constantFrom(..."move move move add remove field preset reset signal signal reload".split(" ")),
    pick: fc.nat(11),
  });

  test("each edit lands on the thing that it was made on, or its author is told and can put it back", () => {
    const seen = { landed: 0, told: 0 };
    const property = fc.property(fc.array(action, { minLength: 15, maxLength: 40 }), (actions) => {
      const { table, people, agreed } = lobby(tearsLikeRain, { names: ["Ann", "Bo", "Cy"] });
      const madeOn = new Map();
      let opened = 0;
      // Yjs breaks ties by client id, which is otherwise random.
      const name = ({ phone }) =>
        Object.assign(phone.replica.table, { clientID: ((++opened * 7919) % 1009) + 1 });
      for (const person of people) {
        person.wishes = new Map();
        name(person);
      }

      function account(person) {
        const lost = person.lost();
        const copy = draftIn(tableFrom(Y.encodeStateAsUpdate(person.phone.replica.table)));
        restoreEdits(person.own, lost, copy);
        for (const [target, holds] of person.wishes) {
          expect(holds(readDraft(copy)), `${target}, with ${lost.length} edits put back`).toBe(true);
          if (holds(person.read())) seen.landed++;
          else {
            seen.told++;
            person.wishes.delete(target);
          }
        }
        person.own = without(person.own, lost);
        const { terrain } = person.read();
        expect(new Set(terrain?.map(({ w }) => w)).size).toBeLessThanOrEqual(1);
        for (const { x, y } of terrain ?? []) if (x > 0) expect(madeOn.get(x)).toBe(y);
      }

      function editMap({ editor, wishes, read }, what, pick, mark) {
        editor.layOut(TERRAIN, layoutOf(1 + (pick % 2)));
        const pieces = read().terrain;
        if (pieces.length < 2) return;
        const index = pick % pieces.length;
        const { y, w } = pieces[index];
        const find = (draft, id) => draft.terrain?.find((piece) => piece.y === id);
        if (what === "move") {
          editor.edit([...TERRAIN, index], { x: mark });
          madeOn.set(mark, y);
          wishes.set(`piece ${y}`, (draft) => find(draft, y)?.x === mark);
        } else if (what === "add") {
          editor.append(TERRAIN, { kind: "rocks", x: 0, y: mark, w });
          wishes.set(`piece ${mark}`, (draft) => Boolean(find(draft, mark)));
        } else {
          editor.remove([...TERRAIN, index]);
          wishes.set(`piece ${y}`, (draft) => Array.isArray(draft.terrain) && !find(draft, y));
        }
      }

      for (const [step, { who, what, pick }] of actions.entries()) {
        const person = people[who];
        const { phone, editor, wishes } = person;
        const mark = 1000 + step;
        account(person);
        if (what === "signal") phone[phone.peer ? "offline" : "online"]();
        else if (what === "reload") {
          phone.reload();
          name(person);
        } else if (what === "field") {
          const field = pick % 2 ? "rifle" : "pistol";
          editor.edit(["ranges", field], mark);
          wishes.set(field, (draft) => draft.ranges?.[field] === mark);
        } else if (what === "preset") {
          person.replace({ ranges: { rifle: mark } });
          wishes.clear();
          wishes.set("rifle", (draft) => draft.ranges?.rifle === mark);
        } else if (what === "reset") {
          editor.edit(TERRAIN, null);
          for (const target of wishes.keys()) if (target.startsWith("piece")) wishes.delete(target);
        } else editMap(person, what, pick, mark);
        if (what !== "signal") expect(person.lost(), "nobody is told of their own edit").toEqual([]);
        table.wait(1000);
      }
      for (const { phone } of people) if (!phone.peer) phone.online();
      for (const person of people) {
        expect([person.read(), person.refusal()]).toEqual([agreed(), undefined]);
        account(person);
      }
    });
    fc.assert(property, { seed: 14, numRuns: 100 });
    expect(Math.min(seen.landed, seen.told)).toBeGreaterThan(200);
  });

  test("a map whose edits are all undone is the game's own again, and a river widens with its table", () => {
    const { people, agreed } = lobby(runForYourLife);
    const [{ editor, draft, lost }] = people;
    const history = new Y.UndoManager(draft(), { captureTimeout: 0 });
    const own = runForYourLife.map.pieces(v.parse(runForYourLife.scenario, {}), 1);
    editor.layOut(TERRAIN, own);
    editor.remove([...TERRAIN, 3]);
    editor.travel(() => history.undo());
    expect([agreed(), lost()]).toEqual([{}, []]);
    editor.travel(() => history.redo());
    expect([agreed(), lost()]).toEqual([{ terrain: own.toSpliced(3, 1) }, []]);

    editor.edit(["width"], 5000);
    const [river, ...rest] = agreed().terrain;
    expect([river.x - river.w / 2, river.x + river.w / 2]).toEqual([-100, 5100]);
    expect(rest).toEqual(own.toSpliced(3, 1).slice(1));
  });

  test("the name reaches a co-editor, outlasts a reload and a preset, and is no part of the scenario", () => {
    const { table, people, agreed } = lobby(tearsLikeRain);
    const [ann, bo] = people;
    ann.editor.describe("name", "Long rifles");
    table.settle();
    bo.replace({ byHand: true });
    expect(agreed()).toEqual({ byHand: true });
    for (const { phone, draft } of people) expect(phone.reload() && draft().get("$name")).toBe("Long rifles");
  });

  test("an edit that arrives after the start is undone, its author is told, and their pin stays", () => {
    const { table, people, stored, agreed } = lobby(tearsLikeRain);
    const [ann, bo] = people;
    bo.phone.offline();
    bo.editor.edit(["ranges", "rifle"], 1800);
    marksIn(bo.phone.replica.table).set("a", { seat: 1, at: { x: 1, y: 1 } });
    ann.phone.post({ type: "start" });
    bo.phone.reload().online();
    expect([table.state.scenario.ranges.rifle, agreed(), marksIn(stored()).size]).toEqual([1200, {}, 1]);
    expect([bo.lost(), bo.refusal()]).toEqual([["ranges/rifle"], expect.stringContaining("had started")]);
    expect(bo.phone.replica.sync.tableUnsent).toBe(false);
  });
});

describe("who may change what", () => {
  const battle = townRaid.presets.find(({ id }) => id === "battle").scenario;

  test.each([
    ["dice", "phone"],
    ["hours", 24],
    ["autoStandIn", true],
    ["countdown", 60],
  ])("only the host can change the setting %s, and the rest of a guest's edit stands", (key, value) => {
    const { people, stored, agreed } = lobby(townRaid, { settings: { dice: "room" } });
    const [ann, bo] = people;
    const before = readSettings(stored());
    settingsIn(bo.phone.offline().replica.table).set(key, value);
    bo.editor.edit(["turns"], 3);
    bo.phone.online();
    for (const doc of [stored(), ...people.map(({ phone }) => phone.replica.table)])
      expect(readSettings(doc)).toEqual(before);
    expect([agreed(), bo.refusal()]).toEqual([{ turns: 3 }, expect.stringContaining("Only the host")]);

    settingsIn(bo.phone.replica.table).delete(key);
    expect(settingsIn(stored()).toJSON()).toEqual(before);
    settingsIn(ann.phone.replica.table).set(key, value);
    expect([readSettings(stored())[key], ann.refusal()]).toEqual([value, undefined]);
  });

  const attacks = [
    ["removing a line", ({ editor }, side) => editor.remove([side, "troops", 0])],
    ["changing a line", ({ editor }, side) => editor.edit([side, "troops", 0, "count"], 39)],
    ["adding a line", ({ editor }, side) => editor.append([side, "troops"], { count: 1 })],
    ["changing its motivation", ({ editor }, side) => editor.edit([side, "motivation"], 99)],
    ["giving it another preset's", ({ editor }, side) => editor.edit([side, "troops"], battle[side].troops)],
    ["writing over its group", ({ draft }, side) => draft().set(side, 5)],
  ];
  describe.each([
    ["the guest", 1, "raiders", "Only Ann"],
    ["the host", 0, "militia", "Only Bo"],
  ])("%s cannot touch the rival's force", (_who, seat, side, words) => {
    test.each(attacks)("by %s, built by hand or not", (_how, attack) => {
      for (const built of [false, true]) {
        const { people, agreed } = lobby(townRaid);
        if (built) people[1 - seat].editor.edit([side, "troops", 1, "count"], 2);
        const before = v.parse(townRaid.scenario, agreed());
        attack(people[seat], side);
        expect(v.parse(townRaid.scenario, agreed())).toEqual(before);
        expect([people[seat].read(), people[seat].refusal()]).toEqual([
          agreed(),
          expect.stringContaining(words),
        ]);
        expect(people[1 - seat].lost()).toEqual([]);
      }
    });
  });

  test("a preset brings its own forces, but leaves one that the rival has built", () => {
    const { people, agreed } = lobby(townRaid);
    const [ann, bo] = people;
    bo.replace(battle);
    expect(agreed()).toEqual(battle);
    ann.editor.remove(["raiders", "troops", 0]);
    const { motivation, troops } = agreed().raiders;
    bo.replace({});
    expect([agreed(), bo.refusal(), ann.lost()]).toEqual([
      { raiders: { motivation, troops } },
      undefined,
      [],
    ]);

    bo.editor.replace({}, []);
    expect([agreed().raiders.troops, bo.refusal()]).toEqual([troops, expect.stringContaining("Only Ann")]);
  });

  test("the host builds a bot's force", () => {
    const { people, agreed } = lobby(townRaid, { names: ["Ann"], bots: ["advise"] });
    people[0].editor.edit(["militia", "motivation"], 3);
    expect(agreed()).toEqual({ militia: { motivation: 3 } });
  });
});
