import { same } from "#shared/engine/same.ts";

/** A `Roller` that gives the totals queued for each check, and notes what it was asked. */
export function loadedDice(script = {}) {
  const queues = new Map(Object.entries(script).map(([check, totals]) => [check, [totals].flat()]));
  const asked = [];
  const next = (roll) => {
    asked.push(roll);
    const total = queues.get(roll.check)?.shift();
    if (total === undefined) throw new Error(`No die was scripted for "${roll.check}"`);
    return total;
  };
  return {
    asked,
    test(roll) {
      const total = next(roll);
      return { total, faces: [total], passed: total <= roll.needs.atMost };
    },
    pick(roll, among) {
      const item = next({ ...roll, among });
      if (!among.some((other) => same(other, item))) throw new Error(`${JSON.stringify(item)} is not there`);
      return item;
    },
  };
}
