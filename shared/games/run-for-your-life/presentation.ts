import { isRoll } from "#shared/engine/facts.ts";
import { at } from "#shared/engine/lists.ts";
import { faceOfCard, type Part } from "#shared/skirmish/parts.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import { belongingsOf } from "./looks.ts";
import { pursuerOffers } from "./offers/pursuers.ts";
import { runnerOffers } from "./offers/runner.ts";
import type { Picked } from "./offers/selection.ts";
import { preview } from "./preview.ts";
import { EFFECTS, effectOf } from "./rules/cards.ts";
import { scene, terrain } from "./scene.ts";
import { guide } from "./text/guide.ts";
import { type Chase, RUNNER } from "./types.ts";

/** Rolls that are worth a pause. The rest are shown with the line of the log that they lead to. */
const TENSE = /^(discover|fumble|throw|hut|thorn|keep-trail-.*|regain-trail)$/;

const PACE: Readonly<Partial<Record<string, number>>> = {
  turned: 0,
  glimpsed: 0,
  arrived: 0,
  went: 380,
  shifted: 260,
  displaced: 260,
  prowled: 160,
  entered: 600,
  began: 450,
  pursued: 480,
  shouted: 650,
  discovered: 900,
  alerted: 900,
  threw: 800,
  clashed: 800,
  drew: 1500,
  appeared: 900,
};

/** While the pursuers move: the card that he has just turned, and the state that he is in. */
function meanwhile(sight: Sight<Chase>): Part[] {
  const last = sight.recent.findLast(({ fact }) => fact.type === "drew" || fact.type === "turned")?.fact;
  const own = sight.own(RUNNER);
  const state = own ? [belongingsOf(own)] : [];
  if (last?.type !== "drew") return state;
  const effect = { text: EFFECTS[effectOf(last.card)] };
  return [{ type: "cards", cards: [faceOfCard(last.card), effect] }, ...state];
}

export const presentation: Presentation<Chase, Picked> = {
  scene,
  offers: (asked, picked) =>
    asked.step.kind === "command"
      ? pursuerOffers(asked, picked, at(asked.view.open.pursuers, asked.step.id))
      : runnerOffers(asked, picked),
  preview,
  terrain,
  guide,
  meanwhile,
  tally: ({ open, scenario: { toBeat, nightfall } }) => [
    `Move ${Math.max(1, open.move)}`,
    toBeat > 0 && open.move <= toBeat ? `${toBeat} to beat` : `night at ${nightfall}`,
  ],
  hidesScores: true,
  pace: ({ fact }) => (isRoll(fact) && !TENSE.test(fact.check) ? 0 : PACE[fact.type]),
  hints: {
    runner: "Cross the river to the north. Pick a gait, tap where to go, and confirm. Running leaves tracks.",
    command:
      "You see only what your men see. Pick a pace and tap where to go. Creep or search to find a hidden man.",
  },
  sheetHeight: (seat) => (seat === RUNNER ? 20.5 : 14.5),
};
