// The page runs this twice: to paint its boards, and to bake their terrain.
import displayFont from "@fontsource/alegreya/files/alegreya-latin-800-normal.woff2?url";
import { type Bake, bake } from "./bake.ts";
import { Painter } from "./painter.ts";

/** Milliseconds for which the first board waits for its typeface. */
const LONGEST_WAIT = 500;

let typeface: Promise<unknown> | undefined;

function loadTypeface(): Promise<unknown> {
  const face = new FontFace("Alegreya", `url(${displayFont})`, { weight: "800" });
  (self as unknown as { fonts: FontFaceSet }).fonts.add(face);
  return face.load().catch((fault: unknown) => console.warn("The board's typeface did not load.", fault));
}

/** A board sends its canvas, with a port for its changes. They queue there until the painter listens. */
async function paint(canvas: OffscreenCanvas, port: MessagePort): Promise<void> {
  // Chromium keeps a worker's first choice of font, even after the one that it wanted has loaded.
  typeface ??= Promise.race([loadTypeface(), new Promise((late) => setTimeout(late, LONGEST_WAIT))]);
  await typeface;
  const painter = new Painter(canvas);
  port.onmessage = ({ data }) => painter.change(data);
  canvas.addEventListener("contextrestored", () => painter.refresh());
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<OffscreenCanvas | Bake>) => {
  if (port) return void paint(data as OffscreenCanvas, port);
  postMessage(bake(data as Bake));
});
