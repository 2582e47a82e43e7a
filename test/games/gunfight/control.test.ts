import { describe, expect, test } from "vitest";
import { checkAction } from "#shared/games/gunfight/rules/actions.ts";
import { obedienceOf } from "#shared/games/gunfight/rules/control/obedience.ts";
import { act, at, felled, fight, man, mindOf, nerves, piece, seen } from "./kit.ts";

const FIRE = act(0, "fire", { target: 1 });
const ADVANCE = act(0, "walk", { to: at(10, 16) });
const HOLD = act(0, "hold");
const FENCE = [piece("fence", 10, 19.2)];

/** Abe has Ben 10 inches ahead and Dan 7 to the side. Cal is his friend. */
const street = (abe = {}, { ben = {}, ...options } = {}) =>
  fight([man(0, 10, 20, abe), man(1, 10, 10, ben), man(0, 22, 35), man(1, 3, 20)], options);
const abe = (table) => table.open.men[0];

describe("Firing", () => {
  const failed = (firing, more = {}) => street({}, more).dice({ firing }).always({ hit: 100 });
  const targets = (table) => table.events("shot").map(({ target }) => target);

  test("a pass fires, and the same order again needs no test", () => {
    const table = failed(55).order(FIRE).order(act(2, "hold")).order(FIRE);
    expect([targets(table), table.rolls("firing").length]).toEqual([[1, 1], 1]);
  });

  test("odd does nothing", () => expect(seen(failed(57).order(FIRE))).toEqual(["idled"]));

  test("0 blazes at the nearest enemy", () => expect(targets(failed(60).order(FIRE))).toEqual([3, 3]));

  test("2 turns an order to aim into a snap shot", () => {
    const table = failed(62).order(act(0, "aim", { target: 1 }));
    expect([targets(table), table.rolls("hit")[0].needs]).toEqual([[1], { atMost: 25 }]);
  });

  test("4 keeps aiming", () => expect(abe(failed(64).order(FIRE))).toMatchObject({ aim: 1, shots: 6 }));

  test("6 may shoot a bystander, at a price", () => {
    const table = failed(66, { terrain: [piece("bystander", 14, 20)] });
    table.dice({ "wrong-target": 20, hit: 1, location: 4 }).order(FIRE);
    expect([table.open.bystanders[0].stance, table.open.points]).toEqual(["out", [-3, 0]]);
  });

  test("8 ducks, or goes prone in the open", () => {
    expect(abe(failed(68, { terrain: FENCE }).order(FIRE)).stance).toBe("ducked");
    expect(abe(failed(68).order(FIRE)).stance).toBe("prone");
  });

  test.each([
    ["jam", "jammed"],
    ["drop", "dropped"],
  ])("100 may %s his gun", (disaster, gun) => {
    expect(abe(failed(100).dice({ disaster }).order(FIRE))).toMatchObject({ gun, shots: 6 });
  });
});

describe("Movement", () => {
  const TOWARDS_DAN = act(0, "walk", { to: at(6, 20) });
  const barrels = { terrain: [piece("barrels", 14, 20)] };

  test("only a move nearer the closest known enemy is tested", () => {
    expect(seen(street().order(ADVANCE))).toEqual(["moved"]);
    expect(seen(street().dice({ movement: 60 }).always({ panic: 1 }).order(TOWARDS_DAN))).toEqual(["moved"]);
  });

  test("an unseen enemy counts only with Fear of the unseen", () => {
    const blind = { mind: { seen: [] } };
    expect(street(blind).order(TOWARDS_DAN).rolls("movement")).toEqual([]);
    const wary = street(blind, { scenario: { wary: true } }).dice({ movement: 61 });
    expect(seen(wary.order(TOWARDS_DAN))).toEqual(["idled"]);
  });

  test("in the open, odd halts and even makes for cover; in cover he stays", () => {
    expect(seen(street({}, barrels).dice({ movement: 61 }).order(TOWARDS_DAN))).toEqual(["idled"]);
    expect(abe(street({}, barrels).dice({ movement: 62 }).order(TOWARDS_DAN)).at).toEqual(at(12.8, 20));
    expect(seen(street({}, { terrain: FENCE }).dice({ movement: 62 }).order(TOWARDS_DAN))).toEqual(["idled"]);
  });
});

