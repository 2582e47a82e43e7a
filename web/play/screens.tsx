import { type Component, type JSX, Show, untrack } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Types } from "#shared/engine/types.ts";
import type { Selection } from "#shared/skirmish/offers.ts";
import { plainTerrain, sightOf } from "#shared/skirmish/plain.ts";
import { anyPresentation, type Presentation } from "#shared/skirmish/presentation.ts";
import { layersOfStill } from "#web/art/picture.tsx";
import { Layers } from "#web/art/svg.tsx";
import type { DraftProps, GameScreens, Scenery } from "#web/games/screens.ts";
import type { Stage } from "#web/stage/stage.ts";
import { type Controller, createController } from "./controller.ts";
import { Parts } from "./parts.tsx";
import { PlayBoard } from "./play-board.tsx";
import { PlaySheet } from "./play-sheet.tsx";
import { createSight } from "./sight.ts";

/** The few parts of a game's screen that plain data cannot describe. */
export interface OwnParts<T extends Types> extends Pick<Scenery, "Breakdown" | "Outcome" | "Reactions"> {
  /** Laid over the board. */
  Overlay?: Component;
  /** By kind of step, a `Sheet` in place of the usual one: a posse builder, say. */
  sheets?: Partial<Record<T["step"]["kind"], Component>>;
}

interface Own<T extends Types> {
  parts?(stage: Stage<T>, controller: Controller): OwnParts<T>;
  Lobby?: Component<DraftProps<T>>;
}

/** A game's whole screen, from its pure functions and whatever is truly its own. */
export function screensOf<T extends Types, S extends Selection<T>>(
  typed: Presentation<T, S>,
  typedOwn: Own<T> = {},
): GameScreens {
  const [presentation, own] = [anyPresentation(typed), typedOwn as Own<Types>];
  const { terrain = plainTerrain } = presentation;
  return {
    scenery(stage) {
      const sight = createSight(stage);
      const controller = createController(stage, presentation, sight);
      const { Overlay, sheets, Outcome, ...rest } = own.parts?.(stage, controller) ?? {};
      const Usual = (): JSX.Element => (
        <Show when={controller.presented()}>
          {(first) => <PlaySheet stage={stage} controller={controller} first={untrack(first)} />}
        </Show>
      );
      return {
        ...rest,
        Board: () => (
          <>
            <PlayBoard stage={stage} presentation={presentation} sight={sight} controller={controller} />
            <Dynamic component={Overlay} />
          </>
        ),
        Prompt: () => <Dynamic component={sheets?.[stage.prompt()?.step.kind ?? ""] ?? Usual} />,
        Window: Usual,
        Meanwhile: () => <Parts parts={presentation.meanwhile?.(sight())} />,
        Outcome: () => (
          <>
            <Parts parts={presentation.outcome?.(sight())} />
            <Dynamic component={Outcome} />
          </>
        ),
      };
    },
    Terrain: (props) => (
      <Layers of={layersOfStill({ size: props.size, terrain: terrain(props.size, props.pieces) })} />
    ),
    Miniature: (props) => <Layers of={layersOfStill(presentation.scene(sightOf(props.state)))} />,
    tally: (state) => presentation.tally?.(state) ?? [],
    showsScores: !presentation.hidesScores,
    pace: presentation.pace,
    hints: presentation.hints ?? {},
    sheetHeight: (seat) => `${presentation.sheetHeight?.(seat) ?? 13}rem`,
    Lobby: own.Lobby,
  };
}
