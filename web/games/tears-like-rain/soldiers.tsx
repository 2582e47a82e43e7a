// Steps 1 and 2: picking soldiers, and breaking their ties.
import { createMemo, createSignal, For, type JSX } from "solid-js";
import { at, sum, without } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { counted } from "#shared/engine/words.ts";
import { chanceOfShot } from "#shared/games/tears-like-rain/odds.ts";
import { chanceOf } from "#shared/games/tears-like-rain/rules/figures.ts";
import type { Order } from "#shared/games/tears-like-rain/rules/orders.ts";
import { freshSoldiers, quarriesOf } from "#shared/games/tears-like-rain/rules/soldiers/soldiers.ts";
import { SOLDIER_HITS_ON } from "#shared/games/tears-like-rain/rules/villagers/shots.ts";
import { nameOf } from "#shared/games/tears-like-rain/text/names.ts";
import type { Soldier, Tears, Villager } from "#shared/games/tears-like-rain/types.ts";
import { SightLine } from "#web/svg-board/marks.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { Switch } from "#web/ui/switch.tsx";
import { allows, type Control, closeUpOn, type Desk, giving, isAmong, tapped } from "./control.ts";
import { withEvents } from "./specials.tsx";

export function soldiersControl(desk: Desk, step: StepOf<Tears, "pick-soldier">): () => Control {
  const { view, stage } = desk;
  const { open } = view;
  const fresh = freshSoldiers(open, step);
  const suggestion = stage.suggestion();
  const suggested = suggestion?.type === "advance" ? suggestion.soldiers : [];
  const [chosen, choose] = createSignal<number[]>([]);
  const [pause, setPause] = createSignal(false);
  const ids = (): number[] => (chosen().length > 0 ? chosen() : suggested);
  const movers = createMemo(() => ids().map((id) => at(open.soldiers, id)));
  const chances = createMemo(() => movers().map((soldier) => chanceOfShot(view, soldier)));
  const quarries = createMemo(() => movers().flatMap((soldier) => quarriesOf(open, soldier)));
  const anyHit = (): number =>
    1 - chances().reduce((none, chance) => none * (1 - chance * chanceOf(SOLDIER_HITS_ON)), 1);
  const label = (): string => {
    if (chosen().length > 0)
      return chosen().length === 1 ? "Move this soldier" : `Move these ${chosen().length}`;
    if (step.left === 1) return "Move the marked one";
    return step.left === fresh.length ? "Move them all" : `Move the ${step.left} marked`;
  };
  const control: Control = {
    title: () => `Your go: move ${counted(step.left, "soldier")}`,
    hint() {
      if (chosen().length > 0) return `${chosen().length} of ${step.left} picked. The lines show their way.`;
      return open.flankers
        ? "You must use those who came round the flank."
        : "Tap to pick, or take the least dangerous.";
    },
    focus: closeUpOn([...fresh, ...fresh.flatMap((soldier) => quarriesOf(open, soldier))]),
    main: () => giving(desk, label(), { type: "advance", soldiers: ids(), ...(pause() && { pause: true }) }),
    Body: () => (
      <div class="row">
        <OddsTile tone="threat" value={anyHit()} label="of a hit" detail="on a 5 or 6" />
        <OddsTile value={sum(chances()).toFixed(1)} label="shots expected" detail="after moving" />
      </div>
    ),
    Marks: () => (
      <For each={movers()}>
        {(soldier) => (
          <For each={quarriesOf(open, soldier)}>
            {(quarry) => <SightLine from={soldier.at} to={quarry.at} />}
          </For>
        )}
      </For>
    ),
    mood: (figure) => ({
      selectable: isAmong(figure, fresh),
      selected: isAmong(figure, movers()),
      threatened: isAmong(figure, quarries()),
      faded: "weapon" in figure && step.moved.includes(figure.id),
    }),
    tap(point, reach) {
      const figure = tapped(open, point, reach, fresh);
      if (!figure) return;
      if (!("weapon" in figure)) return void allows(desk, { type: "pick", villager: figure.id });
      if (chosen().includes(figure.id)) return void choose(without(chosen(), figure.id));
      const soldiers = step.left === 1 ? [figure.id] : [...chosen(), figure.id];
      if (allows(desk, { type: "advance", soldiers })) choose(soldiers);
    },
  };
  const Footer = (): JSX.Element => (
    <Switch
      label="Ask me again before they shoot"
      detail="Once the last soldier has moved."
      checked={pause()}
      onChange={setPause}
    />
  );
  return withEvents(desk, control, { Footer });
}

/** Two or more villagers are equally near a soldier. */
export function tieControl(desk: Desk, soldier: Soldier, among: readonly Villager[], verb: string): Control {
  const { open } = desk.view;
  const suggestion = desk.stage.suggestion();
  const [chosen, choose] = createSignal(
    among.find(({ id }) => suggestion?.type === "target" && id === suggestion.villager) ?? at(among, 0),
  );
  const orderFor = ({ id }: Villager): Order => ({ type: "target", villager: id });
  return {
    title: () => "Your go: break the tie",
    hint: () => `${counted(among.length, "villager")} are equally near. Tap one.`,
    main: () => giving(desk, `${verb} ${nameOf(chosen())}`, orderFor(chosen())),
    focus: closeUpOn([soldier, ...among]),
    Marks: () => <SightLine from={soldier.at} to={chosen().at} />,
    mood: (figure) => ({
      selectable: isAmong(figure, among),
      selected: isAmong(figure, [soldier]),
      threatened: isAmong(figure, [chosen()]),
    }),
    tap(point, reach) {
      const figure = tapped(open, point, reach, among);
      if (figure && !("weapon" in figure) && allows(desk, orderFor(figure))) choose(figure);
    },
  };
}
