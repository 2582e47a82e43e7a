import * as v from "valibot";
import { refuse } from "#shared/engine/refusal.ts";
import { GO, hitsIn, layOut, mayMove, mayShoot, SEATS, SHOT, seatAt } from "./small-game.ts";

const whole = v.pipe(v.number(), v.integer());

const steps = {
  begin: {
    run(play) {
      play.beginGo(seatAt(play.open.orders));
      play.next({ kind: "act" });
    },
  },
  act: {
    who: (open) => [seatAt(open.orders)],
    ask: () => "Move or shoot.",
    choices: ({ open, seat }) =>
      Object.keys(open.figures)
        .filter((target) => mayShoot(open, seat, `f${seat}`, target))
        .map((target) => ({ label: `Shoot ${target}`, order: { type: "shoot", id: `f${seat}`, target } })),
    take(play, step, { type, id, x, y, target }, seat) {
      if (type === "move") {
        if (!mayMove(play.open, seat, id, x, y)) refuse("move", "It cannot move there.");
        play.emit({ type: "moved", id, x, y });
      } else {
        if (!mayShoot(play.open, seat, id, target)) refuse("shoot", "It cannot shoot that figure.");
        const hits = hitsIn(play.rollEach({ check: "shot", subject: id, dice: SHOT.dice }));
        play.emit({ type: "shot", id: target, hits });
      }
      if (play.open.orders % GO !== 0) return play.next(step);
      play.handover();
      play.next({ kind: "begin" });
    },
  },
};

function evolve({ figures, terrain, orders }, { type, id, x, y, hits }) {
  const before = figures[id];
  const after = type === "moved" ? { ...before, x, y } : { ...before, wounds: before.wounds + hits };
  return { figures: { ...figures, [id]: after }, terrain, orders: orders + 1 };
}

/** The small game on our engine. It never ends. */
export const smallGame = {
  id: "bench",
  name: "Bench",
  version: 1,
  seats: { min: SEATS, max: SEATS, usual: SEATS },
  scenario: v.strictObject({}),
  presets: [],
  problems: () => [],
  order: v.variant("type", [
    v.strictObject({ type: v.literal("move"), id: v.string(), x: whole, y: whole }),
    v.strictObject({ type: v.literal("shoot"), id: v.string(), target: v.string() }),
  ]),
  blank: () => ({ ...layOut(), orders: 0 }),
  firstStep: { kind: "begin" },
  steps,
  evolve,
  scores: () => Array(SEATS).fill(0),
  advise: (view) => steps.act.choices(view)[0].order,
};