describe("Panic", () => {
  const shotAt = (dice, terrain) =>
    street({}, { terrain })
      .dice({ firing: 1, ...dice })
      .order(FIRE);
  const rattled = { mind: { ...nerves({ rattled: true }), threat: 1 } };

  test("a near miss or a hit on his cover rattles him, and a wide miss does not", () => {
    const tables = [
      shotAt({ hit: 55 }),
      shotAt({ hit: 1, location: 5 }, [piece("fence", 10, 10.7)]),
      shotAt({ hit: 56 }),
    ];
    expect(tables.map((table) => mindOf(table, 1).nerves.rattled)).toEqual([true, true, false]);
  });

  test.each([
    [15, true],
    [15.01, false],
  ])("a stranger first seen at x = %d, within ten yards: %s", (x, expected) => {
    const table = street({ mind: { met: [] } }, { terrain: [piece("bystander", x, 20)] }).order(HOLD);
    expect(mindOf(table, 0).nerves.rattled).toBe(expected);
  });

  test("in cover he freezes or ducks; in the open he drops, or runs to the far side of cover", () => {
    const panics = (panic, terrain) => abe(street(rattled, { terrain }).dice({ panic }).order(FIRE));
    expect([panics(67, FENCE).stance, panics(66, FENCE).stance]).toEqual(["standing", "ducked"]);
    expect(panics(67, []).stance).toBe("prone");
    expect(panics(66, [piece("barrels", 10, 17), piece("barrels", 10, 24)]).at).toEqual(at(10, 25.2));
  });
});

describe("Reaction", () => {
  test("stepping into view startles both men", () => {
    const options = { ben: { mind: { seen: [2] } }, terrain: [piece("wagon", 10, 15)] };
    const table = street({ mind: { seen: [3] } }, options).order(act(0, "walk", { to: at(14, 20) }));
    expect([0, 1].map((who) => mindOf(table, who).nerves.startled)).toEqual([0, 0]);
  });

  test("a man who has ducked sees nobody, until he is shot at", () => {
    const ben = { stance: "ducked", mind: { seen: [] } };
    expect(mindOf(street({}, { ben }).order(HOLD), 1).nerves.startled).toBe(null);
    expect(mindOf(street({}, { ben }).dice({ firing: 1, hit: 100 }).order(FIRE), 1).nerves.startled).toBe(0);
  });

  test("failing loses the phase, before any other test", () => {
    const table = street({ mind: nerves({ startled: 0, rattled: true }) }).dice({ reaction: 56 });
    expect(seen(table.order(FIRE))).toEqual(["idled"]);
  });
});

describe("Shock", () => {
  const hit = (severity, shock) =>
    street().dice({ firing: 1, hit: 1, location: 2, severity, shock }).order(FIRE);

  test("he falls if he fails the rating for his wound", () => {
    const stances = [hit(1, 70), hit(1, 71), hit(2, 20), hit(2, 21)].map(({ open }) => open.men[1].stance);
    expect(stances).toEqual(["standing", "down", "standing", "down"]);
  });

  test("a man who comes round carries out his order", () => {
    const table = street(felled("light")).dice({ shock: 70, firing: 1, hit: 100 });
    expect(seen(table.order(FIRE))).toEqual(["posed", "shot"]);
  });

  test("a dead man keeps shooting, and falls after his third phase", () => {
    const table = street({ mind: { ...nerves({ dying: 2 }), wounds: ["dead"] } });
    expect(seen(table.dice({ shock: 20, firing: 1, hit: 100 }).order(FIRE))).toEqual(["shot", "fell"]);
  });

  test("with the limits off, he is still standing after his third", () => {
    const dying = { mind: { ...nerves({ dying: 2 }), wounds: ["dead"] } };
    const table = fight([man(0, 10, 20, dying), man(1, 10, 14)], { scenario: { limitPhases: false } });
    expect(seen(table.dice({ shock: 20, firing: 1, hit: 100 }).order(FIRE))).toEqual(["shot"]);
  });

  test("the table learns of a death only when he has lain longer than the living can", () => {
    expect(seen(street(felled("dead", 4)).order(HOLD))).toEqual(["idled"]);
    expect(seen(street(felled("dead", 5)).order(HOLD))).toEqual(["idled", "died"]);
  });
});

