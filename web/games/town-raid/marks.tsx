import { createMemo, For, type JSX, Match, Show, Switch } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import type { Placing } from "#shared/games/town-raid/bot/placing.ts";
import { awayFrom } from "#shared/games/town-raid/rules/combat/melee.ts";
import type { Deed, OrderOf } from "#shared/games/town-raid/rules/orders.ts";
import { fateAt, stampede } from "#shared/games/town-raid/rules/plunder/stampede.ts";
import type { Leg, Open, Table } from "#shared/games/town-raid/types.ts";
import { centreOf, neighbour, SQUARE, type Square } from "#shared/space/grid.ts";
import type { Route as Way } from "#shared/space/grid-move.ts";
import { between } from "#shared/space/point.ts";
import { merged, xy } from "#web/art/strokes.ts";
import { Cow, paint } from "#web/svg-board/art.tsx";
import { Ghost, Ring, Route, SightLine } from "#web/svg-board/marks.tsx";
import { Pill } from "#web/svg-board/pill.tsx";
import { pathOfMove, pointAimedAt } from "./deeds.ts";
import { BASE, cowAt, figureAt } from "./layout.ts";
import { lookOf } from "./looks.ts";
import { BarricadeArt } from "./terrain.tsx";

const TILE = SQUARE - 30;
const ROUND = 36;

function tile(square: Square): string {
  const { x, y } = centreOf(square);
  const [side, r] = [TILE - 2 * ROUND, ROUND];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x - side / 2} ${y - TILE / 2}h${side}${corner(1, 1)}v${side}${corner(-1, 1)}h${-side}${corner(-1, -1)}v${-side}${corner(1, -1)}z`;
}

/** Squares that may be tapped. */
export function Lit(props: { squares: readonly Square[] }): JSX.Element {
  return <path class="raid-lit" d={merged(props.squares, tile)} />;
}

/** Each square within a move, with how many squares of the move it takes. */
export function Reach(props: { routes: readonly Way[] }): JSX.Element {
  return (
    <svg aria-hidden="true" overflow="visible">
      <Lit squares={props.routes.map(({ to }) => to)} />
      <For each={props.routes}>
        {({ to, cost }) => (
          <text class="raid-cost" x={centreOf(to).x} y={centreOf(to).y + 32} data-reach={to}>
            {cost}
          </text>
        )}
      </For>
    </svg>
  );
}

export function EnemyZones(props: { squares: readonly Square[] }): JSX.Element {
  const d = createMemo(() => merged(props.squares, tile));
  return (
    <g data-zones={props.squares.length}>
      <path class="raid-zone" d={d()} />
      <path d={d()} fill={paint("hatch")} />
    </g>
  );
}

/** An arrow on each neighbouring square that a cow can be driven towards. */
export function DriveArrows(props: { from: Square; drives: readonly OrderOf<"drive">[] }): JSX.Element {
  return (
    <>
      <Lit squares={props.drives.map(({ direction }) => neighbour(props.from, direction))} />
      <For each={props.drives}>
        {({ direction }) => (
          <path
            class="raid-arrow"
            d="M-55 0H50M5-45L50 0 5 45"
            transform={`translate(${xy(centreOf(neighbour(props.from, direction)))}) rotate(${direction * 45})`}
          />
        )}
      </For>
    </>
  );
}

function GhostCow(props: { square: Square; coat: number; angle?: number }): JSX.Element {
  return (
    <g opacity=".6" data-ghost>
      <Cow
        piece={{ kind: "cow", ...centreOf(props.square), w: 280, h: 280, angle: props.angle ?? 0 }}
        coat={props.coat}
      />
    </g>
  );
}

/** Where each cow of a stampede would end up. */
function Runs(props: { open: Open; legs: readonly Leg[] }): JSX.Element {
  const runs = createMemo(() =>
    [...new Set(props.legs.map(({ cow }) => cow))].map((cow) => {
      const squares = props.legs.filter((leg) => leg.cow === cow).map(({ to }) => to);
      const end = at(squares, squares.length - 1);
      const path = [cowAt(props.open, cow), ...squares.map(centreOf)];
      const [before, last] = [at(path, path.length - 2), centreOf(end)];
      const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
      return { cow, end, path, angle, edge: between(before, last, 0.5), fate: fateAt(props.open.field, end) };
    }),
  );
  return (
    <For each={runs()}>
      {(run) => (
        <>
          <Route path={run.path} tone="plain" />
          <Show
            when={run.fate === "grazing"}
            fallback={
              <Pill at={run.edge} tone={run.fate === "saved" ? "act" : "threat"}>
                {run.fate === "saved" ? "Saved" : "Taken"}
              </Pill>
            }
          >
            <GhostCow square={run.end} coat={run.cow} angle={run.angle} />
          </Show>
        </>
      )}
    </For>
  );
}

/** What a deed would do. For an attack on a cow, that includes where it runs if it lives. */
export function DeedPreview(props: { table: Table; deed: Deed }): JSX.Element {
  const drawing = (): JSX.Element => {
    const { table, deed } = props;
    const { open } = table;
    const figure = at(open.figures, deed.figure);
    const [from, to] = [figureAt(open, figure.id), pointAimedAt(open, deed)];
    if (deed.type === "drive")
      return <Runs open={open} legs={stampede(open, deed.cow, deed.direction, "runs")} />;
    if (deed.type === "move") {
      return (
        <>
          <Route path={[from, ...pathOfMove(table, deed).map(centreOf)]} />
          <Ghost at={to} glyph={lookOf(figure).glyph} radius={BASE} />
        </>
      );
    }
    const fleeing = deed.type === "slaughter" && at(open.cows, deed.cow);
    return (
      <>
        <SightLine from={from} to={to} tone={deed.type === "douse" ? "act" : "threat"} />
        {fleeing && (
          <Runs open={open} legs={stampede(open, fleeing.id, awayFrom(figure, fleeing.at), "runs")} />
        )}
      </>
    );
  };
  return <>{drawing()}</>;
}

export function PlacingPreview(props: { open: Open; placing: Placing }): JSX.Element {
  return (
    <Switch>
      <Match when={props.placing.type === "barricade" && props.placing}>
        {(barricade) => <BarricadeArt barricade={barricade()} />}
      </Match>
      <Match when={props.placing.type === "place" && props.placing}>
        {(place) => (
          <Ghost
            at={centreOf(place().square)}
            glyph={lookOf(at(props.open.figures, place().figure)).glyph}
            radius={BASE}
          />
        )}
      </Match>
      <Match when={props.placing.type === "place-cow"}>
        <Ring at={centreOf(props.placing.square)} radius={SQUARE / 2} />
        <GhostCow square={props.placing.square} coat={props.open.cows.length} />
      </Match>
    </Switch>
  );
}
