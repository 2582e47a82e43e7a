// What a prompt draws on the table. Lines keep their width in pixels at any zoom.
import { type JSX, Show } from "solid-js";
import { along } from "#shared/space/bearing.ts";
import type { Path } from "#shared/space/path.ts";
import { between, onTable, type Point, within } from "#shared/space/point.ts";
import { type Glyph, GlyphShape } from "#web/art/glyph.tsx";
import { line, merged, oval, polygon } from "#web/art/strokes.ts";
import { paint } from "#web/svg-board/art.tsx";
import { useBoard } from "./context.ts";
import { OnBase } from "./figure.tsx";
import { Pill, type Tone } from "./pill.tsx";
import "./marks.css";

const COLOURS: Record<Tone, string> = { plain: "var(--soot)", act: "var(--teal)", threat: "var(--rust)" };

/** A line on a cream casing, which shows on any terrain. Widths and dashes are in pixels. */
function Cased(props: { d: string; tone: Tone; width: number; dashes?: readonly number[] }): JSX.Element {
  const board = useBoard();
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={props.d} stroke="var(--cream)" stroke-width={(props.width + 2.6) / board.scale()} />
      <path
        d={props.d}
        stroke={COLOURS[props.tone]}
        stroke-width={props.width / board.scale()}
        stroke-dasharray={props.dashes?.map((dash) => dash / board.scale()).join(" ")}
      />
    </g>
  );
}

/** Cuts off whatever reaches past the table's edges. */
function Clipped(props: { children: JSX.Element }): JSX.Element {
  const board = useBoard();
  return (
    <svg width={board.table().w} height={board.table().h} aria-hidden="true">
      {props.children}
    </svg>
  );
}

/** A reach or a range. A threat's ring is dashed. The label keeps clear of `avoid`, such as a ghost. */
export function Ring(props: {
  at: Point;
  radius: number;
  label?: string;
  tone?: Tone;
  avoid?: Point;
}): JSX.Element {
  const board = useBoard();
  const tone = (): Tone => props.tone ?? "act";
  const labelAt = (): Point => {
    const places = [270, 225, 315, 180, 0, 135, 45, 90].map((bearing) =>
      along(props.at, bearing - board.turn(), props.radius),
    );
    const clear = (place: Point): boolean => !props.avoid || !within(place, props.avoid, 40 / board.scale());
    return places.find((place) => onTable(place, board.table()) && clear(place)) ?? props.at;
  };
  return (
    <>
      <Clipped>
        <path d={oval(props.at, props.radius)} fill="#e9fff6" fill-opacity={tone() === "act" ? 0.16 : 0} />
        <Cased
          d={oval(props.at, props.radius)}
          tone={tone()}
          width={2.4}
          dashes={tone() === "act" ? undefined : [7, 6]}
        />
      </Clipped>
      <Show when={props.label}>
        <Pill at={labelAt()} tone={tone()} side={props.radius * board.scale() < 36 ? "above" : "on"}>
          {props.label}
        </Pill>
      </Show>
    </>
  );
}

export function Route(props: { path: Path; tone?: Tone }): JSX.Element {
  return <Cased d={line(...props.path)} tone={props.tone ?? "act"} width={3.2} dashes={[0.1, 6]} />;
}

/** Joins two figures that move as one. Draw it under them. */
export function Bond(props: { from: Point; to: Point }): JSX.Element {
  const board = useBoard();
  const width = (): number => Math.max(32 / board.scale(), 134);
  return (
    <g stroke-linecap="round">
      <path d={line(props.from, props.to)} stroke="var(--soot)" stroke-width={width()} />
      <path d={line(props.from, props.to)} stroke="var(--cream)" stroke-width={width() - 2 / board.scale()} />
    </g>
  );
}

/** Where a figure would end up. */
export function Ghost(props: { at: Point; glyph: Glyph; radius?: number; tone?: Tone }): JSX.Element {
  const colour = (): string => COLOURS[props.tone ?? "act"];
  return (
    <OnBase at={props.at} radius={props.radius}>
      <circle r="13.5" fill="var(--teal-wash)" stroke="var(--cream)" stroke-width="3" data-ghost />
      <circle r="12.5" fill="none" stroke={colour()} stroke-width="2" stroke-dasharray="4.5 2.64" />
      <GlyphShape glyph={props.glyph} size={16} colour={colour()} />
    </OnBase>
  );
}

/** Who sees whom. A blocked line is dotted and dark. */
export function SightLine(props: {
  from: Point;
  to: Point;
  label?: string;
  tone?: Tone;
  blocked?: boolean;
}): JSX.Element {
  const tone = (): Tone => (props.blocked ? "plain" : (props.tone ?? "threat"));
  return (
    <>
      <Cased
        d={line(props.from, props.to)}
        tone={tone()}
        width={1.8}
        dashes={props.blocked ? [0.1, 6] : [5, 5]}
      />
      <Show when={props.label}>
        <Pill at={between(props.from, props.to, 0.5)} tone={tone()}>
          {props.label}
        </Pill>
      </Show>
    </>
  );
}

/** A shot, which flies when it is first drawn and then stays as a line. A hit ends in a ring. */
export function Shot(props: { from: Point; to: Point; hit?: boolean }): JSX.Element {
  const board = useBoard();
  const d = (): string => line(props.from, props.to);
  return (
    <g fill="none" opacity={props.hit ? 1 : 0.6}>
      <path class="shot" d={d()} pathLength="1" stroke="var(--cream)" stroke-width={4.5 / board.scale()} />
      <path
        class="shot"
        d={d()}
        pathLength="1"
        stroke={COLOURS[props.hit ? "threat" : "plain"]}
        stroke-width={2 / board.scale()}
      />
      <Show when={props.hit}>
        <OnBase at={props.to}>
          <circle class="shot-impact" r="17" stroke="var(--rust)" stroke-width="3" />
        </OnBase>
      </Show>
    </g>
  );
}

/** Ground that the enemy can see. Areas wound the same way merge where they overlap. */
export function Hatch(props: { areas: readonly (readonly Point[])[] }): JSX.Element {
  return (
    <Clipped>
      <path d={merged(props.areas, polygon)} fill={paint("hatch")} />
    </Clipped>
  );
}

/** Areas that may be picked, such as where to deploy. */
export function Zone(props: { areas: readonly (readonly Point[])[]; tone?: Tone }): JSX.Element {
  const d = (): string => merged(props.areas, polygon);
  return (
    <>
      <path d={d()} fill={props.tone === "threat" ? "var(--fire)" : "var(--teal-wash)"} fill-opacity=".4" />
      <Cased d={d()} tone={props.tone ?? "act"} width={1.6} dashes={[6, 5]} />
    </>
  );
}
