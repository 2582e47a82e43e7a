import { Show } from "solid-js";
import { presentation } from "#shared/games/gunfight/presentation.ts";
import { StandingOrders } from "#web/mechanics/standing-orders.tsx";
import { type GameScreens, screensOf } from "#web/play/contract.ts";
import { CharacterCard } from "./character-card.tsx";
import { createMuster, MusterSheet } from "./muster.tsx";
import { Outcome } from "./outcome.tsx";
import { PosseBuilder } from "./posse-builder.tsx";
import "./gunfight.css";

export const screens: GameScreens = screensOf(presentation, {
  parts(viewer, controller) {
    const muster = createMuster(viewer);
    return {
      Overlay: () => (
        <>
          <Show when={viewer.real().open.men[Number(controller.inspected())]}>
            {(man) => <CharacterCard viewer={viewer} man={man()} />}
          </Show>
          <PosseBuilder viewer={viewer} muster={muster} />
        </>
      ),
      sheets: { muster: () => <MusterSheet viewer={viewer} muster={muster} controller={controller} /> },
      Outcome: () => <Outcome viewer={viewer} onPick={controller.inspect} />,
      Reactions: () => <StandingOrders viewer={viewer} />,
    };
  },
});
