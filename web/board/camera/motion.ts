const known = new Map<string, number>();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How long a move takes, in milliseconds: `--t-move`, which is 0 when motion is reduced. It is read once for each
 * setting, because reading a style in the middle of a redraw makes the browser work out every style again.
 */
export function moveDuration(): number {
  const root = document.documentElement;
  const setting = `${root.dataset.speed}/${reducedMotion.matches}`;
  let duration = known.get(setting);
  if (duration === undefined) {
    const value = getComputedStyle(root).getPropertyValue("--t-move").trim();
    // The minifier rewrites 320ms as .32s.
    duration = (Number.parseFloat(value) || 0) * (value.endsWith("ms") ? 1 : 1000);
    known.set(setting, duration);
  }
  return duration;
}
