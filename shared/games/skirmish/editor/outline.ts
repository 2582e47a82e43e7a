// How the editor divides a ruleset, and each part and item of it in one line.
import { at } from "#shared/engine/lists.ts";
import { type Path, valueAt } from "#shared/engine/scenario/fields.ts";
import { counted, signed } from "#shared/engine/words.ts";
import { CONDITIONS, type Condition } from "../ruleset/combat.ts";
import { costOf, usualCounts } from "../ruleset/lookup.ts";
import { ACTIVATIONS, isReal, type Ruleset } from "../ruleset/schema.ts";
import {
  forceWords,
  kindWords,
  objectiveSentence,
  testSentence,
  triggerSentence,
  weaponWords,
} from "../text/sentences.ts";

export interface RulesetPart {
  title: string;
  fields: readonly (keyof Ruleset)[];
  words(ruleset: Ruleset): string;
  /** Its numbers change the odds of a fight. */
  odds?: boolean;
  /** A real table uses it too. */
  real?: boolean;
}

const namesOf = (items: readonly { name: string }[]): string =>
  items.map(({ name }) => name).join(", ") || "None";

const MORALES = { none: "No morale", figure: "Morale for each figure", side: "Morale for each side" };

export const PARTS: readonly RulesetPart[] = [
  {
    title: "Table and turns",
    fields: [
      "space",
      "turns",
      "activation",
      "cardsEach",
      "limitHands",
      "handLimit",
      "diceForFirst",
      "moveAndShoot",
      "deployByHand",
    ],
    words: (ruleset) => {
      const { space, turns, activation } = ruleset;
      const table = isReal(ruleset)
        ? "A real table"
        : `${space.width}″ by ${space.length}″${space.kind === "grid" ? ", a grid" : ""}`;
      return `${table}. ${counted(turns, "turn")}. ${ACTIVATIONS[activation]}.`;
    },
    real: true,
  },
  { title: "Sides", fields: ["sides"], words: ({ sides }) => namesOf(sides) },
  {
    title: "Profiles",
    fields: ["profiles", "stats"],
    words: ({ profiles }) => namesOf(profiles),
    odds: true,
  },
  { title: "Weapons", fields: ["weapons"], words: ({ weapons }) => namesOf(weapons), odds: true },
  {
    title: "Terrain and zones",
    fields: ["kinds", "zones"],
    words: ({ kinds, zones }) => namesOf([...kinds, ...zones]),
  },
  {
    title: "Tests",
    fields: ["tests"],
    words: ({ tests }) => `Shooting: ${testSentence({ ...tests.shoot, modifiers: [] })}`,
    odds: true,
  },
  {
    title: "Harm",
    fields: ["harm"],
    words: ({ harm }) => `${harm.saves ? "Saves, then a" : "A"} ${harm.by}: ${namesOf(harm.wounds)}`,
    odds: true,
  },
  {
    title: "Nerve",
    fields: ["nerve"],
    words: ({ nerve }) => `${MORALES[nerve.morale]}${nerve.control ? ". Control tests" : ""}`,
    real: true,
  },
  { title: "Objectives", fields: ["objectives"], words: ({ objectives }) => namesOf(objectives) },
  {
    title: "Triggers",
    fields: ["triggers"],
    words: ({ triggers }) =>
      triggers.length === 1 ? triggerSentence(at(triggers, 0)) : `${triggers.length || "None"}`,
  },
  {
    title: "Credits",
    fields: ["credits"],
    words: ({ credits }) => credits.slice(0, 60) || "None",
    real: true,
  },
];

/** The item at a path, which must be one of a list. */
export function itemWords(ruleset: Ruleset, path: Path): string {
  const index = Number(path.at(-1));
  const item = valueAt(ruleset, path) as Record<string, unknown>;
  const named = (words: string): string => `${item.name}: ${words}`;
  switch (path.at(-2)) {
    case "sides": {
      const side = at(ruleset.sides, index);
      return named(
        `${forceWords(side)}${side.budget > 0 ? "" : ` (${costOf(ruleset, side, usualCounts(side))} points)`}`,
      );
    }
    case "force":
      return `${item.count} × ${item.profile}`;
    case "profiles":
      return named(at(ruleset.profiles, index).weapons.join(", ") || "unarmed");
    case "weapons":
      return `${item.name}. ${weaponWords(ruleset, at(ruleset.weapons, index))}`;
    case "bands":
      return `Up to ${item.upTo}″: ${signed(Number(item.modifier))}`;
    case "modifiers":
      return `${CONDITIONS[item.when as Condition]}: ${signed(Number(item.amount))}`;
    case "kinds":
      return named(kindWords(at(ruleset.kinds, index)));
    case "objectives":
      return named(objectiveSentence(at(ruleset.objectives, index), String(item.name)));
    case "triggers":
      return triggerSentence(at(ruleset.triggers, index));
    default:
      return String(item.name);
  }
}
