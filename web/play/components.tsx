import { type Component, createSignal, type JSX, Show, untrack } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Types } from "#shared/engine/types.ts";
import type { Spotlight } from "#shared/skirmish/story.ts";
import type { GameScreens, OwnParts } from "#web/play/contract.ts";
import type { Viewer } from "#web/viewer/viewer.ts";
import { createController } from "./controller.ts";
import { type Pins, PlayBoard } from "./play-board.tsx";
import { whereOf } from "./reading/past.ts";
import { Parts } from "./sheet/parts.tsx";
import { PlaySheet } from "./sheet/play-sheet.tsx";
import { createSight } from "./sight.ts";

/** The parts of the screen that show one game. They are made together, so that they share a controller. */
export interface GameComponents extends Pick<OwnParts<Types>, "Reactions"> {
  /** It is also drawn for spectators and in replays, where there is never a decision. */
  Board: Component<{ pins?: Pins }>;
  /** The sheet for my decision, or for a live window. */
  Decision: Component;
  Meanwhile: Component;
  Outcome: Component;
  /** If a line of the log happened somewhere, the means to show that on the board. */
  locate(at: number): (() => void) | undefined;
}

export function createComponents(viewer: Viewer, screens: GameScreens): GameComponents {
  const sight = createSight(viewer);
  const controller = createController(viewer, screens, sight);
  const { Overlay, sheets, Outcome, ...rest } = screens.parts?.(viewer, controller) ?? {};
  const spotlight = createSignal<Spotlight>();
  const Usual = (): JSX.Element => (
    <Show when={controller.presented()}>
      {(first) => <PlaySheet viewer={viewer} controller={controller} first={untrack(first)} />}
    </Show>
  );
  return {
    ...rest,
    locate(at) {
      const where = whereOf(viewer, screens, at);
      return where && (() => spotlight[1](where));
    },
    Board: (props) => (
      <>
        <PlayBoard
          viewer={viewer}
          presentation={screens}
          sight={sight}
          controller={controller}
          spotlight={spotlight}
          pins={props.pins}
        />
        <Dynamic component={Overlay} />
      </>
    ),
    Decision: () => (
      <Dynamic component={sheets?.[(viewer.window() ?? viewer.prompt())?.step.kind ?? ""] ?? Usual} />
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
