// Paints one board, at most once a frame and only when something has changed. It runs in a worker.
import { same } from "#shared/engine/same.ts";
import type { Mark } from "#shared/skirmish/marks.ts";
import { type Context, contextOf, paintLayers } from "#web/art/canvas.ts";
import { hasEnded, viewDuring } from "../camera/glide.ts";
import { toPane } from "../camera/view.ts";
import { paintBackdrop, paintBaked } from "./backdrop.ts";
import { bakeMarks } from "./ground-marks.ts";
import { isOnTop, markLayers } from "./marks.ts";
import { paintOverview } from "./overview.ts";
import type { Baked, Picture } from "./picture.ts";
import { drawInTableUnits, paneRegion, type Region } from "./region.ts";
import { type ShownToken, spriteOf, spriteScale } from "./sprites.ts";
import { Travel } from "./travel.ts";

/** A mark over the tokens, with the time at which it first appeared. */
interface TopMark {
  mark: Mark;
  since: number;
}

export class Painter {
  readonly #canvas: OffscreenCanvas;
  #picture: Partial<Picture> = {};
  readonly #travel = new Travel();
  #sprites = new WeakMap<ShownToken, ImageBitmap>();
  #spriteSize = "";
  #groundMarks: readonly Mark[] = [];
  #bakedMarks: Baked | undefined;
  #topMarks: readonly TopMark[] = [];
  #requested = 0;

  constructor(canvas: OffscreenCanvas) {
    this.#canvas = canvas;
  }

  change(changes: Partial<Picture>): void {
    const now = performance.now();
    for (const slot of ["whole", "near", "small"] as const)
      if (slot in changes) this.#picture[slot]?.bitmap.close();
    this.#picture = { ...this.#picture, ...changes };
    if (changes.tokens) this.#travel.follow(changes.tokens, now, this.#picture.moveDuration ?? 0);
    if (changes.marks) this.#takeMarks(changes.marks, now);
    if (changes.frame) this.refresh();
    this.#request();
  }

  /** Paints everything again, as when the table is turned or the canvas was lost. */
  refresh(): void {
    this.#bakedMarks?.bitmap.close();
    this.#bakedMarks = undefined;
    this.#request();
  }

  #takeMarks(marks: readonly Mark[], now: number): void {
    const ground = marks.filter((mark) => !isOnTop(mark));
    if (!same(ground, this.#groundMarks)) this.refresh();
    this.#groundMarks = ground;
    this.#topMarks = marks
      .filter(isOnTop)
      .map((mark) => this.#topMarks.find((old) => same(old.mark, mark)) ?? { mark, since: now });
  }

  #request(): void {
    this.#requested ||= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    this.#requested = 0;
    const { frame, eye: told, glide, tokens } = this.#picture;
    if (!frame || !told || !tokens || frame.pane.w === 0) return;
    let moving = glide !== undefined && !hasEnded(glide);
    const eye = glide ? { ...told, view: viewDuring(frame, glide) } : told;
    const [picture, canvas, now] = [{ ...this.#picture, eye } as Picture, this.#canvas, performance.now()];
    const pane = paneRegion(frame, eye.view, eye.ratio);
    if (canvas.width !== pane.w || canvas.height !== pane.h)
      Object.assign(canvas, { width: pane.w, height: pane.h });
    const context = contextOf(canvas, { alpha: false });
    context.resetTransform();
    paintBackdrop(context, picture);
    if (this.#groundMarks.length > 0) {
      this.#bakedMarks = bakeMarks(this.#groundMarks, frame, eye, this.#bakedMarks);
      paintBaked(context, this.#bakedMarks, eye);
    }
    if (this.#travel.advance(now).size > 0) moving = true;
    this.#paintTokens(context, picture, pane, now);
    drawInTableUnits(context, frame, pane);
    for (const { mark, since } of this.#topMarks) {
      // In lengths of a move's animation.
      const age = (now - since + 1) / picture.moveDuration;
      moving ||= mark.type === "shot" && age < 2;
      paintLayers(context, markLayers(mark, { ...frame, k: pane.k }, age));
    }
    paintOverview(picture);
    if (moving) this.#request();
  }

  #paintTokens(context: Context, { frame, eye, tokens }: Picture, pane: Region, now: number): void {
    const { k, ratio } = pane;
    // During a glide or a pinch the sprites are stretched, since new ones would be needed at every step.
    const lens = { ...frame, k: (eye.goal ?? eye.rest).k };
    const size = `${lens.k}/${ratio}/${lens.turn}`;
    if (size !== this.#spriteSize) [this.#sprites, this.#spriteSize] = [new WeakMap(), size];
    const view = { k: k * ratio, x: -pane.left, y: -pane.top };
    for (const token of tokens) {
      const sprite = this.#sprites.get(token) ?? spriteOf(token, lens, ratio);
      this.#sprites.set(token, sprite);
      const side = Math.round(
        (sprite.width * spriteScale(token, k, ratio)) / spriteScale(token, lens.k, ratio),
      );
      const { x, y } = toPane(frame, view, this.#travel.placeOf(token, now));
      const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
      if (left < -side || top < -side || left > pane.w || top > pane.h) continue;
      context.globalAlpha = token.faded || (token.ghost && "kind" in token.look) ? 0.6 : 1;
      context.drawImage(sprite, left, top, side, side);
    }
    context.globalAlpha = 1;
  }
}
