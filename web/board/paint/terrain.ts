// Has terrain baked in a worker of its own, since a whole table takes longer than many frames.
import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import { type Frame, scaleToFit, type View } from "../camera/view.ts";
import type { Bake } from "./bake.ts";
import type { Repaint, TerrainSlot } from "./picture.ts";
import { covers, regionOf, wholeRegion } from "./region.ts";
import { startWorker } from "./workers.ts";

/** CSS pixels baked beyond the pane, so that a short pan needs no more. */
const MARGIN = 260;

let worker: Worker | undefined;
/** The worker answers in the order in which it was asked. */
const waiting: { resolve(bitmap: ImageBitmap): void; reject(fault: Error): void }[] = [];

function startBaking(): Worker {
  const started = startWorker("terrain");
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
    worker ??= startBaking();
    worker.postMessage(wanted);
    waiting.push({ resolve, reject });
  });

/** Keeps a region of the terrain in the picture. The last that was baked stays until the one now wanted is ready. */
export function keepBaked(slot: TerrainSlot, wanted: Accessor<Bake | undefined>, repaint: Repaint): void {
  const [shown, setShown] = createSignal<Bake>();
  const [baking, setBaking] = createSignal(false);
  const [fault, setFault] = createSignal<Error>();
  let gone = false;
  onCleanup(() => {
    gone = true;
  });

  async function show(next: Bake): Promise<void> {
    setBaking(true);
    const bitmap = await bake(next);
    if (gone) return bitmap.close();
    repaint({ [slot]: { region: next.region, bitmap } });
    setShown(next);
    setBaking(false);
  }
  createEffect(() => {
    const [next, last] = [wanted(), shown()];
    if (fault()) throw fault();
    if (last && last.frame.turn !== next?.frame.turn) {
      repaint({ [slot]: undefined });
      setShown(undefined);
    }
    if (next && next !== last && !baking()) show(next).catch(setFault);
  });
}

/** The whole table's terrain, and over that the part in sight at the zoom that the view rests at. */
export function keepTerrainBaked(of: {
  terrain: Accessor<readonly Feature[]>;
  frame: Accessor<Frame>;
  rest: Accessor<View>;
  repaint: Repaint;
}): void {
  const fit = createMemo(() => scaleToFit(of.frame()));
  const whole = createMemo(
    (): Bake | undefined => {
      const [terrain, frame] = [of.terrain(), of.frame()];
      return frame.pane.w > 0
        ? { terrain, frame, region: wholeRegion(frame, fit(), devicePixelRatio) }
        : undefined;
    },
    undefined,
    { equals: same },
  );
  const near = createMemo((last: Bake | undefined): Bake | undefined => {
    const [terrain, frame, rest] = [of.terrain(), of.frame(), of.rest()];
    if (frame.pane.w === 0 || rest.k <= fit()) return undefined;
    const seen = regionOf(frame, rest, devicePixelRatio, 0);
    const alike =
      last?.terrain === terrain && last.frame.turn === frame.turn && last.frame.table === frame.table;
    if (alike && last.region.k === rest.k && covers(last.region, seen)) return last;
    return { terrain, frame, region: regionOf(frame, rest, devicePixelRatio, MARGIN) };
  });
  keepBaked("whole", whole, of.repaint);
  keepBaked("near", near, of.repaint);
}
