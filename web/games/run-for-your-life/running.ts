import { type Accessor, batch, createComputed, createMemo, createSignal, on } from "solid-js";
import { Refusal } from "#shared/engine/refusal.ts";
import { CONTACT } from "#shared/games/run-for-your-life/fight.ts";
import { gaitsOf, pointsLeft } from "#shared/games/run-for-your-life/gaits.ts";
import { planMove, type Stretch } from "#shared/games/run-for-your-life/movement.ts";
import type { MoveOrder, Order } from "#shared/games/run-for-your-life/orders.ts";
import { hunting } from "#shared/games/run-for-your-life/sight.ts";
import { landOf } from "#shared/games/run-for-your-life/terrain.ts";
import type { Chase, Gait, Situation } from "#shared/games/run-for-your-life/types.ts";
import { endOf } from "#shared/space/path.ts";
import { type Point, toward, within } from "#shared/space/point.ts";
import { nearestFigure } from "#web/board/nearest-figure.ts";
import type { Stage } from "#web/stage/stage.ts";

export interface Planned {
  gait: Gait;
  stretch: Stretch;
  after: MoveOrder["after"];
}

/** What the runner's player has picked so far. Until he picks something, it is the suggestion. */
export interface Running {
  situation: Accessor<Situation | undefined>;
  suggested: Accessor<Order | null>;
  gaits: Accessor<readonly Gait[]>;
  gait: Accessor<Gait | undefined>;
  planned: Accessor<Planned | undefined>;
  /** He has picked a gait or a place for himself. */
  chosen: Accessor<boolean>;
  /** The list of things to do other than move is open. */
  listing: Accessor<boolean>;
  list(open: boolean): void;
  pickGait(gait: Gait): void;
  aim(point: Point): void;
  tap(point: Point, reach: number): void;
  clear(): void;
  go(after: MoveOrder["after"]): void;
}

/** Further than any move, so that a change of gait keeps the direction and not the distance. */
const ONWARD = 3;

export function createRunning(stage: Stage<Chase>): Running {
  const situation = createMemo(() =>
    stage.prompt()?.step.kind === "runner" ? stage.prompt()?.view : undefined,
  );
  const suggested = createMemo(() => (situation() ? stage.suggestion() : null));
  const [picked, setPicked] = createSignal<Gait>();
  const [target, setTarget] = createSignal<{ at: Point; enemy: boolean }>();
  const [listing, list] = createSignal(false);
  const clear = (): void =>
    batch(() => {
      setPicked(undefined);
      setTarget(undefined);
      list(false);
    });
  createComputed(on(situation, clear));

  const hinted = (): MoveOrder | undefined => {
    const order = suggested();
    return order?.type === "move" ? order : undefined;
  };
  const gaits = createMemo(() => {
    const now = situation();
    return now ? gaitsOf(landOf(now.open), now.own) : [];
  });
  const chosen = (): boolean => picked() !== undefined || target() !== undefined;
  const gait = createMemo(() => picked() ?? hinted()?.gait ?? gaits().find((one) => canMove(one)));

  function canMove(one: Gait): boolean {
    const now = situation();
    return now !== undefined && pointsLeft(now.own, one) > 0;
  }

  const planned = createMemo((): Planned | undefined => {
    const [now, at, hint] = [situation(), gait(), hinted()];
    if (!now || !at) return undefined;
    const { own } = now;
    const land = landOf(now.open);
    const end = hint ? endOf(hint.path) : { x: own.at.x, y: 0 };
    const onward = { x: own.at.x + (end.x - own.at.x) * ONWARD, y: own.at.y + (end.y - own.at.y) * ONWARD };
    const points = chosen() ? [target()?.at ?? onward] : (hint?.path.slice(1) ?? []);
    const stretch = planMove(land, own, at, ...points);
    const after = target()?.enemy ? "act" : ((chosen() ? undefined : hint?.after) ?? "end");
    return stretch && { gait: at, stretch, after };
  });

  function tap(point: Point, reach: number): void {
    const now = situation();
    if (!now) return;
    const enemy = nearestFigure([...hunting(now.open), ...now.own.animals], point, reach);
    if (enemy && within(enemy.at, now.own.at, CONTACT + 10)) {
      list(true);
      return;
    }
    setTarget({ at: enemy ? toward(enemy.at, now.own.at, CONTACT) : point, enemy: enemy !== undefined });
    if (planned()) return;
    setTarget(undefined);
    const why = gait() ? "You cannot get any nearer to that place." : "You cannot move any further now.";
    stage.explain(new Refusal("gaits", why));
  }

  return {
    situation,
    suggested,
    gaits,
    gait,
    planned,
    chosen,
    listing,
    list,
    pickGait: setPicked,
    aim: (at) => setTarget({ at, enemy: false }),
    tap,
    clear,
    go(after) {
      const plan = planned();
      if (plan) stage.act({ type: "move", gait: plan.gait, path: plan.stretch.path, after });
    },
  };
}
