import { at } from "#shared/engine/lists.ts";
import { REFEREE } from "#shared/engine/types.ts";
import { isOrdering } from "#shared/mechanics/activation/activation.ts";
import { deckTally } from "#shared/mechanics/activation/screen/hands.ts";
import { activationPresentation } from "#shared/mechanics/activation/screen/presentation.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { pointsOf } from "./rules/ending.ts";
import { host } from "./rules/turns.ts";
import { allegiancesOf } from "./ruleset/lookup.ts";
import { isReal } from "./ruleset/schema.ts";
import { actionScreen } from "./screen/actions.ts";
import { realOffers } from "./screen/real-offers.ts";
import { scene, terrain } from "./screen/scene.ts";
import { buyOffers, deployOffers, type Selected } from "./screen/set-up.ts";
import { guide } from "./text/guide.ts";
import type { Skirmish, Table } from "./types.ts";

const turns = activationPresentation(host, actionScreen);

/** Milliseconds, by event. */
const PACE: Readonly<Partial<Record<string, number>>> = {
  shot: 700,
  fought: 700,
  lapsed: 900,
  triggered: 1500,
  noted: 0,
  waited: 0,
};

/** The row of scores shows only the seats. */
const ownSidesPoints = (table: Table): string[] =>
  allegiancesOf(table.scenario).flatMap(({ seat, team }, side) =>
    seat === REFEREE && team === side
      ? `${at(table.scenario.sides, side).name}: ${pointsOf(table)[side]}`
      : [],
  );

export const presentation: Presentation<Skirmish, Selected> = {
  scene,
  terrain,
  guide,
  offers(asked, picked) {
    const { step, view } = asked;
    const real = isReal(view.scenario);
    if (step.kind === "muster") return real ? undefined : buyOffers(asked, picked);
    if (step.kind === "deploy") return deployOffers(asked, picked);
    return real && (isOrdering(step) || step.kind === "card")
      ? realOffers(asked, picked)
      : turns.offers(asked, picked);
  },
  preview: (asked, order) => (isReal(asked.view.scenario) ? {} : turns.preview(asked, order)),
  // A rival who hands in changes the table, but a half-bought force must outlast that.
  occasion: (asked) => (asked.step.kind === "muster" ? "muster" : turns.occasion(asked)),
  meanwhile: (sight) => (isReal(sight.scenario) ? [] : turns.meanwhile(sight)),
  outcome: (sight) => ownSidesPoints(sight).map((text) => ({ type: "text", text })),
  tally(table) {
    const { open, scenario } = table;
    if (open.round === 0) return ["Setting up"];
    return [
      `Turn ${open.round} of ${scenario.turns}`,
      ...[...ownSidesPoints(table), ...deckTally(table)].slice(0, 1),
    ];
  },
  pace: (seen) => PACE[seen.fact.type] ?? turns.pace(seen),
  hints: { card: turns.hints.card, write: turns.hints.write, "turn-act": turns.hints["turn-act"] },
  sheetHeight: () => 17,
};
