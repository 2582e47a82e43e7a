// Paints every board of the page. Each sends its canvas, with a port for its changes.
import displayFont from "@fontsource/alegreya/files/alegreya-latin-800-normal.woff2?url";
import { Painter } from "./painter.ts";

const face = new FontFace("Alegreya", `url(${displayFont})`, { weight: "800" });
(self as unknown as { fonts: FontFaceSet }).fonts.add(face);
const loaded = face
  .load()
  .catch((fault: unknown) => console.warn("The board's typeface did not load.", fault));

addEventListener("message", ({ data: canvas, ports: [port] }: MessageEvent<OffscreenCanvas>) => {
  const painter = new Painter(canvas);
  if (port) port.onmessage = ({ data }) => painter.change(data);
  canvas.addEventListener("contextrestored", () => painter.refresh());
  void loaded.then(() => painter.refresh());
});
