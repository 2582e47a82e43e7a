// Paints the marks and the tokens, at most once a frame and only when they have changed.
import { same } from "#shared/engine/same.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { type Context, contextOf, paintLayers } from "#web/art/canvas.ts";
import { hatchOf, isOnTop, type Lens, markLayers } from "./marks.ts";
import { moveDuration } from "./motion.ts";
import { covers, drawInTableUnits, place, type Region, regionOf } from "./region.ts";
import { type ShownToken, spriteOf, spriteScale } from "./sprites.ts";
import { Travel } from "./travel.ts";
import { type Frame, toPane, type View } from "./view.ts";

/** CSS pixels painted beyond the pane during a pan, so that most of its frames paint nothing. */
const PAN_MARGIN = 150;
/** CSS pixels by which a base at the table's edge may hang over it. */
const OVERHANG = 48;

/** One canvas, and the region that it was last painted for. */
class Surface {
  readonly canvas = Object.assign(document.createElement("canvas"), { className: "board-layer" });
  stale = true;
  #region: Region | undefined;
  readonly #overhang: number;

  constructor(overhang: number) {
    this.#overhang = overhang;
  }

  update(
    frame: Frame,
    view: View,
    resting: boolean,
    paint: (context: Context, region: Region) => void,
  ): void {
    const { canvas } = this;
    const seen = regionOf(frame, view, devicePixelRatio, 0, this.#overhang);
    let region = this.#region;
    const blurred = resting && (region?.k !== seen.k || region.ratio !== seen.ratio);
    if (!region || this.stale || blurred || !covers(region, seen)) {
      region = this.stale || resting ? seen : regionOf(frame, view, seen.ratio, PAN_MARGIN, this.#overhang);
      const context = contextOf(canvas);
      if (canvas.width === region.w && canvas.height === region.h) context.reset();
      else Object.assign(canvas, { width: region.w, height: region.h });
      paint(context, region);
      [this.#region, this.stale] = [region, false];
    }
    place(canvas, region, view);
  }
}

/** Stripes on whole device pixels. A pattern that is turned or scaled takes several times as long to fill. */
function paintHatch(context: Context, d: string, { k, ratio }: Region): void {
  const side = Math.max(8, Math.round(74 * k * ratio));
  const tile = new OffscreenCanvas(side, side);
  paintLayers(contextOf(tile), [
    { d: `M0 0H${side}V${side}H0z`, fill: "#c8401c", "fill-opacity": 0.1 },
    {
      d: `M${-side} ${side}L${side} ${-side}M0 ${side}L${side} 0M0 ${2 * side}L${2 * side} 0`,
      stroke: "var(--rust)",
      "stroke-width": side / 8,
      "stroke-opacity": 0.38,
    },
  ]);
  const area = new Path2D();
  area.addPath(new Path2D(d), context.getTransform());
  context.save();
  context.resetTransform();
  context.imageSmoothingEnabled = false;
  context.fillStyle = context.createPattern(tile, "repeat") ?? "transparent";
  context.fill(area);
  context.restore();
}

export interface Eye {
  frame(): Frame;
  view(): View;
  /** Where the view last came to rest. Sprites keep that size until it rests again. */
  rest(): View;
}

export class Painter {
  readonly #eye: Eye;
  readonly #under = new Surface(0);
  readonly #over = new Surface(OVERHANG);
  readonly #travel = new Travel();
  #tokens: readonly ShownToken[] = [];
  #sprites = new WeakMap<ShownToken, ImageBitmap>();
  #spriteSize = "";
  #marks: readonly Mark[] = [];
  /** The marks over the tokens, each with the time at which it first appeared. */
  #topMarks: readonly { mark: Mark; since: number }[] = [];
  #requested = 0;

  constructor(eye: Eye) {
    this.#eye = eye;
  }

  get canvases(): HTMLCanvasElement[] {
    return [this.#under.canvas, this.#over.canvas];
  }

  show(tokens: readonly ShownToken[], marks: readonly Mark[]): void {
    const now = performance.now();
    const under = marks.filter((mark) => mark.type !== "label" && !isOnTop(mark));
    const top = marks
      .filter(isOnTop)
      .map((mark) => this.#topMarks.find((old) => same(old.mark, mark)) ?? { mark, since: now });
    // Most tokens come out of a new scene as they were, and keep their sprites.
    const kept = tokens.map((token, index) => [this.#tokens[index]].find((old) => same(old, token)) ?? token);
    this.#under.stale ||= !same(under, this.#marks);
    this.#over.stale ||= !same(kept, this.#tokens) || !same(top, this.#topMarks);
    [this.#tokens, this.#marks, this.#topMarks] = [kept, under, top];
    this.#travel.follow(kept, now, moveDuration());
    this.request();
  }

  /** Paints everything again, as when the table is turned or a font has loaded. */
  refresh(): void {
    this.#under.stale = this.#over.stale = true;
    this.request();
  }

  request(): void {
    this.#requested ||= requestAnimationFrame(() => this.#paint());
  }

  stop(): void {
    cancelAnimationFrame(this.#requested);
  }

  #paint(): void {
    this.#requested = 0;
    const [frame, view, now] = [this.#eye.frame(), this.#eye.view(), performance.now()];
    if (frame.pane.w === 0) return;
    const lens = { table: frame.table, turn: frame.turn, k: view.k };
    const resting = view === this.#eye.rest();
    const ageOf = (since: number): number => (now - since + 1) / moveDuration();
    const flying = this.#topMarks.some(({ mark, since }) => mark.type === "shot" && ageOf(since) < 2);
    const moving = this.#travel.advance(now) || flying;

    this.#under.update(frame, view, resting, (context, region) => {
      drawInTableUnits(context, frame, region);
      for (const mark of this.#marks) {
        paintLayers(context, markLayers(mark, lens));
        const hatched = hatchOf(mark);
        if (hatched) paintHatch(context, hatched, region);
      }
    });
    this.#over.stale ||= moving;
    this.#over.update(frame, view, resting, (context, region) => {
      this.#paintTokens(context, region, lens, now);
      drawInTableUnits(context, frame, region);
      for (const { mark, since } of this.#topMarks)
        paintLayers(context, markLayers(mark, lens, ageOf(since)));
    });
    if (!moving) return;
    // The frame after the last of a shot's flight shows it at rest.
    this.#over.stale = flying;
    this.request();
  }

  #paintTokens(context: Context, { k, ratio, left, top, w, h }: Region, lens: Lens, now: number): void {
    const frame = this.#eye.frame();
    const atRest = { ...lens, k: this.#eye.rest().k };
    const size = `${atRest.k}/${ratio}/${lens.turn}`;
    if (size !== this.#spriteSize) [this.#sprites, this.#spriteSize] = [new WeakMap(), size];
    for (const token of this.#tokens) {
      const { x, y } = toPane(frame, { k: k * ratio, x: -left, y: -top }, this.#travel.placeOf(token, now));
      const sprite = this.#sprites.get(token) ?? spriteOf(token, atRest, ratio);
      this.#sprites.set(token, sprite);
      const side = Math.round(
        (sprite.width * spriteScale(token, k, ratio)) / spriteScale(token, atRest.k, ratio),
      );
      if (x < -side || y < -side || x > w + side || y > h + side) continue;
      context.globalAlpha = token.faded || (token.ghost && "kind" in token.look) ? 0.6 : 1;
      context.drawImage(sprite, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
    }
    context.globalAlpha = 1;
  }
}
