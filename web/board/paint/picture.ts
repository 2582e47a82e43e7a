// All that the page tells the worker that paints a board.
import type { Mark } from "#shared/skirmish/marks.ts";
import type { Glide } from "../camera/glide.ts";
import type { Frame, View } from "../camera/view.ts";
import type { Region } from "./region.ts";
import type { ShownToken } from "./sprites.ts";

/** A region of the table, painted once and then only copied. */
export interface Baked {
  readonly region: Region;
  readonly bitmap: ImageBitmap;
}

export interface Eye {
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
  readonly view: View;
  /** Where the view last came to rest. */
  readonly rest: View;
  /** Where the view is at rest or is gliding to. Undefined while fingers move it. */
  readonly goal: View | undefined;
}

export interface Picture {
  readonly frame: Frame;
  readonly eye: Eye;
  /** While there is one, it says where the eye is. */
  readonly glide: Glide | undefined;
  readonly tokens: readonly ShownToken[];
  /** All but the labels, which are the page's own text. */
  readonly marks: readonly Mark[];
  /** Milliseconds. */
  readonly moveDuration: number;
  /** The terrain: all of it, the part in sight at the zoom that the view rests at, and all of it for the overview. */
  readonly whole: Baked | undefined;
  readonly near: Baked | undefined;
  readonly small: Baked | undefined;
  readonly overview: OffscreenCanvas | undefined;
}

export type TerrainSlot = "whole" | "near" | "small";

/** Changes part of the picture. The changes of one task are painted together. */
export type Repaint = (changes: Partial<Picture>) => void;
