import { type Accessor, batch, createComputed, createEffect, createMemo, createSignal, on } from "solid-js";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { CONTACT } from "#shared/games/run-for-your-life/rules/combat/fight.ts";
import type { MoveOrder, Order } from "#shared/games/run-for-your-life/rules/orders.ts";
import { type Deed, deedsOf } from "#shared/games/run-for-your-life/rules/runner/deeds.ts";
import { gaitsOf, pointsLeft } from "#shared/games/run-for-your-life/rules/runner/gaits.ts";
import { planMove, type Stretch } from "#shared/games/run-for-your-life/rules/runner/movement.ts";
import { hunting } from "#shared/games/run-for-your-life/rules/sight.ts";
import { landOf } from "#shared/games/run-for-your-life/rules/terrain.ts";
import type { Chase, Gait, Situation } from "#shared/games/run-for-your-life/types.ts";
import { endOf } from "#shared/space/path.ts";
import { type Point, toward, within } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { nearestFigure } from "#web/svg-board/nearest-figure.ts";

export interface Planned {
  gait: Gait;
  stretch: Stretch;
  after: MoveOrder["after"];
}

/** What the runner's player has picked so far. Until he picks something, it is the suggestion. */
export interface Running {
  situation: Accessor<Situation | undefined>;
  /** All that he could do here other than move, and the one of them on the main button. */
  deeds: Accessor<readonly Deed[]>;
  deed: Accessor<Deed | undefined>;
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
  give(order: Order): void;
}

/** Further than any move, so that a change of gait keeps the direction and not the distance. */
const ONWARD = 3;

/**
 * The rules leave a move open after a fight or a fast swim, so that the pursuers cannot tell it from any
 * other. The player has finished with it, and is spared the tap that ends it.
 */
function createGiving(stage: Stage<Chase>, situation: Accessor<Situation | undefined>): Running["give"] {
  let finishing: Situation | undefined;
  createEffect(
    on(situation, (now) => {
      if (!now || !finishing) return;
      const { open, own } = finishing;
      finishing = undefined;
      // An order that was set aside leaves him as he was.
      const done = now.own.move.halted || now.own.move.spent > own.move.spent;
      if (done && now.open.move === open.move) stage.act({ type: "end" });
    }),
  );
  return (order) => {
    const swim = order.type === "move" && order.gait === "swimFast" && order.after === "end";
    finishing = swim || order.type === "attack" ? situation() : undefined;
    if (!stage.act(order)) finishing = undefined;
  };
}

export function createRunning(stage: Stage<Chase>): Running {
  const situation = createMemo(() =>
    stage.prompt()?.step.kind === "runner" ? stage.prompt()?.view : undefined,
  );
  const deeds = createMemo(() => {
    const now = situation();
    return now ? deedsOf(now) : [];
  });
  /** The move in which he went at an enemy, so that the attack is the next thing offered. */
  const [charged, setCharged] = createSignal<number>();
  const suggested = createMemo((): Order | null => {
    const now = situation();
    if (!now) return null;
    const attack = charged() === now.open.move && deeds().find(({ order }) => order.type === "attack");
    return attack ? attack.order : stage.suggestion();
  });
  const give = createGiving(stage, situation);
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
  // He goes at an enemy as fast as he can, whatever gait was suggested for getting away.
  const gait = createMemo(
    () => picked() ?? (target()?.enemy ? undefined : hinted()?.gait) ?? gaits().find(canMove),
  );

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
    deeds,
    deed: () => deeds().find(({ order }) => !chosen() && same(order, suggested())),
    give,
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
      if (!plan) return;
      batch(() => {
        setCharged(target()?.enemy ? stage.open().move : undefined);
        give({ type: "move", gait: plan.gait, path: plan.stretch.path, after });
      });
    },
  };
}
