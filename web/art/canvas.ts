// Paints layers on a canvas. It touches no document, so that a worker can use it.
import tokens from "#web/styles/tokens.css?raw";
import type { Layer } from "./drawing.ts";
import { type Gradient, PAINTS_BY_FILL, type Pattern } from "./paints.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The board's colours are the same in both themes, so they can be read from the style sheet's text. */
const TOKENS = new Map(
  [...tokens.matchAll(/(--[\w-]+): ([^;]+);/g)].map(([, name, value]) => [`var(${name})`, value]),
);

export const resolved = (value: string): string => TOKENS.get(value) ?? value;

/** Some versions of Firefox throw if a canvas that was handed to a worker is asked for its context twice. */
const contexts = new WeakMap<object, Context>();

export function contextOf(
  canvas: OffscreenCanvas | HTMLCanvasElement,
  settings: { alpha?: boolean } = {},
): Context {
  const context = contexts.get(canvas) ?? (canvas.getContext("2d", settings) as Context | null);
  if (!context) throw new Error("The browser has no memory left to draw the board.");
  contexts.set(canvas, context);
  return context;
}

/** A pattern's tile is painted afresh at the size at which it is used, so that it is sharp at any zoom. */
function patternOf(context: Context, { w, h, turn = 0, layers }: Pattern): CanvasPattern | string {
  const { a, b } = context.getTransform();
  const tile = new OffscreenCanvas(Math.ceil(w * Math.hypot(a, b)), Math.ceil(h * Math.hypot(a, b)));
  const inner = contextOf(tile);
  inner.scale(tile.width / w, tile.height / h);
  paintLayers(inner, layers);
  const pattern = context.createPattern(tile, "repeat");
  pattern?.setTransform(new DOMMatrix().rotate(turn).scale(w / tile.width, h / tile.height));
  return pattern ?? "transparent";
}

function gradientOf(context: Context, { radius, stops }: Gradient): CanvasGradient {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

function fillOf(context: Context, fill: string): Context["fillStyle"] {
  const paint = PAINTS_BY_FILL.get(fill);
  if (!paint) return resolved(fill);
  return "stops" in paint ? gradientOf(context, paint) : patternOf(context, paint);
}

function applyTransform(context: Context, transform: string): void {
  for (const [, name, values = ""] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first = 0, second = first] = values.split(" ").map(Number);
    if (name === "translate") context.translate(first, second);
    else if (name === "scale") context.scale(first, second);
    else context.rotate((first * Math.PI) / 180);
  }
}

function paintLayer(context: Context, layer: Layer): void {
  const { text, fill, stroke } = layer;
  const path = new Path2D(layer.d);
  if (layer.transform) applyTransform(context, layer.transform);
  if (fill) {
    context.globalAlpha = layer["fill-opacity"] ?? 1;
    context.fillStyle = fillOf(context, fill);
    context.fill(path);
  }
  if (text) {
    const face = resolved(text.display ? "var(--font-display)" : "var(--font-body)");
    context.font = `${text.display ? 800 : 700} ${text.size}px ${face}`;
    context.letterSpacing = text.display ? "1.6px" : "0px";
    context.textAlign = "center";
    context.fillText(text.words, 0, text.size * 0.35);
  }
  if (!stroke) return;
  context.globalAlpha = layer["stroke-opacity"] ?? 1;
  context.strokeStyle = resolved(stroke);
  context.lineWidth = layer["stroke-width"] ?? 1;
  context.lineCap = "round";
  context.lineJoin = layer["stroke-linejoin"] ?? "round";
  if (layer["stroke-dasharray"]) context.setLineDash(layer["stroke-dasharray"].split(" ").map(Number));
  context.stroke(path);
}

export function paintLayers(context: Context, layers: readonly Layer[]): void {
  for (const layer of layers) {
    if (!layer.d && !layer.text) continue;
    context.save();
    paintLayer(context, layer);
    context.restore();
  }
}
