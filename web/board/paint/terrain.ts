// Has terrain baked in a worker of its own, since a whole table takes longer than many frames.
import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from "solid-js";
import { same } from "#shared/engine/same.ts";
import type { Feature } from "#shared/skirmish/looks.ts";
import { type Frame, scaleToFit, type View } from "../camera/view.ts";
import type { Bake } from "./bake.ts";
import type { Repaint, TerrainSlot } from "./picture.ts";
import { covers, type Region, regionOf, wholeRegion } from "./region.ts";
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
    if (last && last.turn !== next?.turn) {
      repaint({ [slot]: undefined });
      setShown(undefined);
    }
    if (next && next !== last && !baking()) show(next).catch(setFault);
  });
}

/** The whole table's terrain, and over that the part in sight where the view rests or is gliding to. */
export function keepTerrainBaked(of: {
  terrain: Accessor<readonly Feature[]>;
  frame: Accessor<Frame>;
  view: Accessor<View>;
  repaint: Repaint;
}): void {
  const fit = createMemo(() => scaleToFit(of.frame()));
  const isZoomedIn = createMemo(() => of.view().k > fit());
  const isCurrent = (last: Bake | undefined): last is Bake =>
    last?.terrain === of.terrain() && last.table === of.frame().table && last.turn === of.frame().turn;
  function bakeOf(region: Region): Bake | undefined {
    const { table, turn, pane } = of.frame();
    return pane.w > 0 ? { terrain: of.terrain(), table, turn, region } : undefined;
  }

  const whole = createMemo((last: Bake | undefined) => {
    const region = wholeRegion(of.frame(), fit(), devicePixelRatio);
    // Zoomed in, it is stretched and only fills the edges of a pan, so any size will do.
    return isCurrent(last) && (isZoomedIn() || same(last.region, region)) ? last : bakeOf(region);
  });
  const near = createMemo((last: Bake | undefined) => {
    if (!isZoomedIn()) return undefined;
    const seen = regionOf(of.frame(), of.view(), devicePixelRatio, 0);
    if (isCurrent(last) && last.region.k === seen.k && covers(last.region, seen)) return last;
    return bakeOf(regionOf(of.frame(), of.view(), devicePixelRatio, MARGIN));
  });
  keepBaked("whole", whole, of.repaint);
  keepBaked("near", near, of.repaint);
}
