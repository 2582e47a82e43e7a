import { isRoll } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import { type Tile, tiles } from "#shared/skirmish/parts.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { pauseOffers, strengthOffers, windowOffers } from "./offers/events.ts";
import { layOffers, placeOffers } from "./offers/placing.ts";
import type { Offering, Picked, TearsOffers } from "./offers/selection.ts";
import { saveOffers, saverOffers, soldierOffers, tieOffers } from "./offers/soldiers.ts";
import { attackOffers, moveOffers, pickOffers, runOffers } from "./offers/villagers.ts";
import { preview } from "./preview.ts";
import { tollOf } from "./rules/ending.ts";
import { scene, terrain } from "./scene.ts";
import { guide } from "./text/guide.ts";
import type { Step, Tears } from "./types.ts";

const OFFERINGS: { [Kind in Step["kind"]]?: Offering<Kind> } = {
  "lay-terrain": layOffers,
  place: placeOffers,
  flank: placeOffers,
  "pick-soldier": soldierOffers,
  "pick-quarry": tieOffers,
  "pick-target": tieOffers,
  "pick-saver": saverOffers,
  save: saveOffers,
  "pick-villager": pickOffers,
  "move-villager": moveOffers,
  run: runOffers,
  "pick-attack": attackOffers,
  pause: pauseOffers,
  window: windowOffers,
};

function offers(asked: Asked<Tears>, picked: Picked): TearsOffers | undefined {
  const { order } = picked;
  if (order?.type === "attempt")
    return strengthOffers(asked, at(asked.view.open.villagers, order.villager ?? 0));
  return (OFFERINGS[asked.step.kind] as Offering<Step["kind"]> | undefined)?.(asked, picked, asked.step);
}

/** Milliseconds, by check or by event: short for the rolls of which a go has many, and long for a loss. */
const PACE: Readonly<Partial<Record<string, number>>> = {
  layout: 0,
  "soldier-move": 220,
  "villager-move": 260,
  "soldier-hit": 300,
  placed: 60,
  "villager-killed": 800,
  "villager-wounded": 800,
  escaped: 800,
};

export const presentation: Presentation<Tears, Picked> = {
  scene,
  offers,
  preview,
  terrain,
  guide,
  outcome({ open }) {
    const { escaped, dead, wounded, standing } = tollOf(open);
    const toll: Tile[] = [
      { value: `${escaped}`, label: "escaped", tone: "act" },
      { value: `${dead}`, label: "died" },
    ];
    const label = standing > 0 ? "never got out" : "left lying wounded";
    if (wounded + standing > 0) toll.push({ value: `${wounded + standing}`, label });
    return [tiles(...toll)];
  },
  tally: ({ open }) => [`${tollOf(open).escaped} safe`, `${tollOf(open).dead} lost`],
  pace: ({ fact }) => PACE[isRoll(fact) ? fact.check : fact.type],
  hints: {
    "pick-soldier": "You play both sides. First move soldiers, who then shoot the nearest villager.",
    "pick-saver": "A rival rolls each save. A wound save is easier, but leaves the villager helpless.",
    "pick-villager": "Move villagers off the escape edge: 3 for a civilian (cream), 1 for the rest.",
    "move-villager": "Whoever moves a villager off the table scores, so mind who goes next.",
    "pick-attack": "Warriors and braves who moved may attack a soldier within range.",
    pause: "Each turn you get one roll for a special event. Tap Event to see all six.",
    place: "Nobody knows yet which group will be the civilians, or which way they will run.",
  },
  sheetHeight: () => 11.75,
};