describe("Dexterity", () => {
  test("reloading takes three tries at most", () => {
    const table = street({ shots: 0 }).dice({ dexterity: [81, 81] });
    for (let tries = 0; tries < 3; tries++)
      table.order(act(0, "task", { task: "reload" })).order(act(2, "hold"));
    expect(seen(table).filter((type) => type !== "idled")).toEqual(["fumbled", "fumbled", "reloaded"]);
  });

  test("on 100 a fence collapses under him, and is gone", () => {
    const table = street({}, { terrain: FENCE }).dice({ dexterity: 100, disaster: "collapse" });
    expect(seen(table.order(act(0, "task", { task: "vault" })))).toEqual(["collapsed", "posed"]);
    expect(table.order(act(2, "hold")).refusal(act(0, "duck")).rule).toBe("cover");
  });
});

describe("Recognition", () => {
  const ENTER = act(0, "walk", { to: at(14, 20) });
  const saloon = (...more) => street({}, { terrain: [piece("saloon", 15, 20, 90), ...more] });

  test("an empty room needs no test", () => expect(seen(saloon().order(ENTER))).toEqual(["moved"]));

  test("failing, he shoots at a bystander", () => {
    const enter = (recognition) =>
      saloon(piece("bystander", 16, 20))
        .dice({ recognition, hit: 100 })
        .order(ENTER);
    expect(seen(enter(55))).toEqual(["moved"]);
    expect(enter(56).events("shot")).toMatchObject([{ target: 20 }]);
  });
});

test("the chance to obey is the product of the very tests that are rolled", () => {
  const table = street({ mind: nerves({ startled: 0, rattled: true }) });
  const order = act(0, "walk", { to: at(8, 18), target: 1 });
  const view = table.view(0);
  const { chance, tests } = obedienceOf(
    view,
    view.own,
    abe(table),
    checkAction(view, abe(table), order.action),
  );
  const rolled = table
    .dice({ hit: 100 })
    .always({ "*": 1 })
    .order(order)
    .facts.filter(({ sides }) => sides === 100);
  expect(rolled.slice(0, -1).map(({ check, needs }) => ({ test: check, percent: needs.atMost }))).toEqual(
    tests,
  );
  expect(chance).toBeCloseTo(0.55 * 0.65 * 0.6 * 0.55);
});

describe("a man with a mortal wound who is never activated", () => {
  function idle(shock) {
    const dying = { mind: { ...nerves({ dying: 0 }), wounds: ["dead"], slayer: 1 } };
    const table = fight([man(0, 12, 18, dying), man(0, 2, 34), man(1, 22, 2)]).always({ shock });
    while (!table.result)
      table.always({ flip: undefined, "*": 1 }).order({ type: table.step.kind === "card" ? "use" : "stop" });
    return [
      table.rolls("shock").length,
      table.events("scored").filter(({ merit }) => merit === "street").length,
    ];
  }

  test("tests Shock as the round ends, before he can score", () => expect(idle(99)).toEqual([1, 0]));
  test("stands for three rounds at most", () => expect(idle(1)).toEqual([3, 2]));
});

describe("as written", () => {
  test("every shot takes a Firing test", () => {
    const table = street({}, { scenario: { steadyAim: false } }).always({ firing: 1, hit: 100 });
    expect(table.order(FIRE).order(act(2, "hold")).order(FIRE).rolls("firing")).toHaveLength(2);
  });

  test.each([
    [true, false],
    [false, true],
  ])("with panicOnce %s, an enemy who stays close rattles a man again: %s", (panicOnce, rattled) => {
    const table = street({}, { ben: { at: at(10, 16) }, scenario: { panicOnce } }).order(HOLD);
    expect(mindOf(table, 0).nerves.rattled).toBe(rattled);
  });

  test("a stunned man lies for as long as the dice say", () => {
    const table = street(felled("serious", 9), { scenario: { limitLying: false } }).dice({ shock: 99 });
    expect(abe(table.order(HOLD)).stance).toBe("down");
  });
});
