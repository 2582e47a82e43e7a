import { createEffect, createSignal, type JSX, onCleanup } from "solid-js";
import type { View } from "../camera/view.ts";
import { place } from "./region.ts";
import type { Bake } from "./terrain-worker.ts";

let worker: Worker | undefined;
/** The worker answers in the order in which it was asked. */
const waiting: { resolve(bitmap: ImageBitmap): void; reject(fault: Error): void }[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL("./terrain-worker.ts", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }) => waiting.shift()?.resolve(data));
  started.addEventListener("error", ({ message = "its code did not load" }) => {
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Error(`The terrain cannot be drawn: ${message}.`));
  });
  return started;
}

const bake = (wanted: Bake): Promise<ImageBitmap> =>
  new Promise((resolve, reject) => {
    worker ??= startWorker();
    worker.postMessage(wanted);
    waiting.push({ resolve, reject });
  });

/** A region of the terrain. It shows the last that was baked until the one now wanted is ready. */
export function TerrainLayer(props: { wanted: Bake | undefined; view: View }): JSX.Element {
  const canvas = (<canvas class="board-layer" width="0" height="0" />) as HTMLCanvasElement;
  const [shown, setShown] = createSignal<Bake>();
  const [baking, setBaking] = createSignal(false);
  const [fault, setFault] = createSignal<Error>();
  let gone = false;
  onCleanup(() => {
    gone = true;
  });

  async function show(wanted: Bake): Promise<void> {
    setBaking(true);
    const bitmap = await bake(wanted);
    if (gone) return bitmap.close();
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    setShown(wanted);
    setBaking(false);
  }
  createEffect(() => {
    if (fault()) throw fault();
    if (props.wanted && props.wanted !== shown() && !baking()) show(props.wanted).catch(setFault);
  });
  createEffect(() => {
    const baked = shown();
    canvas.hidden = !baked || baked.frame.turn !== props.wanted?.frame.turn;
    if (baked) place(canvas, baked.region, props.view);
  });
  return canvas;
}
