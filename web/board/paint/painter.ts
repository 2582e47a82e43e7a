// Paints the marks and the tokens, at most once a frame and only when they have changed.
import { same } from "#shared/engine/same.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import type { Point } from "#shared/space/point.ts";
import { type Context, contextOf, paintLayers } from "#web/art/canvas.ts";
import { moveDuration } from "../camera/motion.ts";
import { type Frame, toPane } from "../camera/view.ts";
import { baseScale, hatchOf, isOnTop, type Lens, markLayers } from "./marks.ts";
import { drawInTableUnits, type Region, regionAround, type Spot } from "./region.ts";
import { type ShownToken, spriteOf, spriteScale } from "./sprites.ts";
import { type Eye, Surface } from "./surface.ts";
import { Travel } from "./travel.ts";

/** CSS pixels by which a base at the table's edge may hang over it. */
const OVERHANG = 48;
/** Units of a base's drawing across the ring where a shot lands. */
const SHOT_RING = 40;

/** A mark over the tokens, with the time at which it first appeared. */
interface TopMark {
  mark: Mark;
  since: number;
}

/** What is painted on one of the two upper canvases. */
interface Things {
  tokens: readonly ShownToken[];
  marks: readonly TopMark[];
}

const NO_THINGS: Things = { tokens: [], marks: [] };

/** In lengths of a move's animation. */
const ageOf = ({ since }: TopMark, now: number): number => (now - since + 1) / moveDuration();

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
  readonly #under = new Surface();
  readonly #over = new Surface(OVERHANG);
  /** What moves has a small canvas of its own, so that a frame of it repaints little. */
  readonly #motion = new Surface();
  #moving = NO_THINGS;
  readonly #travel = new Travel();
  #tokens: readonly ShownToken[] = [];
  #sprites = new WeakMap<ShownToken, ImageBitmap>();
  #spriteSize = "";
  #marks: readonly Mark[] = [];
  #topMarks: readonly TopMark[] = [];
  #requested = 0;

  constructor(frame: () => Frame, eye: Eye) {
    this.#frame = frame;
    this.#eye = eye;
  }

  get canvases(): HTMLCanvasElement[] {
    return [this.#under.canvas, this.#over.canvas, this.#motion.canvas];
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
    this.#under.update(frame, this.#eye, (context, region) => {
      drawInTableUnits(context, frame, region);
      for (const mark of this.#marks) {
        paintLayers(context, markLayers(mark, this.#lens(region.k)));
        const hatched = hatchOf(mark);
        if (hatched) paintHatch(context, hatched, region);
      }
    });

    const travelling = this.#travel.advance(now);
    const flying = this.#topMarks.filter((top) => top.mark.type === "shot" && ageOf(top, now) < 2);
    const atRest = travelling.size + flying.length === 0;
    this.#over.stale ||= atRest && this.#moving !== NO_THINGS;
    const whole = this.#over.update(frame, this.#eye, (context, region) => {
      const tokens = this.#tokens.filter(({ id }) => !travelling.has(id));
      const marks = this.#topMarks.filter((top) => !flying.includes(top));
      this.#paintThings(context, region, { tokens, marks }, now);
      this.#moving = atRest
        ? NO_THINGS
        : { tokens: this.#tokens.filter(({ id }) => travelling.has(id)), marks: flying };
    });

    const part = regionAround(this.#spotsOf(this.#moving, whole, now), whole);
    this.#motion.canvas.hidden = !part;
    if (part)
      this.#motion.hold(part, this.#eye.latest(), (context) =>
        this.#paintThings(context, part, this.#moving, now),
      );
    if (!atRest) this.request();
  }

  #lens(k: number): Lens {
    const { table, turn } = this.#frame();
    return { table, turn, k };
  }

  #pixelOf(point: Point, { k, ratio }: Region): Point {
    return toPane(this.#frame(), { k: k * ratio, x: 0, y: 0 }, point);
  }

  #spriteAt(token: ShownToken, region: Region, now: number): Spot & { sprite: ImageBitmap } {
    const { k, ratio } = region;
    // During a pinch the sprites are stretched, since new ones would be needed at every step.
    const lens = this.#lens(this.#eye.goal() ? k : this.#eye.rest().k);
    const size = `${lens.k}/${ratio}/${lens.turn}`;
    if (size !== this.#spriteSize) [this.#sprites, this.#spriteSize] = [new WeakMap(), size];
    const sprite = this.#sprites.get(token) ?? spriteOf(token, lens, ratio);
    this.#sprites.set(token, sprite);
    const side = Math.round(
      (sprite.width * spriteScale(token, k, ratio)) / spriteScale(token, lens.k, ratio),
    );
    return { ...this.#pixelOf(this.#travel.placeOf(token, now), region), side, sprite };
  }

  #spotsOf({ tokens, marks }: Things, region: Region, now: number): Spot[] {
    const side = SHOT_RING * baseScale(region.k) * region.k * region.ratio;
    const ends = marks.flatMap(({ mark }) => (mark.type === "shot" ? [mark.from, mark.to] : []));
    return [
      ...tokens.map((token) => this.#spriteAt(token, region, now)),
      ...ends.map((end) => ({ ...this.#pixelOf(end, region), side })),
    ];
  }

  #paintThings(context: Context, region: Region, { tokens, marks }: Things, now: number): void {
    for (const token of tokens) {
      const { sprite, side, x, y } = this.#spriteAt(token, region, now);
      const [left, top] = [Math.round(x - side / 2) - region.left, Math.round(y - side / 2) - region.top];
      if (left < -side || top < -side || left > region.w || top > region.h) continue;
      context.globalAlpha = token.faded || (token.ghost && "kind" in token.look) ? 0.6 : 1;
      context.drawImage(sprite, left, top, side, side);
    }
    context.globalAlpha = 1;
    drawInTableUnits(context, this.#frame(), region);
    for (const top of marks)
      paintLayers(context, markLayers(top.mark, this.#lens(region.k), ageOf(top, now)));
  }
}
