// Steps 6 and 7, and the events that move villagers.
import { createMemo, createSignal, For, type JSX, onMount, Show } from "solid-js";
import { at, sum } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { capitalised, counted, listed, percent } from "#shared/engine/words.ts";
import { moveFor } from "#shared/games/tears-like-rain/aims.ts";
import { worthOf } from "#shared/games/tears-like-rain/escape.ts";
import { kindOf, villagerPace } from "#shared/games/tears-like-rain/figures.ts";
import { nameOf } from "#shared/games/tears-like-rain/names.ts";
import { chanceOfEscape } from "#shared/games/tears-like-rain/odds.ts";
import type { Aim, Order } from "#shared/games/tears-like-rain/orders.ts";
import { everyoneRuns, runners, runReach } from "#shared/games/tears-like-rain/run.ts";
import type { Errand, Field, Tears, Villager } from "#shared/games/tears-like-rain/types.ts";
import { freshVillagers, nearestExitFirst } from "#shared/games/tears-like-rain/villagers.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { Route } from "#web/board/marks.tsx";
import { nearestFigure } from "#web/board/nearest-figure.ts";
import { Pill } from "#web/board/pill.tsx";
import { Die } from "#web/ui/die.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { allows, type Control, type Desk, giving, isAmong, tapped } from "./control.ts";
import { aiming, createMover, MovePreview } from "./mover.tsx";
import { AttemptOdds, attempting, withEvents } from "./specials.tsx";

const AIM_WORDS: Readonly<Record<Aim, string>> = {
  exit: "to head for the exit",
  dash: "to try for the edge",
  help: "to help the wounded",
  fight: "to face the soldiers",
  cover: "to take cover",
  stay: "to stay",
};

function summaryOf(errands: readonly Errand[]): string {
  const aims = [...new Set(errands.map(({ aim }) => aim))];
  return listed(
    aims.map((aim) => `${errands.filter((errand) => errand.aim === aim).length} ${AIM_WORDS[aim]}`),
  );
}

/** Where a middling roll would take a villager. */
function likelyPath(field: Field, { villager: id, aim }: Errand) {
  const villager = at(field.open.villagers, id);
  const { dice, less } = villagerPace(villager);
  return moveFor(field, villager, INCH * (4 * dice - less), aim === "dash" ? "exit" : aim).path;
}

/** A helper was tapped: it carries on, or leaves the wounded behind, before it rolls. */
function helperControl(desk: Desk, helper: Villager, back: () => void): Control {
  const { view } = desk;
  const { id, carrying } = helper;
  const leaving = (drop: readonly number[], label: string) =>
    giving(desk, label, { type: "pick", villager: id, drop: [...drop] }, "close");
  const each = carrying.length > 1 ? carrying.map((one) => leaving([one], `Leave ${one + 1}`)) : [];
  return {
    title: () => `${capitalised(nameOf(helper))} is helping`,
    hint: () =>
      `With ${listed(carrying.map((one) => nameOf(at(view.open.villagers, one))))}: 1″ slower, and no attack.`,
    main: () => giving(desk, "Go on together", { type: "pick", villager: id }),
    others: () => [
      { label: "Back", icon: "back", run: back },
      ...each,
      leaving(carrying, carrying.length > 1 ? "Leave both" : "Leave"),
    ],
    Body: () => (
      <div class="row">
        <OddsTile
          value={chanceOfEscape(view, helper)}
          label="to escape together"
          detail={`for ${counted(worthOf(view, helper), "point")}`}
        />
        <OddsTile
          value={chanceOfEscape(view, { ...helper, carrying: [] })}
          label="to escape alone"
          detail={`for ${counted(worthOf(view, { ...helper, carrying: [] }), "point")}`}
        />
      </div>
    ),
    mood: (figure) => ({ selected: isAmong(figure, [helper]) }),
  };
}

/** More chances than this would bury the figures. */
const MOST_PILLS = 3;

export function pickControl(desk: Desk, step: StepOf<Tears, "pick-villager">): () => Control {
  const { view, stage } = desk;
  const { open } = view;
  const fresh = nearestExitFirst(open, freshVillagers(open, step));
  const toExit: Order = {
    type: "send",
    errands: fresh.slice(0, step.left).map(({ id }) => ({ villager: id, aim: "exit" })),
  };
  const suggestion = stage.suggestion() ?? toExit;
  const errands = suggestion.type === "send" ? suggestion.errands : [];
  const marked = errands.map(({ villager }) => at(open.villagers, villager));
  const hopes = fresh
    .map((villager) => ({ villager, chance: chanceOfEscape(view, villager) }))
    .filter(({ chance }) => chance > 0);
  const [helper, setHelper] = createSignal<Villager>();
  const pick = (villager: Villager): void => {
    const order: Order = { type: "pick", villager: villager.id };
    if (!allows(desk, order)) return;
    if (villager.carrying.length > 0) setHelper(villager);
    else desk.give(order);
  };
  const tap: Control["tap"] = (point, reach) => {
    const figure = tapped(open, point, reach, fresh);
    if (figure && "weapon" in figure) allows(desk, { type: "advance", soldiers: [figure.id] });
    else if (figure) pick(figure);
  };
  const picked = open.villagers[desk.picked ?? -1];
  if (picked) onMount(() => pick(picked));

  const picking: Control = {
    title: () =>
      step.braves ? `Braves attack: move ${step.left}` : `Your go: move ${counted(step.left, "villager")}`,
    hint: () => "Tap one to roll its move, or take the suggestion.",
    main: () =>
      suggestion.type === "attempt"
        ? attempting(desk, suggestion)
        : giving(
            desk,
            marked.length > 1 ? `Move the ${marked.length} marked` : "Move the marked one",
            suggestion,
          ),
    others: () => [giving(desk, "To exit", toExit, "down")],
    Body: () =>
      suggestion.type === "attempt" ? (
        <AttemptOdds special={suggestion.special} />
      ) : (
        <p class="tears-advice">Suggested: {summaryOf(errands)}.</p>
      ),
    Marks: () => (
      <>
        <For each={errands}>{(errand) => <Route path={likelyPath(view, errand)} />}</For>
        <For each={hopes.slice(0, MOST_PILLS)}>
          {({ villager, chance }) => (
            <Pill at={villager.at} side="above" tone="act">
              {percent(chance)} out
            </Pill>
          )}
        </For>
      </>
    ),
    mood: (figure) => ({
      selectable: isAmong(figure, fresh),
      selected: isAmong(figure, marked),
      faded: !("weapon" in figure) && step.moved.includes(figure.id),
    }),
    tap,
  };
  const usual = step.braves ? () => picking : withEvents(desk, picking);
  return createMemo(() => {
    const chosen = helper();
    return chosen ? { ...helperControl(desk, chosen, () => setHelper(undefined)), tap } : usual();
  });
}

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
      mover.chosen() && waiting.length > 0
        ? "Confirm, or tap the next villager."
        : `${count}Tap inside the ring.`,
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
    hint: () => `Every civilian may run ${inches}″. Tap one to steer it.`,
    main: () => giving(desk, "Everyone towards the exit", everyoneRuns(open, moved, "exit")),
    others: () => [giving(desk, "Stop", { type: "done" }, "pause")],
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
      hint: () => "Tap inside the ring.",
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
