import type { Presentation } from "#shared/skirmish/presentation.ts";
import { deployOffers } from "./offers/deploy.ts";
import { goOffers, type Picked, pointsLeft } from "./offers/go.ts";
import { preview } from "./preview.ts";
import { lastTurn } from "./rules/endings.ts";
import { terrain } from "./scene/terrain.ts";
import { scene } from "./scene.ts";
import { guide } from "./text/guide.ts";
import type { Raid } from "./types.ts";

/** Milliseconds, by event: long enough to read the cards. */
const PACE: Readonly<Partial<Record<string, number>>> = {
  fought: 1200,
  joker: 1200,
  shot: 900,
  "cow-attacked": 900,
  morale: 900,
  "turn-began": 900,
  torched: 700,
  doused: 700,
  recovery: 700,
  "go-began": 700,
};

export const presentation: Presentation<Raid, Picked> = {
  scene,
  offers(asked, picked) {
    const { go } = asked.view.open;
    if (asked.step.kind === "deploy") return deployOffers(asked, picked);
    return go && asked.step.kind === "act" ? goOffers(asked, picked, go) : undefined;
  },
  preview,
  terrain,
  guide,
  meanwhile: ({ open }) => (open.go ? [pointsLeft(open.go)] : []),
  tally: (state) => [state.open.turn === 0 ? "Deploying" : `Turn ${state.open.turn} of ${lastTurn(state)}`],
  pace({ fact, before }) {
    if (fact.type === "stampede") return ((fact.legs.at(-1)?.wave ?? 0) + 1) * 320 + 250;
    if (fact.type === "placed" || fact.type === "cow-placed") return before.scenario.byHand ? 120 : 0;
    return PACE[fact.type];
  },
  hints: {
    act: "Your card is your action points. Tap a figure, then a square or a target. A Joker ends the turn. Tap a score to see how to win.",
    deploy: "Tap the table to choose a place, or take the suggestion with the main button.",
  },
  sheetHeight: () => 17,
};
