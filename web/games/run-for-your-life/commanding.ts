import { type Accessor, batch, createComputed, createMemo, createSignal, on } from "solid-js";
import type { Aim, PursueOrder } from "#shared/games/run-for-your-life/rules/orders.ts";
import type { Chase, Pace, Pursuer } from "#shared/games/run-for-your-life/types.ts";
import { clampToTable, type Point, within } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";

/** The order that the pursuers' player is putting together. What he has not picked is the suggestion's. */
export interface Commanding {
  man: Accessor<Pursuer | undefined>;
  order: Accessor<PursueOrder | undefined>;
  chosen: Accessor<boolean>;
  pickPace(pace: Pace): void;
  aim(aim: Aim): void;
  tap(point: Point, reach: number): void;
  clear(): void;
}

export function createCommanding(stage: Stage<Chase>): Commanding {
  const man = createMemo(() => {
    const asked = stage.prompt();
    return asked?.step.kind === "command" ? asked.view.open.pursuers[asked.step.id] : undefined;
  });
  const suggested = createMemo(() => (man() ? stage.suggestion() : null));
  const [pace, pickPace] = createSignal<Pace>();
  const [target, aim] = createSignal<Aim>();
  const clear = (): void =>
    batch(() => {
      pickPace(undefined);
      aim(undefined);
    });
  createComputed(on(stage.prompt, clear));

  const order = createMemo((): PursueOrder | undefined => {
    const [hint, me] = [suggested(), man()];
    if (hint?.type !== "pursue" || !me) return undefined;
    const still = hint.pace === "search";
    const ahead = still ? { x: me.at.x, y: 0 } : hint.aim;
    // One mind moves them all, so there is nobody to shout to.
    return {
      ...hint,
      pace: pace() ?? (still && target() ? "walk" : hint.pace),
      aim: target() ?? ahead,
      shouts: false,
    };
  });

  return {
    man,
    order,
    chosen: () => pace() !== undefined || target() !== undefined,
    pickPace,
    aim,
    tap(point, reach) {
      const { quarry, size } = stage.open();
      if (!man()) return;
      if (pace() === "search") pickPace(undefined);
      aim(man()?.sees && quarry && within(point, quarry.at, reach) ? "quarry" : clampToTable(point, size));
    },
    clear,
  };
}
