// Steps 6 and 7: the villager who has rolled moves.
import { For, type JSX, Show } from "solid-js";
import { at, sum } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { kindOf } from "#shared/games/tears-like-rain/rules/figures.ts";
import { freshVillagers } from "#shared/games/tears-like-rain/rules/villagers/villagers.ts";
import type { Tears } from "#shared/games/tears-like-rain/types.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { nearestFigure } from "#web/svg-board/nearest-figure.ts";
import { Die } from "#web/ui/die.tsx";
import { type Control, type Desk, isAmong } from "./control.ts";
import { createMover } from "./mover.tsx";

function Rolled(props: { faces: readonly number[]; reach: number }): JSX.Element {
  const less = (): number => sum(props.faces) - props.reach / INCH;
  return (
    <>
      <For each={props.faces}>{(face) => <Die value={face} roll />}</For>
      <b class="display tears-sum">
        <Show when={less() > 0}>−{less()} </Show>= {formatInches(props.reach)}
      </b>
    </>
  );
}

export function moveControl(desk: Desk, step: StepOf<Tears, "move-villager">): Control {
  const { open, flow } = desk.view;
  const villager = at(open.villagers, step.villager);
  const suggestion = desk.stage.suggestion();
  const mover = createMover(
    desk,
    villager,
    step.reach,
    suggestion?.type === "send" ? at(suggestion.errands, 0).aim : "exit",
  );
  const party = flow.steps.findLast((frame) => frame.kind === "villagers");
  const waiting = party && party.left > 0 ? freshVillagers(open, party) : [];
  const count = party ? `Villager ${party.moved.length} of ${party.moved.length + party.left}. ` : "";
  return {
    ...mover,
    title: () => `Move a ${kindOf(villager)}`,
    hint: () =>
      mover.chosen() && waiting.length > 0 ? "Confirm, or tap the next one." : `${count}Tap in the ring.`,
    Aside: () => <Rolled faces={step.faces} reach={step.reach} />,
    mood(figure) {
      const moving = isAmong(figure, [villager]);
      return {
        selected: moving,
        draggable: moving,
        selectable: Boolean(mover.chosen()) && isAmong(figure, waiting),
      };
    },
    tap(point, reach) {
      const order = mover.chosen();
      const next = order && nearestFigure([villager, ...waiting], point, Math.max(60, reach * 0.6));
      if (order && next && next !== villager) desk.giveThenPick(order, next.id);
      else mover.tap(point, reach);
    },
  };
}
