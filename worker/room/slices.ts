const SLICE_MILLISECONDS = 3;
/** On Cloudflare the clock stands still while code runs, so there a slice is ended by count. */
const SLICE_STEPS = 400;

/**
 * Does long work a little at a time, and lets messages in between: on a laptop, every room shares one thread.
 * `work` goes on until told to pause, and says whether there is more to do.
 */
export async function inSlices(work: (pause: () => boolean) => boolean): Promise<void> {
  for (;;) {
    const until = performance.now() + SLICE_MILLISECONDS;
    let steps = 0;
    if (!work(() => ++steps >= SLICE_STEPS || performance.now() >= until)) return;
    await scheduler.wait(1);
  }
}
