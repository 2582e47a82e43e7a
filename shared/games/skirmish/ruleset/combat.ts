// How they fight: tests, harm and nerve.
import { keysOf } from "#shared/engine/lists.ts";
import { type Field, group, oneOf, toggle, whole } from "#shared/engine/scenario/fields.ts";
import { USUAL_TABLES } from "#shared/mechanics/control/tests.ts";
import { nameField, onlyIf, records, reference } from "./fields.ts";
import { HIGHEST_STAT } from "./forces.ts";
import { MOST } from "./limits.ts";

export const DICE = { d4: 4, d6: 6, d8: 8, d10: 10, d12: 12, d20: 20, d100: 100, card: 13 } as const;

const DIE_NAMES = {
  d4: "d4",
  d6: "d6",
  d8: "d8",
  d10: "d10",
  d12: "d12",
  d20: "d20",
  d100: "d100",
  card: "A card",
};

export const dieField = oneOf("d6", DIE_NAMES, {
  title: "Die",
  help: "A card counts from ace 1 to king 13.",
});

export const CONDITIONS = {
  range: "At long range",
  cover: "In cover",
  moved: "Moved",
  aimed: "Aimed",
  wounded: "Wounded",
  outnumbered: "Outnumbered",
  leader: "Near a leader",
} as const;

export type Condition = keyof typeof CONDITIONS;

const PASSES = { over: "Equal or over", under: "Equal or under", opposed: "Beat the rival's roll" };

const test = (title: string, help: string, usual: "over" | "opposed" = "over", modifiers: object[] = []) =>
  group(
    {
      dice: whole(1, [1, 4], { title: "How many dice" }),
      die: dieField,
      pass: oneOf(usual, PASSES, { title: "To pass" }),
      stat: reference(["stats"], {
        title: "Stat",
        none: "No stat",
        help: "What is needed, or what an opposed roll adds.",
      }),
      number: onlyIf(
        "stat",
        [""],
        whole(4, [0, 4 * HIGHEST_STAT], { title: "Number needed", help: "Unless opposed." }),
      ),
      against: onlyIf(
        "pass",
        ["opposed"],
        reference(["stats"], { title: "The rival adds", none: "The same stat" }),
      ),
      modifiers: records(
        {
          when: oneOf("cover", CONDITIONS, { title: "When" }),
          amount: whole(-1, [-50, 50], { title: "Modifier" }),
        },
        MOST.modifiers,
        { title: "Modifiers", item: "Modifier", help: "A plus always helps whoever is tested." },
        modifiers,
      ),
    },
    { title, help },
  );

export const tests = group(
  {
    shoot: test("Shooting", "A pass is a hit. Cover is the target's.", "over", [
      { when: "cover", amount: -1 },
      { when: "moved", amount: -1 },
      { when: "aimed", amount: 1 },
    ]),
    fight: test(
      "Melee",
      "Opposed, the loser is hit. Otherwise both strike. Cover is the rival's.",
      "opposed",
    ),
    save: test("Saving", "A pass stops a hit, if saves are on."),
    morale: test("Morale", "Taken only if morale is on."),
    wreck: test("Wrecking", "A pass damages a thing that is to be destroyed."),
  },
  { title: "Tests" },
);

export const harm = group(
  {
    saves: toggle(false, { title: "Saves", help: "A figure that is hit takes the saving test." }),
    by: oneOf(
      "track",
      { track: "A track", table: "A table" },
      {
        title: "Wounds come from",
        help: "On a track, each wound is the next line. On a table, a die picks it.",
      },
    ),
    die: onlyIf("by", ["table"], dieField),
    wounds: records(
      {
        name: nameField("Wound"),
        upTo: whole(6, [1, 150], {
          title: "On a roll up to",
          help: "On a table. The last line takes the rest.",
        }),
        effect: oneOf(
          "wound",
          { none: "No effect", wound: "A wound", out: "Out of the fight" },
          { title: "Counts as" },
        ),
        stuns: onlyIf("effect", ["none", "wound"], toggle(false, { title: "Loses its next action" })),
        slower: onlyIf("effect", ["wound"], whole(0, [0, 36], { title: "Inches off its move" })),
        worse: onlyIf("effect", ["wound"], whole(0, [0, 50], { title: "Taken off its tests" })),
      },
      MOST.wounds,
      { title: "Wounds", item: "Wound" },
      [{ name: "Wounded" }],
    ),
  },
  { title: "Harm" },
);

export const LAPSES = {
  nothing: "Does nothing",
  freeze: "Freezes",
  stay: "Stays put",
  halt: "Halts",
  duck: "Ducks",
  "drop-prone": "Drops flat",
  flee: "Runs away",
  "seek-cover": "Runs for cover",
  snap: "Takes a snap shot",
  blaze: "Blazes at the nearest enemy",
  "wrong-target": "Shoots at another enemy",
  "keep-aiming": "Keeps aiming",
} as const;

type Outcome = keyof typeof LAPSES;

export const ROLLS = {
  odd: "Odd",
  ends0: "Ends in 0",
  ends2: "Ends in 2",
  ends4: "Ends in 4",
  ends6: "Ends in 6",
  ends8: "Ends in 8",
  coverOdd: "Odd, in cover",
  coverEven: "Even, in cover",
  openOdd: "Odd, in the open",
  openEven: "Even, in the open",
} as const;

function outcomes<Roll extends keyof typeof ROLLS>(
  usual: Readonly<Record<Roll, Outcome>>,
  title: string,
): Field<Record<Roll, Outcome>> {
  const rolls = keysOf(usual);
  const fields = rolls.map((roll) => [roll, oneOf(usual[roll], LAPSES, { title: ROLLS[roll] })]);
  const table = group(Object.fromEntries(fields), { title }) as Field<Record<Roll, Outcome>>;
  return onlyIf("control", [true], table);
}

export const nerve = group(
  {
    morale: oneOf("none", { none: "None", figure: "Each figure", side: "Each side" }, { title: "Morale" }),
    failure: onlyIf(
      "morale",
      ["figure"],
      oneOf(
        "retreats",
        { pinned: "Loses its action", retreats: "Falls back", flees: "Flees the table" },
        { title: "A figure that fails", help: "It tests when wounded, or when a friend falls near it." },
      ),
    ),
    breaksAt: onlyIf(
      "morale",
      ["side"],
      whole(50, [1, 99], {
        title: "Percent lost before a side tests",
        help: "It tests each turn, and flees if it fails.",
      }),
    ),
    near: whole(6, [1, 24], {
      title: "Inches that count as near",
      help: "For leaders, escorts, falls and being outnumbered.",
    }),
    control: toggle(false, { title: "Control tests", help: "Figures are tested, and do not always obey." }),
    firing: outcomes(USUAL_TABLES.firing, "A failed Firing test"),
    panic: outcomes(USUAL_TABLES.panic, "A failed Panic test"),
    movement: outcomes(USUAL_TABLES.movement, "A failed Movement test"),
  },
  { title: "Nerve" },
);
