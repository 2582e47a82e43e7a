// Steps 1 to 5: picking soldiers, breaking ties, and choosing who saves.
import { createMemo, createSignal, For, type JSX } from "solid-js";
import { at, sum, without } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { capitalised, counted } from "#shared/engine/words.ts";
import { chanceOf, rivalsOf } from "#shared/games/tears-like-rain/figures.ts";
import { nameOf } from "#shared/games/tears-like-rain/names.ts";
import { chanceOfShot } from "#shared/games/tears-like-rain/odds.ts";
import type { Order } from "#shared/games/tears-like-rain/orders.ts";
import { SAVES, saveBy, shelterOf } from "#shared/games/tears-like-rain/saves.ts";
import { SOLDIER_HITS_ON } from "#shared/games/tears-like-rain/shots.ts";
import { freshSoldiers, quarriesOf } from "#shared/games/tears-like-rain/soldiers.ts";
import type { Open, Soldier, Tears, Villager } from "#shared/games/tears-like-rain/types.ts";
import { SightLine } from "#web/board/marks.tsx";
import { Button } from "#web/ui/button.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { Switch } from "#web/ui/switch.tsx";
import { allows, type Control, type Desk, giving, isAmong, tapped } from "./control.ts";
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
      if (chosen().length > 0)
        return `${chosen().length} of ${step.left} picked. Each heads for his nearest villager.`;
      return open.flankers
        ? "You must use those who came round the flank."
        : "Tap your own, or take the least dangerous.";
    },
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

export const saveChance = (open: Open, where: Pick<Villager, "at">, save: keyof typeof SAVES): number =>
  chanceOf(SAVES[save][shelterOf(open, where)].needs);

export function saverControl(desk: Desk, { hits }: StepOf<Tears, "pick-saver">): Control {
  const { open, flow, seat } = desk.view;
  const villager = at(open.villagers, at(hits, 0));
  const rivals = rivalsOf(open, seat);
  const suggestion = desk.stage.suggestion();
  const usual = suggestion?.type === "saver" ? suggestion.seat : at(rivals, 0);
  const name = (rival: number): string => desk.stage.names()[rival] ?? "";
  return {
    title: () => "Your go: choose who saves",
    hint: () => `${capitalised(nameOf(villager))} is hit. Their usual saves:`,
    main: () =>
      giving(desk, `${name(usual)} saves${hits.length > 1 ? " for every hit" : ""}`, {
        type: "saver",
        seat: usual,
        all: true,
      }),
    Body: () => (
      <div class="tears-strip">
        <For each={rivals}>
          {(rival) => (
            <Button onClick={() => desk.give({ type: "saver", seat: rival, all: false })}>
              <b>{name(rival)}</b>
              <span>{saveBy(at(flow.policies, rival), open, villager)}</span>
            </Button>
          )}
        </For>
      </div>
    ),
    mood: (figure) => ({ threatened: isAmong(figure, [villager]) }),
  };
}

/** The live window at which I choose the save. */
export function saveControl(desk: Desk, step: StepOf<Tears, "save">): Control {
  const { open, flow, seat } = desk.view;
  const villager = at(open.villagers, step.villager);
  const usual = saveBy(at(flow.policies, seat), open, villager);
  const other = usual === "wound" ? "normal" : "wound";
  return {
    title: () => `Save for ${nameOf(villager)}`,
    hint: () => "If time runs out, your policy chooses.",
    main: () => ({ label: `Take the ${usual} save`, run: () => desk.stage.answer(null) }),
    others: () => [
      giving(desk, `${capitalised(other)} save`, { type: "save", wound: other === "wound" }, "dice"),
    ],
    Body: () => (
      <div class="row">
        <OddsTile value={saveChance(open, villager, "normal")} label="to be unhurt" detail="Normal save" />
        <OddsTile value={saveChance(open, villager, "wound")} label="to live, wounded" detail="Wound save" />
      </div>
    ),
    mood: (figure) => ({ threatened: isAmong(figure, [villager]) }),
  };
}
