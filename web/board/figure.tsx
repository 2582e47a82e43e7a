import { For, type JSX, Show } from "solid-js";
import type { Path } from "#shared/space/path.ts";
import { INCH, type Point } from "#shared/space/point.ts";
import { BASE_RADIUS, Base, type Look } from "#web/art/base.tsx";
import { type Glyph, GlyphShape } from "#web/art/glyph.tsx";
import { horse } from "#web/art/glyphs/common.ts";
import { CENTRE, CIRCLE, line, polar, repeated, xy } from "#web/art/strokes.ts";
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

/** Draws at a base's scale: upright, and never smaller than a fingertip can find. */
export function OnBase(props: { at?: Point; radius?: number; children: JSX.Element }): JSX.Element {
  const board = useBoard();
  const scale = (): number => Math.max((props.radius ?? INCH / 2) / BASE_RADIUS, 1 / board.scale());
  return (
    <Upright at={props.at}>
      <g transform={`scale(${scale()})`}>{props.children}</g>
    </Upright>
  );
}

export function Figure(props: FigureProps): JSX.Element {
  const board = useBoard();
  const active = (): boolean => Boolean(props.selectable || props.selected || props.threatened);
  board.register({
    get id() {
      return props.id;
    },
    get at() {
      return props.at;
    },
    get colour() {
      return props.look.colour;
    },
    get active() {
      return active();
    },
    get draggable() {
      return props.draggable ?? false;
    },
  });
  const connect = (figure: SVGGElement): void => {
    figure.addEventListener("focusin", () => figure.matches(":focus-visible") && board.reveal(props.at));
    figure.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      board.tap(props.at);
    });
  };
  return (
    <Moving at={props.at} path={props.path}>
      <OnBase radius={props.radius}>
        <g
          ref={connect}
          class="figure"
          classList={{ "figure-faded": props.faded }}
          data-figure={props.id}
          data-at={`${props.at.x},${props.at.y}`}
          data-selectable={props.selectable ? "" : undefined}
          data-threatened={props.threatened ? "" : undefined}
          role={active() ? "button" : "img"}
          tabindex={active() ? 0 : -1}
          aria-label={props.label}
          aria-current={props.selected ? "true" : undefined}
        >
          <Show when={props.selectable && !props.selected && !props.threatened}>
            <circle r="16.5" fill="var(--cream)" fill-opacity=".85" stroke="var(--teal)" stroke-width="2.2" />
          </Show>
          <Show when={props.selected}>
            <circle r="18" fill="var(--brass)" stroke="var(--soot)" />
            <circle r="14.8" fill="var(--cream)" />
          </Show>
          <Show when={props.threatened}>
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
          <Base look={props.look} lying={props.lying} />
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
          <For each={props.badges?.slice(0, 2)}>
            {(badge, index) => <BadgeDisc at={{ x: -11.5, y: index() ? 10 : -10 }} {...badge} />}
          </For>
        </g>
      </OnBase>
    </Moving>
  );
}

function BadgeDisc(props: Badge & { at: Point }): JSX.Element {
  return (
    <g transform={`translate(${xy(props.at)})`}>
      <circle r="7.2" fill={props.colour ?? "var(--timber-lo)"} stroke="var(--cream)" />
      {typeof props.content === "string" ? (
        <text class="figure-badge" y="3.8">
          {props.content}
        </text>
      ) : (
        <GlyphShape glyph={props.content} size={10} colour="var(--cream)" />
      )}
    </g>
  );
}
