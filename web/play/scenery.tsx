import { type Component, type JSX, Show, untrack } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Types } from "#shared/engine/types.ts";
import type { GameScreens, OwnParts } from "#web/games/screens.ts";
import type { Stage } from "#web/stage/stage.ts";
import { createController } from "./controller.ts";
import { Parts } from "./parts.tsx";
import { type Pins, PlayBoard } from "./play-board.tsx";
import { PlaySheet } from "./play-sheet.tsx";
import { createSight } from "./sight.ts";

/** The parts of the screen that show one game. They are made together, so that they share a controller. */
export interface Scenery extends Pick<OwnParts<Types>, "Breakdown" | "Reactions"> {
  /** It is also drawn for spectators and in replays, where there is never a decision. */
  Board: Component<{ pins?: Pins }>;
  /** The sheet for my decision, or for a live window. */
  Decision: Component;
  Meanwhile: Component;
  Outcome: Component;
}

export function createScenery(stage: Stage, screens: GameScreens): Scenery {
  const sight = createSight(stage);
  const controller = createController(stage, screens, sight);
  const { Overlay, sheets, Outcome, ...rest } = screens.parts?.(stage, controller) ?? {};
  const Usual = (): JSX.Element => (
    <Show when={controller.presented()}>
      {(first) => <PlaySheet stage={stage} controller={controller} first={untrack(first)} />}
    </Show>
  );
  return {
    ...rest,
    Board: (props) => (
      <>
        <PlayBoard
          stage={stage}
          presentation={screens}
          sight={sight}
          controller={controller}
          pins={props.pins}
        />
        <Dynamic component={Overlay} />
      </>
    ),
    Decision: () => (
      <Dynamic component={sheets?.[(stage.window() ?? stage.prompt())?.step.kind ?? ""] ?? Usual} />
    ),
    Meanwhile: () => <Parts parts={screens.meanwhile?.(sight())} />,
    Outcome: () => (
      <>
        <Parts parts={screens.outcome?.(sight())} />
        <Dynamic component={Outcome} />
      </>
    ),
  };
}
