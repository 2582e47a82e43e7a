import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { at } from "#shared/engine/lists.ts";
import { capitalised } from "#shared/engine/words.ts";
import { openEdges } from "#shared/games/tears-like-rain/rules/edges.ts";
import { isPresent } from "#shared/games/tears-like-rain/rules/figures.ts";
import { describe, groupName } from "#shared/games/tears-like-rain/text/names.ts";
import type { Edge, Figure as Model, Open, Tears } from "#shared/games/tears-like-rain/types.ts";
import { EdgeBanner, type Edge as Side } from "#web/svg-board/edge-banner.tsx";
import { type Badge, Figure, OnBase } from "#web/svg-board/figure.tsx";
import { Bond } from "#web/svg-board/marks.tsx";
import type { Focus } from "#web/board/view.ts";
import type { Stage } from "#web/stage/stage.ts";
import { StageBoard } from "#web/stage/stage-board.tsx";
import type { Control } from "./control.ts";
import { Happening, pathOf, struck } from "./happenings.tsx";
import { keyOf, lookOf } from "./looks.ts";
import { Rain } from "./rain.tsx";
import { Terrain } from "./terrain.tsx";

const SIDES: Readonly<Record<Edge, Side>> = { north: "top", south: "bottom", east: "right", west: "left" };

function labelOf(open: Pick<Open, "terrain">, figure: Model): string {
  const states =
    "weapon" in figure
      ? []
      : [
          figure.status === "wounded" && "wounded",
          figure.carrying.length > 0 && "helping the wounded",
          figure.strong && "with Desperate Strength",
        ];
  return [capitalised(describe(open, figure)), ...states.filter(Boolean)].join(", ");
}

function badgesOf(figure: Model): Badge[] {
  if ("weapon" in figure) return [];
  if (!figure.kind) return [{ content: groupName(figure.group) }];
  return figure.strong ? [{ content: "2", colour: "var(--teal)" }] : [];
}

export function TearsBoard(props: { stage: Stage<Tears>; control: Control | undefined }): JSX.Element {
  const { stage } = props;
  const table = createMemo(() => stage.open().table);
  const terrain = createMemo(() => stage.open().terrain);
  const villagers = createMemo(() => stage.open().villagers);
  const lying = createMemo(() => struck(stage));
  const bonds = createMemo(() =>
    villagers().flatMap((helper) =>
      helper.carrying.map((id) => ({ from: helper.at, to: at(villagers(), id).at })),
    ),
  );

  // A close-up lasts while its orders play out, and ends with the go or when someone breaks in.
  const spell = createMemo(() => {
    const { go, result } = stage.state().flow;
    return `${go.number} ${stage.open().tried.length} ${Boolean(result)}`;
  });
  const whole = (): Focus => ({ x: table().w >> 1, y: table().h >> 1, ...table() });
  const closeUp = createMemo((last: { spell: string; focus: Focus | undefined } | undefined) =>
    !props.control && last?.spell === spell() ? last : { spell: spell(), focus: props.control?.focus },
  );

  const Piece = (piece: { figure: Model }): JSX.Element => {
    const figure = createMemo(() => piece.figure);
    const mood = createMemo(() => props.control?.mood?.(figure()) ?? {});
    const label = createMemo(() => labelOf({ terrain: terrain() }, figure()));
    return (
      <Figure
        id={keyOf(figure())}
        label={label()}
        at={figure().at}
        path={pathOf(stage.beat(), figure())}
        look={lookOf(figure())}
        mounted={figure().mounted}
        wounds={figure().status === "wounded" ? 1 : 0}
        lying={figure().status === "standing" && lying().has(keyOf(figure()))}
        badges={badgesOf(figure())}
        {...mood()}
      />
    );
  };

  return (
    <StageBoard
      label="The table"
      size={table()}
      // The way out is always at the foot of the screen, by the thumb.
      turn={stage.open().exit === "north" ? 180 : 0}
      autoTurn="anticlockwise"
      zoomCrowds
      focus={closeUp().focus ?? whole()}
      terrain={<Terrain size={table()} pieces={terrain()} />}
      onTap={(point, reach) => props.control?.tap?.(point, reach)}
      onDrag={({ id, to, phase }) => phase !== "cancel" && props.control?.drag?.(id, to)}
    >
      <Show when={stage.open().rain}>
        <Rain size={table()} />
      </Show>
      <For each={openEdges(stage.open())}>
        {(edge) => <EdgeBanner edge={SIDES[edge]} label="Escape edge" />}
      </For>
      <Index each={villagers().filter(({ status }) => status === "dead")}>
        {(fallen) => (
          <OnBase at={fallen().at}>
            <circle r="5" fill="var(--soot)" fill-opacity=".3" />
          </OnBase>
        )}
      </Index>
      <Index each={bonds()}>{(bond) => <Bond from={bond().from} to={bond().to} />}</Index>
      <Dynamic component={props.control?.Marks} />
      <g class="tears-figures">
        <Index each={[...stage.open().soldiers, ...villagers()]}>
          {(figure) => (
            <Show when={isPresent(figure())}>
              <Piece figure={figure()} />
            </Show>
          )}
        </Index>
      </g>
      <Happening beat={stage.beat()} />
    </StageBoard>
  );
}
