/** How long a move takes here, in milliseconds: `--t-move`, which is 0 when motion is reduced. */
export function moveDuration(element: Element): number {
  const value = getComputedStyle(element).getPropertyValue("--t-move").trim();
  // The minifier rewrites 320ms as .32s.
  return (Number.parseFloat(value) || 0) * (value.endsWith("ms") ? 1 : 1000);
}
