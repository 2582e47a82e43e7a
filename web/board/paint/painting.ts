// The page's end of the painter. A board is painted in a worker, so that no tap or pan waits for it.
import { createEffect, createSignal, onCleanup } from "solid-js";
import type { Picture, Repaint } from "./picture.ts";
import { startWorker } from "./workers.ts";

let worker: Worker | undefined;

function transfersIn({ whole, near, small, overview }: Partial<Picture>): Transferable[] {
  return [whole?.bitmap, near?.bitmap, small?.bitmap, overview].filter((part) => part !== undefined);
}

/** Not JSX, which clones a template: a canvas that is handed to a worker from there never reaches the screen. */
export const newCanvas = (className = ""): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { className });

export function createPainting(canvas: HTMLCanvasElement): Repaint {
  const [fault, setFault] = createSignal<Error>();
  createEffect(() => {
    if (fault()) throw fault();
  });
  const { port1: mine, port2: theirs } = new MessageChannel();
  const listening = new AbortController();
  const surface = canvas.transferControlToOffscreen();
  const fail = ({ message = "its code did not load" }: ErrorEvent): void => {
    worker?.terminate();
    worker = undefined;
    setFault(new Error(`The board cannot be drawn: ${message}.`));
  };
  worker ??= startWorker("painter");
  worker.addEventListener("error", fail, listening);
  worker.postMessage(surface, [surface, theirs]);
  onCleanup(() => {
    listening.abort();
    mine.close();
  });

  let unsent: Partial<Picture> | undefined;
  const send = (): void => {
    mine.postMessage(unsent, transfersIn(unsent ?? {}));
    unsent = undefined;
  };
  return (changes) => {
    if (!unsent) queueMicrotask(send);
    unsent = { ...unsent, ...changes };
  };
}
