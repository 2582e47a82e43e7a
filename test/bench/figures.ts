const rounded = (value) => (value === null ? null : Number(value.toPrecision(4)));

const rowWhere =
  (holds) =>
  (name, unit, ours, target, peer = null) => ({
    name,
    unit,
    ours: rounded(ours),
    peer: rounded(peer),
    target: rounded(target),
    met: holds(ours, target),
  });

/** A row of the benchmark. It is judged before it is rounded. */
export const atMost = rowWhere((ours, target) => ours <= target);
export const atLeast = rowWhere((ours, target) => ours >= target);

/** A figure that has no target to miss. */
export const stated = (name, unit, ours) => rowWhere(() => true)(name, unit, ours, null);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** In milliseconds. */
export async function timed(act) {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

/** Like `map`, but one at a time, so that no measurement disturbs another. */
export async function inTurn(items, act) {
  const results = [];
  for (const item of items) results.push(await act(item));
  return results;
}
