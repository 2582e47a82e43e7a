import { at, best } from "#shared/engine/lists.ts";
import type { Rules, StepOf } from "#shared/engine/steps.ts";
import type { Seat } from "#shared/engine/types.ts";
import { measure, neighbour, onGrid, rowOf, type Square, squareName, turned } from "#shared/space/grid.ts";
import { nearestSquare } from "#shared/space/grid-move.ts";
import { passage } from "#shared/space/grid-terrain.ts";
import { figureName } from "../../text/names.ts";
import { ATTACKER, type Figure, type Open, type Raid, rivalOf } from "../../types.ts";
import { groundOf } from "../ground.ts";
import type { Policy } from "../policy.ts";
import { figuresIn, roomIn, standing } from "../zones.ts";
import { attackOf, defenceOf } from "./kit.ts";

type Retreat = StepOf<Raid, "retreat">;
type Crowd = StepOf<Raid, "crowd">;

/** The square straight back if it is free, or else whichever of its two neighbours are. */
function waysBack(open: Open, step: Retreat): Square[] {
  const { grid } = groundOf(open.field);
  const figure = at(open.figures, step.figure);
  const free = (eighths: number): Square[] => {
    const direction = turned(step.direction, eighths);
    const to = neighbour(figure.at, direction);
    const passable = onGrid(grid, to) && passage(grid, figure.at, direction) !== "barred";
    return passable && roomIn(open, to, figure.seat) > 0 ? [to] : [];
  };
  const straight = free(0);
  return straight.length > 0 ? straight : [...free(-1), ...free(1)];
}

function nearestOf(open: Open, seat: Seat, square: Square, but: Figure): number {
  const others = standing(open, seat).filter((figure) => figure !== but);
  return Math.min(99, ...others.map((figure) => measure(figure.at, square)));
}

const PREFERENCES: Record<Policy["retreat"], (open: Open, figure: Figure, square: Square) => number> = {
  safety: (open, figure, square) => nearestOf(open, rivalOf(figure.seat), square, figure),
  friends: (open, figure, square) => -nearestOf(open, figure.seat, square, figure),
  home: (_, figure, square) => (figure.seat === ATTACKER ? rowOf(square) : -rowOf(square)),
};

function usualWay(open: Open, step: Retreat, policy: Policy): Square | undefined {
  const figure = at(open.figures, step.figure);
  return best(waysBack(open, step), (square) => PREFERENCES[policy.retreat](open, figure, square));
}

const strengthOf = (figure: Figure): number => attackOf(figure) + defenceOf(figure) + figure.leader;
const isDown = (figure: Figure): number => (figure.status === "downed" ? 100 : 0);

const FIRST_OUT: Record<Policy["eject"], (figure: Figure) => number> = {
  weakest: (figure) => -strengthOf(figure) - isDown(figure),
  strongest: (figure) => strengthOf(figure) - isDown(figure),
  downed: (figure) => isDown(figure) - strengthOf(figure),
};

/** The figures of which one must leave a square that cattle have overfilled. */
const crowded = (open: Open, { square, seat }: Crowd): Figure[] =>
  roomIn(open, square, seat) < 0 ? figuresIn(open, square, seat) : [];

/** Only a real choice in the other side's go is put to its owner. His policy settles the rest. */
const asked = (open: Open, seat: Seat, options: number): Seat[] =>
  options > 1 && open.go?.seat !== seat ? [seat] : [];

export const retreatRules: Rules<Raid, "retreat" | "crowd"> = {
  retreat: {
    rivals: (open, step) => asked(open, at(open.figures, step.figure).seat, waysBack(open, step).length),
    ask: ({ open }, step) => `Which way does ${figureName(at(open.figures, step.figure))} retreat?`,
    choices: ({ open }, step) =>
      waysBack(open, step).map((to) => ({
        label: `Retreat to ${squareName(to)}`,
        order: { type: "retreat", to },
      })),
    byPolicy: (open, step, policy) => ({ type: "retreat", to: usualWay(open, step, policy) ?? 0 }),
    resolve(play, step, [answer]) {
      const { open } = play;
      const { id, seat, status, at: from } = at(open.figures, step.figure);
      const order = answer?.order;
      const chosen = waysBack(open, step).find((to) => order?.type === "retreat" && order.to === to);
      const to = chosen ?? usualWay(open, step, play.policy(seat));
      if (to !== undefined) {
        play.emit({ type: step.cause === "cow" ? "ejected" : "retreated", figure: id, to });
        return;
      }
      if (step.cause !== "reach" && status === "standing")
        play.emit({ type: "downed", figure: id, trapped: true });
      if (step.cause !== "cow") return;
      const spare = nearestSquare(
        groundOf(open.field).grid,
        from,
        (square) => roomIn(open, square, seat) > 0,
      );
      if (spare !== undefined) play.emit({ type: "ejected", figure: id, to: spare });
    },
  },

  crowd: {
    rivals: (open, step) => asked(open, step.seat, crowded(open, step).length),
    ask: (_, step) => `A cow crowds ${squareName(step.square)}. Who makes room?`,
    choices: ({ open }, step) =>
      crowded(open, step).map((figure) => ({
        label: `Push out ${figureName(figure)}`,
        order: { type: "eject", figure: figure.id },
      })),
    byPolicy: (open, step, policy) => ({
      type: "eject",
      figure: best(crowded(open, step), FIRST_OUT[policy.eject])?.id ?? 0,
    }),
    resolve(play, step, [answer]) {
      const figures = crowded(play.open, step);
      const order = answer?.order;
      const chosen = figures.find(({ id }) => order?.type === "eject" && order.figure === id);
      const leaving = chosen ?? best(figures, FIRST_OUT[play.policy(step.seat).eject]);
      if (leaving)
        play.next({ kind: "retreat", figure: leaving.id, direction: step.direction, cause: "cow" });
    },
  },
};
