import { type Accessor, createMemo, createSignal } from "solid-js";
import { best } from "#shared/engine/lists.ts";
import type { Placing } from "#shared/games/town-raid/bot/placing.ts";
import { barricadePlaces, cowPlaces, figurePlaces, unplaced } from "#shared/games/town-raid/rules/places.ts";
import type { Figure, Raid } from "#shared/games/town-raid/types.ts";
import type { Square } from "#shared/space/grid.ts";
import { distance, type Point } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { squareTapped } from "./layout.ts";
import { barricadePiece } from "./terrain.tsx";

/** What the player is making of deployment by hand. */
export interface Deploying {
  /** What the main button would place, while there is something to place. */
  placing: Accessor<Placing | undefined>;
  squares: Accessor<readonly Square[]>;
  waiting: Accessor<readonly Figure[]>;
  chooseFigure(figure: number): void;
  tap(point: Point): void;
}

export function createDeploying(stage: Stage<Raid>): Deploying {
  const [made, setMade] = createSignal<{ at: unknown; placing: Placing | undefined }>();
  const pending = (): Placing | undefined => (made()?.at === stage.prompt() ? made()?.placing : undefined);
  const setPending = (placing: Placing | undefined): void => {
    setMade({ at: stage.prompt(), placing });
  };
  const task = createMemo(() => {
    const step = stage.prompt()?.step;
    return step?.kind === "deploy" ? step : undefined;
  });
  const suggested = createMemo(() => {
    const order = stage.prompt() && task() ? stage.suggestion() : null;
    return order?.type === "place" || order?.type === "place-cow" || order?.type === "barricade"
      ? order
      : undefined;
  });
  const placing = (): Placing | undefined => pending() ?? suggested();
  const waiting = createMemo(() =>
    task()?.what === "figures" ? unplaced(stage.open(), task()?.seat ?? 0) : [],
  );

  function tap(point: Point): void {
    const current = placing();
    if (!current) return;
    if (current.type === "barricade") {
      const place = best(barricadePlaces(stage.open()), (each) => -distance(point, barricadePiece(each)));
      setPending(place && { type: "barricade", ...place });
      return;
    }
    const order = { ...current, square: squareTapped(stage.open(), point) };
    const refusal = stage.refusal(order);
    if (refusal) stage.explain(refusal);
    // The last thing placed hands play over and cannot be undone, so only that waits for the main button.
    else if (waiting().length > 1) stage.act(order);
    else setPending(order);
  }

  return {
    placing,
    waiting,
    squares: createMemo(() => {
      const step = task();
      if (!step || step.what === "barricade") return [];
      return step.what === "cow" ? cowPlaces(stage.open()) : figurePlaces(stage.state(), step.seat);
    }),
    chooseFigure(figure) {
      const current = placing();
      if (current?.type === "place") setPending({ ...current, figure });
    },
    tap,
  };
}
