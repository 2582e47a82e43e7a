import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Seat } from "#shared/engine/types.ts";
import { capitalised } from "#shared/engine/words.ts";
import type { OrderRow, PlannedRow } from "#shared/room/protocol/rows.ts";
import type { Plan, Planner } from "#shared/room/replica/planner.ts";
import type { Session } from "#web/session/session.ts";

/** An answer that comes within this many milliseconds is not worth planning for. */
const BLIP = 400;

export interface Planning {
  /** The plan that is on screen. */
  plan: Accessor<Plan | undefined>;
  /** How many orders wait in my plans, on screen or not. */
  waiting: Accessor<number>;
  /** The plan that `open` would show, if there is a go to plan. */
  offered: Accessor<Plan | undefined>;
  /** It is on screen because I asked, and so can be put away. */
  opened: Accessor<boolean>;
  open(): void;
  close(): void;
}

/** An order in words, for a plan's list and for notices. */
export function orderWords(game: Game, state: State, row: OrderRow): string {
  const { order, at } = row as PlannedRow;
  if (!order) return "Let the stand-in finish";
  try {
    return game.plans?.describe?.(viewOf(state, row.seat), { order, at }) ?? capitalised(order.type);
  } catch (thrown) {
    // An order that the referee refused may name figures that do not exist.
    console.warn("An order could not be described.", thrown);
    return "An order";
  }
}

/** Shows a plan when the referee cannot be reached or is slow to answer, and when the player asks for it. */
export function createPlanning(session: Session, planner: Planner, seat: Accessor<Seat | null>): Planning {
  const unanswered = createMemo(() => session.sync().link !== "synced" || session.sync().unsent > 0);
  const [slow, setSlow] = createSignal(false);
  createEffect(() => {
    if (!unanswered()) setSlow(false);
    const timer = unanswered() ? setTimeout(() => setSlow(true), BLIP) : undefined;
    onCleanup(() => clearTimeout(timer));
  });
  const [opened, setOpened] = createSignal(false);
  const myGo = createMemo(() => seat() !== null && session.shown()?.state.flow.go.seat === seat());
  createEffect(on([myGo, seat], () => setOpened(false)));

  const mine = createMemo(() => session.shown()?.planned.filter((row) => row.seat === seat()) ?? []);
  const offered = createMemo(() => {
    const own = seat();
    return own !== null && session.replica() && planner.isPlanning(own);
  });
  const planOf = (): Plan | undefined =>
    session.shown() && offered() ? planner.planOf(seat() ?? 0) : undefined;
  const plan = createMemo(() => {
    const deciding = session.replica().deciding.includes(seat() ?? -1);
    const due = myGo() || deciding;
    const laid = opened() || (due && (slow() || mine().length > 0)) ? planOf() : undefined;
    if (!laid || opened()) return laid;
    return !laid.next && (laid.open || laid.steps.length > 0) ? laid : undefined;
  });
  return {
    plan,
    waiting: () => mine().filter(({ order }) => order !== null).length,
    offered: planOf,
    opened,
    open: () => setOpened(true),
    close: () => setOpened(false),
  };
}
