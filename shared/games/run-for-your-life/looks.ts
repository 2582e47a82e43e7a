import { capitalised, counted } from "#shared/engine/words.ts";
import type { GlyphName, Look } from "#shared/skirmish/looks.ts";
import type { Part } from "#shared/skirmish/parts.ts";
import { EFFECTS, effectOf } from "./rules/cards.ts";
import { BLEEDING } from "./rules/pursuers/tracks.ts";
import { type Item, nameOfItem } from "./rules/runner/items.ts";
import type { Pursuer, Runner } from "./types.ts";

export const RUNNER_LOOK: Look = { colour: "fig-mine", glyph: "runner" };

export const pursuerLook = ({ weapon }: Pick<Pursuer, "weapon">): Look => ({
  colour: "fig-foe",
  glyph: weapon,
  rim: "hex",
});

/** The oddments of the long chase have no picture, and go by name. */
export const ITEM_GLYPHS: Readonly<Partial<Record<Item, GlyphName>>> = {
  sandals: "sandals",
  riggedSandals: "sandals",
  spear: "stoneSpear",
  sword: "sword",
  knife: "knife",
  shield: "shield",
  cloth: "cloth",
  gourd: "gourd",
  slungGourd: "gourd",
  club: "club",
  staff: "staff",
  rocks: "stone",
  stone: "stone",
};

/** His condition, what he carries and the cards that he holds. */
export function belongingsOf(own: Runner): Part {
  const troubles = [
    own.wounds > 0 && `${counted(own.wounds, "wound")}${own.wounds >= BLEEDING ? ", bleeding" : ""}`,
    own.poisoned > 0 && "Poisoned",
    own.stitch > 0 && "Stitch",
    own.exhausted > 0 && "Exhausted",
    own.dehydrated > 0 && "Dehydrated",
    own.wet > 0 && "Wet",
    (own.stumbled || own.move.extra < 0) && "Fumbled: −3″",
  ].flatMap((text) => (text ? [{ text, tone: "threat" as const }] : []));
  const pack = own.pack.map((item) => ({
    text: capitalised(nameOfItem(item).replace(/^(an?|the) /, "")),
    glyph: ITEM_GLYPHS[item],
  }));
  const cards = [
    ...own.held.map((card) => `♥ ${EFFECTS[effectOf(card)]}`),
    ...own.jinxes.map(() => "Re-roll played"),
  ];
  return {
    type: "tags",
    label: "Condition and belongings",
    tags: [
      ...(troubles.length > 0 ? troubles : [{ text: "Unhurt" }]),
      own.shod === "bare" ? { text: "Barefoot" } : { text: `In ${nameOfItem(own.shod)}`, glyph: "sandals" },
      ...(pack.length > 0 ? pack : [{ text: "Empty-handed" }]),
      ...cards.map((text) => ({ text, tone: "act" as const })),
    ],
  };
}
