import { For, type JSX, Show } from "solid-js";
import type { State } from "#shared/engine/state.ts";
import { lastTurn } from "#shared/games/town-raid/rules/endings.ts";
import { grazing, onBoard } from "#shared/games/town-raid/rules/zones.ts";
import type { Raid } from "#shared/games/town-raid/types.ts";
import { anyScreens, type GameScreens, type Scenery } from "#web/games/screens.ts";
import type { Stage } from "#web/stage/stage.ts";
import type { Beat } from "#web/stage/timeline.ts";
import { Cow } from "#web/svg-board/art.tsx";
import { RaidBoard } from "./board.tsx";
import { Breakdown } from "./breakdown.tsx";
import { createCommand } from "./command.ts";
import { DeploySheet } from "./deploy-sheet.tsx";
import { createDeploying } from "./deploying.ts";
import { ForceBuilder } from "./force-builder.tsx";
import { GoSheet, Points } from "./go-sheet.tsx";
import { wavesOf } from "./herd.tsx";
import { Houses } from "./houses.tsx";
import { BASE, cowAt, fieldSize, figureAt } from "./layout.ts";
import { lookOf } from "./looks.ts";
import { BarricadeArt, Terrain } from "./terrain.tsx";
import "./town-raid.css";

function scenery(stage: Stage<Raid>): Scenery {
  const command = createCommand(stage);
  const deploying = createDeploying(stage);
  return {
    Board: () => <RaidBoard stage={stage} command={command} deploying={deploying} />,
    Prompt: () => (
      <>
        <Show when={deploying.placing()}>
          {(placing) => <DeploySheet stage={stage} deploying={deploying} placing={placing()} />}
        </Show>
        <Show when={command.table()}>
          {(table) => (
            <Show when={table().open.go}>
              {(go) => <GoSheet stage={stage} command={command} table={table()} go={go()} />}
            </Show>
          )}
        </Show>
      </>
    ),
    Meanwhile: () => <Show when={stage.open().go}>{(go) => <Points go={go()} />}</Show>,
    Breakdown: () => <Breakdown table={stage.state()} />,
    Outcome: () => <Breakdown table={stage.state()} brief />,
  };
}

function Miniature(props: { state: State<Raid> }): JSX.Element {
  const open = () => props.state.open;
  return (
    <>
      <Terrain size={fieldSize(open())} pieces={open().field.pieces} />
      <BarricadeArt barricade={open().field.barricade} />
      <Houses table={props.state} />
      <For each={grazing(open())}>
        {({ id, heading }) => (
          <Cow piece={{ kind: "cow", ...cowAt(open(), id), w: 280, h: 280, angle: heading * 45 }} coat={id} />
        )}
      </For>
      <For each={open().figures.filter((figure) => onBoard(open(), figure))}>
        {(figure) => {
          const { x, y } = figureAt(open(), figure.id);
          return (
            <circle
              cx={x}
              cy={y}
              r={BASE}
              fill={lookOf(figure).colour}
              stroke="var(--cream)"
              stroke-width="24"
            />
          );
        }}
      </For>
    </>
  );
}

/** Long enough to read the cards, or to watch the cattle run. */
function pace({ fact, before }: Beat<Raid>): number | undefined {
  switch (fact.type) {
    case "stampede":
      return wavesOf(fact.legs) * 320 + 250;
    case "fought":
    case "joker":
      return 1200;
    case "shot":
    case "cow-attacked":
    case "morale":
    case "turn-began":
      return 900;
    case "torched":
    case "doused":
    case "recovery":
    case "go-began":
      return 700;
    case "placed":
    case "cow-placed":
      return before.scenario.byHand ? 120 : 0;
    default:
      return undefined;
  }
}

export const screens: GameScreens = anyScreens<Raid>({
  scenery,
  Terrain,
  Miniature,
  tally: (state) => [state.open.turn === 0 ? "Deploying" : `Turn ${state.open.turn} of ${lastTurn(state)}`],
  showsScores: true,
  pace,
  hints: {
    act: "Your card is your action points. Tap a figure, then a square or a target. A Joker ends the turn. Tap a score to see how to win.",
    deploy: "Tap the table to choose a place, or take the suggestion with the main button.",
  },
  Lobby: ForceBuilder,
});
