import { createMemo, Index, type JSX, Show } from "solid-js";
import type { Path } from "#shared/space/path.ts";
import { INCH, type Point, samePoint } from "#shared/space/point.ts";
import { type Glyph, GlyphShape } from "#web/art/glyph.tsx";
import { horse } from "#web/art/glyphs/arms.ts";
import { CENTRE, CIRCLE, line, polar, repeated } from "#web/art/strokes.ts";
import { BASE_RADIUS, Base, type Look } from "#web/svg-board/base.tsx";
import { useBoard } from "./context.ts";
import { Moving } from "./moving.tsx";
import { Upright } from "./upright.tsx";
import "./figure.css";

/** A small disc on a base's rim, holding a glyph or a character or two. */
export interface Badge {
  readonly content: Glyph | string;
  readonly colour?: string;
}

interface FigureProps {
  id: string;
  /** What a screen reader says: who it is, and any state that badges show. */
  label: string;
  at: Point;
  /** The way it came to `at`. */
  path?: Path;
  look: Look;
  /** The true base's radius; half an inch unless given. It is never drawn under 24 px across. */
  radius?: number;
  selected?: boolean;
  selectable?: boolean;
  threatened?: boolean;
  draggable?: boolean;
  /** It has acted, or is only remembered. */
  faded?: boolean;
  lying?: boolean;
  mounted?: boolean;
  wounds?: number;
  /** Two at most, on the left. */
  badges?: readonly Badge[];
  /** A bearing on the table, shown as a notch. */
  facing?: number;
}

const CROSS: Glyph = { box: 12, solid: "M4.8 1.5h2.4v3.3h3.3v2.4H7.2v3.3H4.8V7.2H1.5V4.8h3.3z" };
const SIGHTS = repeated(4, (index) =>
  line(polar(CENTRE, ((index + 0.5) / 4) * CIRCLE, 15), polar(CENTRE, ((index + 0.5) / 4) * CIRCLE, 22)),
);

const sameLook = (a: Look, b: Look): boolean =>
  a.colour === b.colour && a.glyph === b.glyph && a.rim === b.rim && a.pale === b.pale;

/** Draws at a base's scale: upright, and never smaller than a fingertip can find. */
export function OnBase(props: { at?: Point; radius?: number; children: JSX.Element }): JSX.Element {
  const board = useBoard();
  const scale = (): number => Math.max((props.radius ?? INCH / 2) / BASE_RADIUS, 1 / board.scale());
  return (
    <Upright at={props.at} scale={scale()}>
      {props.children}
    </Upright>
  );
}

export function Figure(props: FigureProps): JSX.Element {
  const board = useBoard();
  // A game works these out afresh from each state. Most come out the same, and must then redraw nothing.
  const at = createMemo(() => props.at, undefined, { equals: samePoint });
  const look = createMemo(() => props.look, undefined, { equals: sameLook });
  const selected = createMemo(() => props.selected);
  const selectable = createMemo(() => props.selectable);
  const threatened = createMemo(() => props.threatened);
  const active = (): boolean => Boolean(selectable() || selected() || threatened());
  board.register({
    get id() {
      return props.id;
    },
    get at() {
      return at();
    },
    get colour() {
      return look().colour;
    },
    get active() {
      return active();
    },
    get draggable() {
      return props.draggable ?? false;
    },
  });
  const connect = (figure: SVGGElement): void => {
    figure.addEventListener("focusin", () => figure.matches(":focus-visible") && board.reveal(at()));
    figure.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      board.tap(at());
    });
  };
  return (
    <Moving at={at()} path={props.path}>
      <OnBase radius={props.radius}>
        <g
          ref={connect}
          class="figure"
          classList={{ "figure-faded": props.faded }}
          data-figure={props.id}
          data-at={`${at().x},${at().y}`}
          data-selectable={selectable() ? "" : undefined}
          data-threatened={threatened() ? "" : undefined}
          role={active() ? "button" : "img"}
          tabindex={active() ? 0 : -1}
          aria-label={props.label}
          aria-current={selected() ? "true" : undefined}
        >
          <Show when={selectable() && !selected() && !threatened()}>
            <circle r="16.5" fill="var(--cream)" fill-opacity=".85" stroke="var(--teal)" stroke-width="2.2" />
          </Show>
          <Show when={selected()}>
            <circle r="18" fill="var(--brass)" stroke="var(--soot)" />
            <circle r="14.8" fill="var(--cream)" />
          </Show>
          <Show when={threatened()}>
            <path d={SIGHTS} stroke="var(--cream)" stroke-width="5" stroke-linecap="round" />
            <circle r="17.5" fill="none" stroke="var(--cream)" stroke-width="4.5" />
            <circle r="17.5" fill="none" stroke="var(--rust)" stroke-width="2.2" />
            <path d={SIGHTS} stroke="var(--rust)" stroke-width="2.4" stroke-linecap="round" />
          </Show>
          <Show when={props.facing !== undefined}>
            <path
              d="M11-6l10 6-10 6z"
              fill="var(--soot)"
              stroke="var(--cream)"
              transform={`rotate(${(props.facing ?? 0) + board.turn()})`}
            />
          </Show>
          <Base look={look()} lying={props.lying} />
          <Show when={props.mounted}>
            <BadgeDisc at={{ x: 11.5, y: 10 }} content={horse} />
          </Show>
          <Show when={props.wounds}>
            {(wounds) => (
              <BadgeDisc
                at={{ x: 11, y: -10 }}
                content={wounds() > 1 ? String(wounds()) : CROSS}
                colour="var(--rust)"
              />
            )}
          </Show>
          <Index each={props.badges?.slice(0, 2)}>
            {(badge, index) => (
              <BadgeDisc
                at={{ x: -11.5, y: index ? 10 : -10 }}
                content={badge().content}
                colour={badge().colour}
              />
            )}
          </Index>
        </g>
      </OnBase>
    </Moving>
  );
}

function BadgeDisc(props: Badge & { at: Point }): JSX.Element {
  const content = createMemo(() => props.content);
  const drawn = (): JSX.Element => {
    const shown = content();
    return typeof shown === "string" ? (
      <text class="figure-badge" x={props.at.x} y={props.at.y + 3.8}>
        {shown}
      </text>
    ) : (
      <GlyphShape glyph={shown} at={props.at} size={10} colour="var(--cream)" />
    );
  };
  return (
    <>
      <circle
        cx={props.at.x}
        cy={props.at.y}
        r="7.2"
        fill={props.colour ?? "var(--timber-lo)"}
        stroke="var(--cream)"
      />
      {drawn()}
    </>
  );
}
