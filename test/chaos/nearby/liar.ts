/** What a refereeing phone might do to the steps that it hands back. */
const LIES = {
  "order forged": (steps, rng) => {
    const { sent } = rng.pick(steps);
    if (sent) sent.rows[0] = JSON.stringify({ type: "resign", seat: JSON.parse(sent.rows[0]).seat ?? 0 });
  },
  "step dropped": (steps, rng) => steps.splice(rng.between(0, steps.length - 1), 1),
  "end dropped": (steps, rng) => steps.splice(rng.between(0, steps.length - 1)),
  "steps reordered": (steps, rng) => {
    const first = rng.between(0, steps.length - 1);
    const [a, b = a] = steps.slice(first);
    [a.sent, b.sent] = [b.sent, a.sent];
  },
  "dice chosen": (steps, rng) => {
    rng.pick(steps).value = btoa(`${rng.fraction()}`.padEnd(64));
  },
};

export function falsify(hall, request) {
  const { terms, steps } = request.stretches.at(-1);
  if (steps.length === 0) return request;
  const lie = hall.rng.pick(Object.keys(LIES));
  LIES[lie](steps, hall.rng);
  hall.count(lie);
  hall.falsified.add(terms.loan);
  return request;
}
