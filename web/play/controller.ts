// Select, preview, confirm and undo, for every game. Touch, the keyboard and a screen reader all come through here.

import { type Accessor, batch, createEffect, createMemo, createSignal, on } from "solid-js";
import * as v from "valibot";
import { digestOf } from "#shared/engine/facts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import type { Types } from "#shared/engine/types.ts";
import type { Asked, Effect, Selection, Tap } from "#shared/skirmish/offers.ts";
import type { Presentation } from "#shared/skirmish/presentation.ts";
import { askedOf, checked, type Presented, present } from "#shared/skirmish/prompt.ts";
import type { Sight } from "#shared/skirmish/scene.ts";
import type { Point } from "#shared/space/point.ts";
import type { Drag } from "#web/board/camera/gestures.ts";
import { createEntered } from "#web/storage/entered.ts";
import { painted } from "#web/ui/behaviour/painted.ts";
import type { Viewer } from "#web/viewer/viewer.ts";

export interface Controller {
  /** The decision or the live window in hand, as the game presents it. */
  presented: Accessor<Presented | undefined>;
  /** The main button would give an order that the player has had no hand in. */
  suggested: Accessor<boolean>;
  /** An order has been confirmed, and is given as soon as that has been painted. */
  giving: Accessor<boolean>;
  /** The token that the player asked about, by a tap that did nothing else. */
  inspected: Accessor<string | undefined>;
  inspect(token: string | undefined): void;
  /** The token to put a name to: that one, or one whose tap was refused. */
  named: Accessor<string | undefined>;
  /** Where such a tap fell, if not on a token. */
  inspectedGround: Accessor<Point | undefined>;
  /** Carries out what a button offers. */
  take(effect: Effect<Types>): void;
  tap(tap: Tap): void;
  drag(drag: Drag): void;
  undo(): void;
}

const NOTHING: Selection<Types> = {};
const OVERTAKEN = new Refusal("turn", "Play moved on just before that order, so it was not given.");

export function createController(
  viewer: Viewer,
  presentation: Presentation,
  sight: Accessor<Sight<Types>>,
): Controller {
  const asked = createMemo(
    on([viewer.window, viewer.prompt], ([window, prompt]) => {
      const now = window ?? prompt;
      return now && askedOf(viewer.game, now.view, now.step, viewer.names(), () => sight().recent);
    }),
  );
  const occasionOf = (now: Asked<Types>): string => {
    const { open, own, flow } = now.view;
    return `${flow.go.number}/${presentation.occasion?.(now) ?? digestOf([[open, own, flow.steps]])}`;
  };
  const occasion = createMemo(on(asked, (now) => (now ? occasionOf(now) : "")));

  /** What the last order asked to have selected next. It lapses with the go, or if a rival breaks in. */
  let next: { selection: Selection<Types> | undefined; stretch: string } | undefined;
  const stretchOf = ({ view: { seat, flow } }: Asked<Types>): string =>
    `${seat}/${flow.go.number}/${flow.breaks}`;
  const carried = createMemo(
    on(asked, (now) => {
      if (!now) return NOTHING;
      const selection = next?.stretch === stretchOf(now) ? next.selection : undefined;
      next = undefined;
      return selection ?? NOTHING;
    }),
  );
  const [selection, select] = createEntered<Selection<Types>>({
    name: createMemo(() => `selection.${viewer.seat()}`),
    schema: v.looseObject({ order: v.optional(viewer.game.order) }),
    usual: carried,
    occasion,
  });
  const presented = createMemo(() => {
    const now = asked();
    if (!now) return undefined;
    // A selection that outlasts a change of the table may no longer be legal.
    const stale = presentation.occasion && checked(now, { select: selection() }) instanceof Refusal;
    return present(presentation, now, stale ? NOTHING : selection());
  });

  const suggested = createMemo(() => {
    const [does, picked] = [presented()?.main.does, selection()];
    if (!does || !("order" in does) || !does.order || picked.order || presented()?.offers.unadvised)
      return false;
    return same(picked, carried()) || same(does.order, asked()?.suggestion);
  });

  const [giving, setGiving] = createSignal(false);
  const [asking, ask] = createSignal<Partial<Tap> & { refused?: boolean }>({});
  const named = createMemo(() => asking().token);
  const inspected = createMemo(() => (asking().refused ? undefined : named()));
  createEffect(on(occasion, () => ask({})));

  async function give(
    now: Asked<Types>,
    order: Types["order"] | null,
    selected?: Selection<Types>,
  ): Promise<void> {
    const meantFor = occasion();
    setGiving(true);
    // Playing an order, storing it and drawing what follows would all hold up the answer to the tap.
    await painted();
    batch(() => {
      setGiving(false);
      if (occasion() !== meantFor) return viewer.explain(OVERTAKEN);
      select(undefined);
      next = { selection: selected, stretch: stretchOf(now) };
      if (viewer.window()) viewer.answer(order);
      else if (!order || !viewer.act(order)) next = undefined;
    });
  }

  /** Says whether it was taken. `quietly`, a refusal is not shown. */
  function apply(wanted: Effect<Types>, quietly = false): boolean {
    const now = asked();
    if (!now || giving()) return false;
    const effect = checked(now, wanted);
    if (effect instanceof Refusal) {
      if (!quietly) viewer.explain(effect);
      return false;
    }
    viewer.explain(undefined);
    if ("select" in effect) select(effect.select);
    else void give(now, effect.order, effect.next);
    return true;
  }
  createEffect(on(presented, (now) => now?.offers.automatic && apply(now.main.does)));

  let beforeDrag = NOTHING;
  return {
    presented,
    suggested,
    giving,
    inspected,
    inspect: (token) => ask({ token }),
    named,
    inspectedGround: () => (named() ? undefined : asking().point),
    take: (effect) => void batch(() => apply(effect)),
    tap: (tap) =>
      batch(() => {
        const effect = presented()?.offers.tap?.(tap);
        viewer.explain(undefined);
        // A second tap on a token asks about it, so its refusal is not said again over the answer.
        const again = tap.token !== undefined && tap.token === named();
        const taken = effect && apply(effect, again);
        ask(taken || (again && inspected()) ? {} : { ...tap, refused: Boolean(effect) && !again });
      }),
    drag({ id, to, phase }) {
      if (phase === "start") beforeDrag = selection();
      const effect =
        phase === "cancel" ? { select: beforeDrag } : presented()?.offers.drag?.(id, to, phase === "drop");
      if (effect) batch(() => apply(effect, phase !== "drop"));
    },
    undo: () => void (giving() || viewer.undo()),
  };
}
