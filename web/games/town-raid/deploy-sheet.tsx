import { createMemo, For, type JSX, Show } from "solid-js";
import type { Placing } from "#shared/games/town-raid/bot/placing.ts";
import { placeRule } from "#shared/games/town-raid/rules/deployment.ts";
import { roleOf } from "#shared/games/town-raid/text/names.ts";
import type { Open, Raid } from "#shared/games/town-raid/types.ts";
import { onGrid, squareName } from "#shared/space/grid.ts";
import { askOf } from "#web/stage/sheets.tsx";
import type { Stage } from "#web/stage/stage.ts";
import { FigureIcon } from "#web/svg-board/base.tsx";
import { Button } from "#web/ui/button.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import type { Deploying } from "./deploying.ts";
import { kitWords, lookOf } from "./looks.ts";

function placeWords({ field }: Open, { type, square }: Placing): string {
  if (type === "barricade") return "Build it here";
  return onGrid(field, square)
    ? `Place at ${squareName(square)}`
    : `Wait below ${squareName(square).charAt(0)}`;
}

export function DeploySheet(props: {
  stage: Stage<Raid>;
  deploying: Deploying;
  placing: Placing;
}): JSX.Element {
  const { stage, deploying } = props;
  const kinds = createMemo(() => {
    const waiting = deploying.waiting();
    const firsts = waiting.filter(
      (figure) => waiting.find((other) => kitWords(other) === kitWords(figure)) === figure,
    );
    return firsts.map((figure) => ({
      figure,
      count: waiting.filter((other) => kitWords(other) === kitWords(figure)).length,
    }));
  });
  const title = (): string => {
    const asked = stage.prompt();
    return asked ? askOf(stage as unknown as Stage, asked) : "";
  };
  const hint = (): string => {
    if (props.placing.type === "barricade") return "Tap a grid line in the northern three quarters.";
    if (props.placing.type === "place-cow")
      return "Tap a lit square. The south edge is the raiders', and the other three are safe.";
    return `Tap a lit square. ${placeRule(stage.state(), stage.seat() ?? 0)}`;
  };
  return (
    <Sheet
      steady
      title={title()}
      hint={hint()}
      actions={
        <>
          <Show when={stage.canUndo()}>
            <Button variant="stacked" icon="undo" onClick={stage.undo}>
              Undo
            </Button>
          </Show>
          <Show when={deploying.waiting().length > 1}>
            <Button variant="stacked" icon="suggest" onClick={() => stage.act({ type: "place-rest" })}>
              Place the rest
            </Button>
          </Show>
          <Button variant="primary" onClick={() => stage.act(props.placing)}>
            {placeWords(stage.open(), props.placing)}
          </Button>
        </>
      }
    >
      <div class="raid-reserve">
        <For each={kinds()}>
          {({ figure, count }) => (
            <Button
              variant="stacked"
              title={kitWords(figure)}
              aria-pressed={props.placing.type === "place" && props.placing.figure === figure.id}
              onClick={() => deploying.chooseFigure(figure.id)}
            >
              <FigureIcon look={lookOf(figure)} />
              {count} × {roleOf(figure)}
            </Button>
          )}
        </For>
      </div>
    </Sheet>
  );
}
