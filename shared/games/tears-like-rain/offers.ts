import { at } from "#shared/engine/lists.ts";
import type { Asked } from "#shared/skirmish/offers.ts";
import { pauseOffers, strengthOffers, windowOffers } from "./offers/events.ts";
import { layOffers, placeOffers } from "./offers/placing.ts";
import type { Offering, Picked, TearsOffers } from "./offers/selection.ts";
import { saveOffers, saverOffers, soldierOffers, tieOffers } from "./offers/soldiers.ts";
import { attackOffers, moveOffers, pickOffers, runOffers } from "./offers/villagers.ts";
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

export function offers(asked: Asked<Tears>, picked: Picked): TearsOffers | undefined {
  const { order } = picked;
  if (order?.type === "attempt")
    return strengthOffers(asked, at(asked.view.open.villagers, order.villager ?? 0));
  return (OFFERINGS[asked.step.kind] as Offering<Step["kind"]> | undefined)?.(asked, picked, asked.step);
}
