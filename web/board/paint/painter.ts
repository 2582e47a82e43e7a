// Paints the marks and the tokens, at most once a frame and only when they have changed.
import { same } from "#shared/engine/same.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { type Context, contextOf, paintLayers } from "#web/art/canvas.ts";
import type { Camera } from "../camera/camera.ts";
import { moveDuration } from "../camera/motion.ts";
import { type Frame, toPane, type View } from "../camera/view.ts";
import { hatchOf, isOnTop, type Lens, markLayers } from "./marks.ts";
import { covers, drawInTableUnits, place, type Region, regionOf } from "./region.ts";
import { type ShownToken, spriteOf, spriteScale } from "./sprites.ts";
import { Travel } from "./travel.ts";

/** CSS pixels painted beyond the pane during a pan, so that most of its frames paint nothing. */
const PAN_MARGIN = 150;
/** CSS pixels by which a base at the table's edge may hang over it. */
const OVERHANG = 48;

type Eye = Pick<Camera, "latest" | "goal" | "rest">;

/** One canvas, and the region that it was last painted for. */
class Surface {
  readonly canvas = Object.assign(document.createElement("canvas"), { className: "board-layer" });
  /** With no GPU, a canvas that is drawn on directly is copied in every frame, whether or not it has changed. */
  readonly #offscreen = new OffscreenCanvas(this.canvas.width, this.canvas.height);
  stale = true;
  #region: Region | undefined;
  readonly #overhang: number;

  constructor(overhang: number) {
    this.#overhang = overhang;
  }

  update(frame: Frame, eye: Eye, paint: (context: Context, region: Region) => void): void {
    const { canvas } = this;
    const region = this.#regionFor(frame, eye.latest(), eye.goal());
    if (region !== this.#region || this.stale) {
      const context = contextOf(this.#offscreen);
      if (canvas.width === region.w && canvas.height === region.h) context.resetTransform();
      else
        for (const each of [canvas, this.#offscreen])
          Object.assign(each, { width: region.w, height: region.h });
      paint(context, region);
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(this.#offscreen.transferToImageBitmap());
      [this.#region, this.stale] = [region, false];
    }
    place(canvas, region, eye.latest());
  }

  /** The old region for as long as it will do. A glide is painted once, for where it will end. */
  #regionFor(frame: Frame, view: View, goal: View | undefined): Region {
    const around = (margin: number): Region =>
      regionOf(frame, goal ?? view, devicePixelRatio, margin, this.#overhang);
    const [old, seen] = [this.#region, around(0)];
    const holds = old !== undefined && covers(old, seen);
    if (view === goal)
      return holds && !this.stale && old.k === seen.k && old.ratio === seen.ratio ? old : seen;
    if (holds) return old;
    return goal || this.stale ? seen : around(PAN_MARGIN);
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

export class Painter {
  readonly #frame: () => Frame;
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

  constructor(frame: () => Frame, eye: Eye) {
    this.#frame = frame;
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
    const [frame, now] = [this.#frame(), performance.now()];
    if (frame.pane.w === 0) return;
    const lensOf = ({ k }: Region): Lens => ({ table: frame.table, turn: frame.turn, k });
    const ageOf = (since: number): number => (now - since + 1) / moveDuration();
    const flying = this.#topMarks.some(({ mark, since }) => mark.type === "shot" && ageOf(since) < 2);
    const moving = this.#travel.advance(now) || flying;

    this.#under.update(frame, this.#eye, (context, region) => {
      drawInTableUnits(context, frame, region);
      for (const mark of this.#marks) {
        paintLayers(context, markLayers(mark, lensOf(region)));
        const hatched = hatchOf(mark);
        if (hatched) paintHatch(context, hatched, region);
      }
    });
    this.#over.stale ||= moving;
    this.#over.update(frame, this.#eye, (context, region) => {
      this.#paintTokens(context, region, lensOf(region), now);
      drawInTableUnits(context, frame, region);
      for (const { mark, since } of this.#topMarks)
        paintLayers(context, markLayers(mark, lensOf(region), ageOf(since)));
    });
    if (!moving) return;
    // The frame after the last of a shot's flight shows it at rest.
    this.#over.stale = flying;
    this.request();
  }

  #paintTokens(context: Context, { k, ratio, left, top, w, h }: Region, lens: Lens, now: number): void {
    const frame = this.#frame();
    // During a pinch the sprites are stretched, since new ones would be needed at every step.
    const atRest = this.#eye.goal() ? lens : { ...lens, k: this.#eye.rest().k };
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
