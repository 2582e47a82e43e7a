import type { Item } from "#shared/games/run-for-your-life/rules/runner/items.ts";
import type { Pursuer, Species } from "#shared/games/run-for-your-life/types.ts";
import type { Glyph } from "#web/art/glyph.tsx";
import * as chase from "#web/art/glyphs/chase.ts";
import { hippo, spear } from "#web/art/glyphs/original.ts";
import type { Look } from "#web/svg-board/base.tsx";

export const RUNNER_LOOK: Look = { colour: "var(--fig-mine)", glyph: chase.runner };

const WEAPONS: Record<Pursuer["weapon"], Glyph> = { spear, sword: chase.sword, knife: chase.knife };

export const pursuerLook = ({ weapon }: Pursuer): Look => ({
  colour: "var(--fig-foe)",
  glyph: WEAPONS[weapon],
  rim: "hex",
});

const { cat, lion, dog, crocodile, snake, spider, scorpion } = chase;
const ANIMALS: Record<Species, Glyph> = { cat, lion, dog, crocodile, hippo, snake, spider, scorpion };

export const animalLook = (species: Species): Look => ({
  colour: "var(--fig-animal)",
  glyph: ANIMALS[species],
  rim: "pointed",
});

/** The oddments of the long chase have no picture, and go by name. */
export const ITEM_GLYPHS: Readonly<Partial<Record<Item, Glyph>>> = {
  sandals: chase.sandals,
  riggedSandals: chase.sandals,
  spear: chase.stoneSpear,
  sword: chase.sword,
  knife: chase.knife,
  shield: chase.shield,
  cloth: chase.cloth,
  gourd: chase.gourd,
  slungGourd: chase.gourd,
  club: chase.club,
  staff: chase.staff,
  rocks: chase.stone,
  stone: chase.stone,
};
