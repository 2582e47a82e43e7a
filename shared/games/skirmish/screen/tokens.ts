import { at } from "#shared/engine/lists.ts";
import { REFEREE } from "#shared/engine/types.ts";
import { type Badge, type Colour, colourOf, type Look } from "#shared/skirmish/looks.ts";
import type { Sight, Token } from "#shared/skirmish/scene.ts";
import { lengthWords } from "../rules/actions.ts";
import { emptyWeapon, loadOf, paceOf, profileOf, weaponsOf } from "../rules/figures.ts";
import { allegiancesOf, statOf } from "../ruleset/lookup.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import type { Figure, Skirmish, Table } from "../types.ts";

const RIMS = ["round", "hex", "pointed", "square"] as const;
const UNPLAYED: readonly Colour[] = ["soot", "fig-animal", "rock-lo", "rock-line", "rust"];

export const PRIZE_LOOKS = {
  carry: { colour: "brass", glyph: "payroll", pale: true, rim: "pointed" },
  destroy: { colour: "brass", glyph: "torch", pale: true, rim: "square" },
} as const satisfies Record<string, Look>;

export const radiusOf = ({ space }: Ruleset): number | undefined => (space.kind === "grid" ? 115 : undefined);

export function colourOfSide(ruleset: Ruleset, side: number): Colour {
  const sides = allegiancesOf(ruleset);
  const { seat } = at(sides, side);
  return seat === REFEREE
    ? at(UNPLAYED, sides.slice(0, side).filter((other) => other.seat === REFEREE).length % UNPLAYED.length)
    : colourOf(seat);
}

export const lookOf = (ruleset: Ruleset, { side, profile }: Pick<Figure, "side" | "profile">): Look => ({
  colour: colourOfSide(ruleset, side),
  glyph: ruleset.profiles[profile]?.icon ?? "person",
  rim: at(RIMS, side % RIMS.length),
});

/** What is so of a figure just now. */
export function statesOf(table: Table, figure: Figure): string[] {
  const { harm, objectives } = table.scenario;
  const { nerves } = figure.memory;
  const load = objectives[loadOf(table, figure)];
  const states = [
    ...new Set(figure.wounds.map((wound) => at(harm.wounds, wound).name)),
    load && `carrying ${load.name}`,
    figure.stunned && "loses its next action",
    (figure.shaken || nerves.rattled || nerves.startled !== null) && "shaken",
    figure.stance === "aiming" && "aiming",
    figure.stance === "down" && "keeping down",
    emptyWeapon(table, figure) >= 0 &&
      `${weaponsOf(table, figure)[emptyWeapon(table, figure)]?.name} unloaded`,
  ];
  return states.filter((state) => typeof state === "string");
}

/** "Move 6″, Shoot 4, Musket". */
export function statLineOf(table: Table, figure: Figure): string {
  const { scenario } = table;
  const profile = profileOf(table, figure);
  const stats = scenario.stats.map(({ name }) => `${name} ${statOf(scenario, profile, name)}`);
  return [`Move ${lengthWords(scenario, paceOf(table, figure))}`, ...stats, ...profile.weapons].join(", ");
}

function badgesOf(table: Table, figure: Figure): Badge[] {
  const { nerves } = figure.memory;
  const badges: (Badge | false)[] = [
    loadOf(table, figure) >= 0 && { glyph: "payroll", colour: "thatch-lo" },
    (figure.stunned || figure.shaken || nerves.rattled || nerves.startled !== null) && {
      text: "!",
      colour: "rust",
    },
    emptyWeapon(table, figure) >= 0 && { text: "0", colour: "rock-lo" },
    table.open.initiative.holdings[figure.seat]?.marker === figure.id && { text: "•", colour: "soot" },
  ];
  return badges.filter((badge) => badge !== false);
}

export function figureToken(sight: Sight<Skirmish>, figure: Figure): Token {
  const { scenario, open } = sight;
  const fact = sight.playing?.fact;
  const { name: side } = at(scenario.sides, figure.side);
  const whose = figure.name.startsWith(side) ? figure.name : `${figure.name}, ${side}`;
  return {
    id: `${figure.id}`,
    label: `${whose}: ${[...statesOf(sight, figure), statLineOf(sight, figure)].join(", ")}`,
    at: figure.at,
    path: fact?.type === "moved" && fact.who === figure.id && fact.path.length > 1 ? fact.path : undefined,
    look: lookOf(scenario, figure),
    radius: radiusOf(scenario),
    lying: figure.stance === "down",
    faded:
      open.turns?.done.includes(figure.id) &&
      (scenario.activation !== "points" || figure.seat === sight.flow.go.seat),
    wounds: figure.wounds.length,
    badges: badgesOf(sight, figure),
  };
}

export const prizeId = (objective: number): string => `prize-${objective}`;

export const prizeTokens = ({ scenario, open }: Table): Token[] =>
  open.prizes.flatMap(({ at: place, holder, damage, gone }, number): Token[] => {
    const { type, name, hits } = at(scenario.objectives, number);
    if (gone || (type !== "destroy" && (type !== "carry" || holder !== null))) return [];
    const label = type === "carry" ? `${name}: to be carried` : `${name}: ${damage} of ${hits} damage`;
    return [
      {
        id: prizeId(number),
        label,
        at: place,
        look: PRIZE_LOOKS[type],
        radius: radiusOf(scenario),
        wounds: damage,
      },
    ];
  });
