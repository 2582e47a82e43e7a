// What the player has picked so far, and what a tap on the table means. It judges nothing itself.

import { batch, createComputed, createMemo, createSignal, on } from "solid-js";
import * as v from "valibot";
import { Refusal } from "#shared/engine/refusal.ts";
import { bestOption } from "#shared/games/gunfight/bot/options.ts";
import { liveOrder, moveTo } from "#shared/games/gunfight/preview.ts";
import { type Plan, planOf, targetOf } from "#shared/games/gunfight/rules/actions.ts";
import { unmarked } from "#shared/games/gunfight/rules/activation/cards.ts";
import { fated } from "#shared/games/gunfight/rules/activation/fate.ts";
import { posseOf } from "#shared/games/gunfight/rules/figures.ts";
import { footingNear } from "#shared/games/gunfight/rules/movement.ts";
import { actionSchema } from "#shared/games/gunfight/rules/orders.ts";
import type { Action, Figure, Gunfight, GunView, Man } from "#shared/games/gunfight/types.ts";
import type { Point } from "#shared/space/point.ts";
import type { Stage } from "#web/stage/stage.ts";
import { createEntered } from "#web/storage/entered.ts";

export interface Draft {
  man: Man;
  plan: Plan;
  /** The player has not changed it from the suggestion, or from the order that already stands. */
  source: "suggested" | "standing" | "chosen";
}

export interface Ordering {
  /** My view, while I am asked for orders. */
  view(): GunView | undefined;
  writing(): boolean;
  actors(): readonly Man[];
  /** The selected man's order. */
  draft(): Draft | undefined;
  /** Everything that the main button would order. */
  drafts(): readonly Draft[];
  /** The man whose card is open. */
  inspected(): number | undefined;
  inspect(who: number | undefined): void;
  select(man: Man): void;
  choose(action: Action): void;
  tapFigure(figure: Figure): void;
  /** `quietly`: a finger is still moving, so a place that will not do is no mistake. */
  tapGround(point: Point, quietly?: boolean): void;
  suggestAll(): void;
  send(action?: Action): void;
}

const ORDERING: readonly Gunfight["step"]["kind"][] = ["act", "fate-act", "write"];

function actorsOf(stage: Stage<Gunfight>): Man[] {
  const { view, step } = stage.prompt() ?? {};
  if (!view || !step) return [];
  if (step.kind === "act") return unmarked(view);
  if (step.kind === "fate-act") return fated(view.open, step);
  return step.kind === "write" ? posseOf(view.open, view.seat) : [];
}

export function createOrdering(stage: Stage<Gunfight>): Ordering {
  const writing = (): boolean => stage.prompt()?.step.kind === "write";
  const view = createMemo(() => {
    const asked = stage.prompt();
    return asked && ORDERING.includes(asked.step.kind) ? asked.view : undefined;
  });
  const actors = createMemo(() => actorsOf(stage));
  const [picked, pick] = createSignal<number>();
  const [inspected, inspect] = createSignal<number>();

  // A rival who hands in makes a new prompt, but half-written orders must outlast that.
  const occasion = createMemo(() => {
    const { flow, open } = stage.state();
    return `${stage.seat()}/${flow.go.number}/${open.initiative.chain?.actions}`;
  });
  const [chosen, setChosen] = createEntered<Readonly<Record<number, Action>>>({
    name: () => `orders.${stage.seat()}`,
    schema: v.record(v.string(), actionSchema),
    usual: () => ({}),
    occasion,
  });
  createComputed(
    on(occasion, () => {
      pick(undefined);
      inspect(undefined);
    }),
  );

  const suggestions = createMemo(() => {
    const seen = view();
    return seen ? actors().flatMap((man) => bestOption(seen, [man]) ?? []) : [];
  });

  const all = createMemo(() => {
    const seen = view();
    if (!seen) return [];
    return suggestions().map(({ man, plan }): Draft => {
      const action = chosen()[man.id];
      const mine = action && planOf(seen, man, action);
      if (mine && !(mine instanceof Refusal)) return { man, plan: mine, source: "chosen" };
      const standing = writing() ? liveOrder(seen, man) : undefined;
      return standing ? { man, plan: standing, source: "standing" } : { man, plan, source: "suggested" };
    });
  });

  const draft = createMemo(() => {
    const advised = stage.suggestion();
    const who = picked() ?? (advised?.type === "act" ? advised.who : undefined);
    return all().find(({ man }) => man.id === who) ?? all()[0];
  });

  /** Takes the first of some actions that is legal. If none is, the first refusal is the one to explain. */
  function attempt(actions: readonly Action[], quietly = false): void {
    const [seen, man] = [view(), draft()?.man];
    if (!seen || !man) return;
    const plans = actions.map((action) => planOf(seen, man, action));
    const plan = plans.find((tried) => !(tried instanceof Refusal)) ?? plans[0];
    if (plan instanceof Refusal) {
      if (!quietly) stage.explain(plan);
    } else if (plan) {
      batch(() => {
        pick(man.id);
        setChosen({ ...chosen(), [man.id]: plan.action });
      });
    }
  }

  function select(man: Man): void {
    const refusal = actors().some(({ id }) => id === man.id)
      ? undefined
      : stage.refusal({ type: "act", who: man.id, action: { type: "hold" } });
    if (refusal && !writing()) stage.explain(refusal);
    else pick(man.id);
    if (inspected() !== undefined) inspect(man.id);
  }

  function tapFigure(figure: Figure): void {
    const current = draft();
    const toggle = (): void => void inspect(inspected() === figure.id ? undefined : figure.id);
    if (!current || figure.stance === "out" || figure.id === picked()) toggle();
    else if (figure.seat === current.man.seat) select(figure);
    else {
      const { action } = current.plan;
      const target = figure.id;
      const onTheMove = current.source === "chosen" && action.type === "walk" && targetOf(action) !== target;
      const snap: Action[] = onTheMove ? [{ type: "walk", to: action.to, target }] : [];
      attempt([...snap, { type: "fire", target }, { type: "brawl", target }]);
    }
  }

  function tapGround(point: Point, quietly = false): void {
    const [seen, man] = [view(), draft()?.man];
    if (seen && man) attempt([moveTo(seen, man, footingNear(seen, man, point) ?? point)], quietly);
    inspect(undefined);
  }

  function send(action = draft()?.plan.action): void {
    const who = draft()?.man.id;
    if (writing()) {
      // A suggestion to hold still is not written down, or it would stand for ever.
      const changed = all().filter(
        ({ source, plan }) => source === "chosen" || (source === "suggested" && plan.action.type !== "hold"),
      );
      stage.act({
        type: "write",
        orders: changed.map(({ man, plan }) => ({ who: man.id, action: plan.action })),
      });
    } else stage.act(who === undefined || !action ? { type: "stop" } : { type: "act", who, action });
  }

  return {
    view,
    writing,
    actors,
    draft,
    drafts: createMemo(() => (writing() ? all() : all().filter((one) => one === draft()))),
    inspected,
    inspect,
    select,
    choose: (action) => attempt([action]),
    tapFigure,
    tapGround,
    suggestAll: () =>
      setChosen(Object.fromEntries(suggestions().map(({ man, plan }) => [man.id, plan.action]))),
    send,
  };
}
