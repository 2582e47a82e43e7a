import { deckTally } from "#shared/mechanics/activation/screen/hands.ts";
import { activationPresentation } from "#shared/mechanics/activation/screen/presentation.ts";
import type { Picked } from "#shared/mechanics/activation/screen/types.ts";
import { seatsLeft } from "#shared/mechanics/activation/state.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { host } from "./rules/turns.ts";
import { actionScreen } from "./screen/actions.ts";
import { scene } from "./screen/scene.ts";
import { terrain } from "./screen/town.ts";
import { guide } from "./text/guide.ts";
import type { Gunfight } from "./types.ts";

const turns = activationPresentation(host, actionScreen);

/** Milliseconds, by event. */
const PACE: Readonly<Partial<Record<string, number>>> = { disobeyed: 1100, shot: 800 };

const ORDER_HINT = `${turns.hints.act} Red lines show who can shoot him.`;

export const presentation: Presentation<Gunfight, Picked<Gunfight>> = {
  ...turns,
  scene,
  terrain,
  guide,
  outcome({ open, flow }) {
    const { winners = [], scores = [], ending } = flow.result ?? {};
    const level = seatsLeft(open).filter((seat) => scores[seat] === scores[winners[0] ?? -1]);
    const text = "The points were level, so more men alive decided it.";
    return ending === "clock" && level.length > winners.length ? [{ type: "text", style: "hint", text }] : [];
  },
  tally: (table) =>
    table.open.round === 0
      ? ["Mustering"]
      : [`Round ${table.open.round} of ${table.scenario.rounds}`, ...deckTally(table)],
  pace: (seen) => PACE[seen.fact.type] ?? turns.pace(seen),
  hints: {
    ...turns.hints,
    muster: "Good men cost more, but hit and obey more often. Which is which stays your secret.",
    act: ORDER_HINT,
    "fate-act": ORDER_HINT,
  },
  sheetHeight: () => 18,
};
