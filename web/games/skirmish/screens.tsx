import { lazy } from "solid-js";
import { presentation } from "#shared/games/skirmish/presentation.ts";
import { isReal } from "#shared/games/skirmish/ruleset/schema.ts";
import { StandingOrders } from "#web/mechanics/standing-orders.tsx";
import { type GameScreens, screensOf } from "#web/play/contract.ts";
import { RosterSheet } from "./roster.tsx";

export const screens: GameScreens = screensOf(presentation, {
  Forms: lazy(() => import("./editor/forms.tsx")),
  parts: (viewer, controller) => ({
    sheets: isReal(viewer.scenario())
      ? { muster: () => <RosterSheet viewer={viewer} controller={controller} /> }
      : {},
    Reactions: () => <StandingOrders viewer={viewer} />,
  }),
});
