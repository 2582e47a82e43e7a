import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { canAct } from "#shared/games/town-raid/rules/actions.ts";
import { enemyZones } from "#shared/games/town-raid/rules/zones.ts";
import { figureName } from "#shared/games/town-raid/text/names.ts";
import type { Figure as Fighter, Raid } from "#shared/games/town-raid/types.ts";
import { centreOf, SQUARE, squareAt, squareName } from "#shared/space/grid.ts";
import { between, type Point, type Size } from "#shared/space/point.ts";
import { repeated, times } from "#web/art/strokes.ts";
import { closeUpOf, type Focus } from "#web/board/view.ts";
import type { Stage } from "#web/stage/stage.ts";
import { StageBoard } from "#web/stage/stage-board.tsx";
import { Figure } from "#web/svg-board/figure.tsx";
import { Shot } from "#web/svg-board/marks.tsx";
import { Drawn } from "./cards.tsx";
import type { Command } from "./command.ts";
import { pointAimedAt } from "./deeds.ts";
import type { Deploying } from "./deploying.ts";
import { Herd } from "./herd.tsx";
import { LabelledHouses } from "./houses.tsx";
import { BASE, boardSize, cowAt, fieldSize, figureAt, layoutOf, MUSTER_DEPTH } from "./layout.ts";
import { badgesOf, kitWords, lookOf } from "./looks.ts";
import { DeedPreview, DriveArrows, EnemyZones, Lit, PlacingPreview, Reach } from "./marks.tsx";
import { BarricadeArt, Terrain } from "./terrain.tsx";

interface BoardProps {
  stage: Stage<Raid>;
  command: Command;
  deploying: Deploying;
}

/** Squares of 44 pixels. */
const FINGER_SCALE = 44 / SQUARE;

const around = (a: Point, b: Point): Focus => ({
  ...between(a, b, 0.5),
  w: Math.abs(a.x - b.x) + 2 * SQUARE,
  h: Math.abs(a.y - b.y) + 2 * SQUARE,
});

/** The squares' letters and numbers, which the log uses, and the lanes in which raiders wait. */
function Margins(props: { size: Size; muster: boolean }): JSX.Element {
  const columns = (): number => props.size.w / SQUARE;
  return (
    <>
      <Show when={props.muster}>
        <rect y={props.size.h} width={props.size.w} height={MUSTER_DEPTH} fill="var(--leaf-lo)" />
        <path
          class="raid-lanes"
          d={`M0 ${props.size.h}H${props.size.w}${repeated(columns() - 1, (line) => `M${(line + 1) * SQUARE} ${props.size.h}v${MUSTER_DEPTH}`)}`}
        />
      </Show>
      <g class="raid-ranks">
        <For each={times(columns(), (index) => index)}>
          {(index) => (
            <text x={(index + 0.5) * SQUARE} y="80">
              {squareName(squareAt(index + 1, 1)).charAt(0)}
            </text>
          )}
        </For>
        <For each={times(props.size.h / SQUARE, (index) => index)}>
          {(index) => (
            <text x="52" y={(index + 0.6) * SQUARE}>
              {index + 1}
            </text>
          )}
        </For>
      </g>
    </>
  );
}

function Piece(props: BoardProps & { figure: Fighter }): JSX.Element {
  const { stage, command } = props;
  const spot = () => layoutOf(stage.open()).figures.get(props.figure.id);
  const mine = (): boolean => command.table() !== undefined && canAct(stage.open(), props.figure);
  const path = (): Point[] | undefined => {
    const fact = stage.beat()?.fact;
    if (fact?.type !== "moved" || fact.figure !== props.figure.id) return undefined;
    return [...fact.path.slice(0, -1).map(centreOf), figureAt(stage.open(), fact.figure)];
  };
  const downed = (): boolean => props.figure.status === "downed";
  const figure = createMemo(() => props.figure);
  return (
    <Show when={spot()}>
      {(place) => (
        <Figure
          id={String(figure().id)}
          label={`${capitalised(figureName(figure()))}: ${kitWords(figure())}${downed() ? ", downed" : ""}`}
          at={place().at}
          radius={place().radius}
          path={path()}
          look={lookOf(figure())}
          badges={place().radius === BASE ? badgesOf(figure()) : []}
          lying={downed()}
          wounds={downed() ? 1 : 0}
          faded={stage.open().go?.done.includes(figure().id)}
          selected={command.actor()?.id === figure().id}
          selectable={mine()}
          draggable={mine()}
          threatened={command.options().some((deed) => "target" in deed && deed.target === figure().id)}
        />
      )}
    </Show>
  );
}

