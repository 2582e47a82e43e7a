// The page runs this twice: to paint its boards, and to bake their terrain.
import displayFont from "@fontsource/alegreya/files/alegreya-latin-800-normal.woff2?url";
import { type Bake, bake } from "./bake.ts";
import { Painter } from "./painter.ts";

let typeface: Promise<unknown> | undefined;

function loadTypeface(): Promise<unknown> {
  const face = new FontFace("Alegreya", `url(${displayFont})`, { weight: "800" });
  (self as unknown as { fonts: FontFaceSet }).fonts.add(face);
  return face.load().catch((fault: unknown) => console.warn("The board's typeface did not load.", fault));
}

/** A board sends its canvas, with a port for its changes. */
function paint(canvas: OffscreenCanvas, port: MessagePort): void {
  const painter = new Painter(canvas);
  port.onmessage = ({ data }) => painter.change(data);
  canvas.addEventListener("contextrestored", () => painter.refresh());
  typeface ??= loadTypeface();
  void typeface.then(() => painter.refresh());
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<OffscreenCanvas | Bake>) => {
  if (port) return paint(data as OffscreenCanvas, port);
  const bitmap = bake(data as Bake);
  postMessage(bitmap, { transfer: [bitmap] });
});
