import { type Context, contextOf } from "#web/art/canvas.ts";
import type { Camera } from "../camera/camera.ts";
import type { Frame, View } from "../camera/view.ts";
import { covers, place, type Region, regionOf } from "./region.ts";

/** CSS pixels painted beyond the pane during a pan, so that most of its frames paint nothing. */
const PAN_MARGIN = 150;

export type Eye = Pick<Camera, "latest" | "goal" | "rest">;
type Paint = (context: Context, region: Region) => void;

/** One canvas, and the region that it was last painted for. */
export class Surface {
  readonly canvas = Object.assign(document.createElement("canvas"), { className: "board-layer" });
  /** With no GPU, a canvas that is drawn on directly is copied in every frame, whether or not it has changed. */
  readonly #offscreen = new OffscreenCanvas(this.canvas.width, this.canvas.height);
  stale = true;
  #region: Region | undefined;
  readonly #overhang: number;

  /** `overhang` is how many CSS pixels it reaches beyond the table. */
  constructor(overhang = 0) {
    this.#overhang = overhang;
  }

  /** Holds what is in sight, and returns the region that it holds. */
  update(frame: Frame, eye: Eye, paint: Paint): Region {
    const region = this.#regionFor(frame, eye.latest(), eye.goal());
    this.hold(region, eye.latest(), paint);
    return region;
  }

  /** It paints only if it is stale, or the region is a new one. */
  hold(region: Region, view: View, paint: Paint): void {
    const { canvas } = this;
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
    place(canvas, region, view);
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