export function RaidBoard(props: BoardProps): JSX.Element {
  const { stage, command, deploying } = props;
  const field = createMemo(() => stage.open().field);
  const pieces = createMemo(() => field().pieces);
  const size = fieldSize(stage.open());
  const whole = boardSize(stage.state());

  const over = (): boolean => Boolean(stage.state().flow.result);

  /** The blow or shot being played out. */
  const blow = createMemo(() => {
    const { fact, before } = stage.beat() ?? {};
    if (!before || (fact?.type !== "shot" && fact?.type !== "fought" && fact?.type !== "cow-attacked"))
      return undefined;
    const to =
      fact.type === "cow-attacked" ? cowAt(before.open, fact.cow) : figureAt(before.open, fact.target);
    const hit = fact.type === "shot" ? fact.hit : fact.type === "fought" || fact.killed;
    return { from: figureAt(before.open, fact.figure), to, hit };
  });

  const focus = createMemo((last: Focus | undefined): Focus | undefined => {
    const [open, actor, deed, fact] = [stage.open(), command.actor(), command.deed(), stage.beat()?.fact];
    const struck = blow();
    if (over()) return { x: whole.w / 2, y: whole.h / 2, ...whole };
    if (deploying.squares().length > 0) return closeUpOf(deploying.squares().map(centreOf), SQUARE);
    if (actor && deed && deed.type !== "move") return around(centreOf(actor.at), pointAimedAt(open, deed));
    if (actor) return { ...centreOf(actor.at), w: 7 * SQUARE, h: 7 * SQUARE };
    if (struck) return around(struck.from, struck.to);
    const place = fact && "figure" in fact && open.turn > 0 ? figureAt(open, fact.figure) : undefined;
    return place ? around(place, place) : last;
  }, undefined);

  const zones = createMemo(() => {
    const table = command.table();
    return table?.open.go ? [...enemyZones(table, table.open.go.seat)] : [];
  });
  const drives = createMemo(() => {
    const deed = command.deed();
    return deed?.type === "drive"
      ? command.options().filter((each) => each.type === "drive" && each.cow === deed.cow)
      : [];
  });
  const preview = createMemo(() => {
    const [table, deed] = [command.table(), command.deed()];
    return table && deed && { table, deed };
  });

  return (
    <StageBoard
      label="The town"
      size={whole}
      focus={focus()}
      minScale={stage.open().turn > 0 && !over() ? FINGER_SCALE : 0}
      keyStep={SQUARE}
      onTap={(point) => (command.table() ? command.tap(point) : deploying.tap(point))}
      onDrag={({ id, to, phase }) => command.drag(Number(id), phase === "cancel" ? undefined : to)}
      terrain={
        <>
          <Terrain size={size} pieces={pieces()} />
          <Margins size={size} muster={whole.h > size.h} />
          <BarricadeArt barricade={field().barricade} />
        </>
      }
    >
      <g class="raid-board">
        <LabelledHouses table={stage.state()} />
        <Lit squares={deploying.squares()} />
        <Show when={drives().length > 0} fallback={<Reach routes={command.routes()} />}>
          <DriveArrows
            from={command.actor()?.at ?? 0}
            drives={drives().filter((deed) => deed.type === "drive")}
          />
        </Show>
        <EnemyZones squares={zones()} />
        <Herd stage={stage} />
        <Show when={preview()}>{(shown) => <DeedPreview {...shown()} />}</Show>
        <Index each={stage.open().figures}>{(figure) => <Piece {...props} figure={figure()} />}</Index>
        <Show when={deploying.placing()}>
          {(placing) => <PlacingPreview open={stage.open()} placing={placing()} />}
        </Show>
        <Show when={blow()} keyed>
          {(shot) => <Shot {...shot} />}
        </Show>
        <Drawn stage={stage} hidden={command.chosen() || over()} />
      </g>
    </StageBoard>
  );
}
