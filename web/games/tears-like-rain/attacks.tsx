// Step 8: choosing whom the warriors and braves attack.
import { createSignal, For } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { counted } from "#shared/engine/words.ts";
import { BASE, kindOf, RADIUS } from "#shared/games/tears-like-rain/rules/figures.ts";
import type { OrderOf } from "#shared/games/tears-like-rain/rules/orders.ts";
import {
  chanceToFell,
  chanceToHit,
  everyoneAttacks,
  killWorth,
  mayBreakOff,
  targetsOf,
  whyNotAttack,
} from "#shared/games/tears-like-rain/rules/soldiers/attacks.ts";
import type { Tears } from "#shared/games/tears-like-rain/types.ts";
import { Ring, SightLine } from "#web/svg-board/marks.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { type Control, closeUpOn, type Desk, giving, isAmong, tapped } from "./control.ts";
import { withEvents } from "./specials.tsx";

type Shots = OrderOf<"attack">["shots"];

export function attackControl(desk: Desk, step: StepOf<Tears, "pick-attack">): () => Control {
  const { view, stage } = desk;
  const { open, scenario } = view;
  const shooters = step.shooters.map((id) => at(open.villagers, id));
  const [shooter, setShooter] = createSignal(at(shooters, 0));
  const [chosen, choose] = createSignal<Shots>([]);
  const shots = (): Shots => (chosen().length > 0 ? chosen() : everyoneAttacks(view, step).shots);
  const aimAt = (soldier: number): void => {
    const villager = shooter().id;
    const refusal = whyNotAttack(view, step.shooters, villager, soldier);
    if (refusal) {
      stage.explain(refusal);
      return;
    }
    choose([...chosen().filter((shot) => shot.villager !== villager), { villager, soldier }]);
    setShooter(shooters.find(({ id }) => !chosen().some((shot) => shot.villager === id)) ?? shooter());
  };
  const control: Control = {
    title: () => (step.braves ? "Braves attack" : "Your go: attack, or hold"),
    hint: () => `Tap a soldier to aim the ${kindOf(shooter())}.`,
    main: () =>
      giving(desk, shots().length > 1 ? `Attack with ${shots().length}` : "Attack", {
        type: "attack",
        shots: shots(),
      }),
    focus: closeUpOn(shooters.flatMap((one) => [one, ...targetsOf(view, one)])),
    others: () => [giving(desk, "Hold", { type: "done" }, "pause")],
    Body: () => (
      <div class="row">
        <OddsTile value={chanceToHit(shooter())} label="to hit" detail="He may save" />
        <OddsTile
          value={chanceToFell(shooter())}
          label="that he dies"
          detail={`for ${counted(killWorth(view, step.braves), "point")}`}
        />
      </div>
    ),
    Marks: () => (
      <>
        <Ring at={shooter().at} radius={scenario.ranges.villager + BASE - RADIUS} tone="plain" />
        <For each={shots()}>
          {({ villager, soldier }) => (
            <SightLine from={at(open.villagers, villager).at} to={at(open.soldiers, soldier).at} tone="act" />
          )}
        </For>
      </>
    ),
    mood: (figure) => ({
      selected: isAmong(figure, [shooter()]),
      selectable: isAmong(figure, [...shooters, ...targetsOf(view, shooter())]),
      threatened: "weapon" in figure && shots().some(({ soldier }) => soldier === figure.id),
    }),
    tap(point, reach) {
      const figure = tapped(open, point, reach, [...shooters, ...targetsOf(view, shooter())]);
      if (!figure) return;
      if ("weapon" in figure) return aimAt(figure.id);
      const refusal = isAmong(figure, shooters) ? undefined : whyNotAttack(view, step.shooters, figure.id, 0);
      if (refusal) stage.explain(refusal);
      else setShooter(figure);
    },
  };
  return mayBreakOff(step) ? withEvents(desk, control) : () => control;
}
