// Run for your lives!: everyone at once, or one civilian at a time.
import { createMemo, createSignal, For } from "solid-js";
import { sum } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { counted } from "#shared/engine/words.ts";
import { everyoneRuns, runners, runReach } from "#shared/games/tears-like-rain/rules/specials/run.ts";
import { moveFor } from "#shared/games/tears-like-rain/rules/villagers/aims.ts";
import { worthOf } from "#shared/games/tears-like-rain/rules/villagers/escape.ts";
import type { Tears } from "#shared/games/tears-like-rain/types.ts";
import { INCH } from "#shared/space/point.ts";
import { nearestFigure } from "#web/svg-board/nearest-figure.ts";
import { Die } from "#web/ui/die.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { allows, type Control, closeUpOn, type Desk, giving, isAmong, tapped } from "./control.ts";
import { aiming, createMover, MovePreview } from "./mover.tsx";

export function runControl(desk: Desk, { inches, moved }: StepOf<Tears, "run">): () => Control {
  const { view } = desk;
  const { open } = view;
  const left = runners(open, moved);
  const [runner, setRunner] = createSignal(left.find(({ id }) => id === desk.picked));
  const moves = left.map((villager) => ({
    villager,
    move: moveFor(view, villager, runReach(villager, inches), "exit"),
  }));
  const leaving = moves.filter(({ move }) => move.off).map(({ villager }) => villager);
  const everyone: Control = {
    title: () => "Run for your lives!",
    hint: () => "Tap a civilian to steer it.",
    main: () => giving(desk, "Everyone towards the exit", everyoneRuns(open, moved, "exit")),
    others: () => [giving(desk, "Stop", { type: "done" }, "pause")],
    focus: closeUpOn(left, inches * INCH),
    Aside: () => <Die value={inches} roll />,
    Body: () => (
      <OddsTile
        value={`${leaving.length}`}
        label="can reach safety"
        detail={`for ${counted(sum(leaving.map((one) => worthOf(view, one))), "point")}`}
      />
    ),
    Marks: () => <For each={moves}>{(one) => <MovePreview {...one} />}</For>,
    mood: (figure) => ({ selectable: isAmong(figure, left) }),
    tap(point, reach) {
      const figure = tapped(open, point, reach, left);
      if (figure && !("weapon" in figure) && allows(desk, aiming(figure, "stay"))) setRunner(figure);
    },
  };
  return createMemo((): Control => {
    const villager = runner();
    if (!villager) return everyone;
    const mover = createMover(desk, villager, runReach(villager, inches), "exit");
    return {
      ...everyone,
      ...mover,
      hint: () => "Tap in the ring.",
      others: () => [
        { label: "Back", icon: "back", run: () => setRunner(undefined) },
        ...mover.others().slice(0, 1),
      ],
      mood: (figure) => ({
        selectable: isAmong(figure, left),
        selected: isAmong(figure, [villager]),
        draggable: isAmong(figure, [villager]),
      }),
      tap(point, reach) {
        const order = mover.chosen();
        const next = nearestFigure(left, point, Math.max(60, reach * 0.6));
        if (!next || next === villager) mover.tap(point, reach);
        else if (order) desk.giveThenPick(order, next.id);
        else setRunner(next);
      },
    };
  });
}
