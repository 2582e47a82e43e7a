import { Show } from "solid-js";
import { presentation } from "#shared/games/gunfight/presentation.ts";
import type { GameScreens } from "#web/games/screens.ts";
import { screensOf } from "#web/games/screens.ts";
import { StandingOrders } from "#web/mechanics/standing-orders.tsx";
import { CharacterCard } from "./character-card.tsx";
import { createMuster, MusterSheet } from "./muster.tsx";
import { Outcome } from "./outcome.tsx";
import { PosseBuilder } from "./posse-builder.tsx";
import "./gunfight.css";

export const screens: GameScreens = screensOf(presentation, {
  parts(stage, controller) {
    const muster = createMuster(stage);
    return {
      Overlay: () => (
        <>
          <Show when={stage.real().open.men[Number(controller.inspected())]}>
            {(man) => <CharacterCard stage={stage} man={man()} />}
          </Show>
          <PosseBuilder stage={stage} muster={muster} />
        </>
      ),
      sheets: { muster: () => <MusterSheet stage={stage} muster={muster} /> },
      Outcome: () => <Outcome stage={stage} onPick={controller.inspect} />,
      Reactions: () => <StandingOrders stage={stage} />,
    };
  },
});
