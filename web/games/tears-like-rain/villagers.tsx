// Step 6, and Braves Attack!: picking who moves.
import { createMemo, createSignal, For, onMount, Show } from "solid-js";
import { suggest } from "#shared/engine/bots.ts";
import { at } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { capitalised, counted, listed, percent } from "#shared/engine/words.ts";
import { chanceOfEscape } from "#shared/games/tears-like-rain/odds.ts";
import { villagerPace } from "#shared/games/tears-like-rain/rules/figures.ts";
import type { Aim, Order, OrderOf } from "#shared/games/tears-like-rain/rules/orders.ts";
import { SPECIAL } from "#shared/games/tears-like-rain/rules/specials/specials.ts";
import { moveFor } from "#shared/games/tears-like-rain/rules/villagers/aims.ts";
import { worthOf } from "#shared/games/tears-like-rain/rules/villagers/escape.ts";
import { freshVillagers, nearestExitFirst } from "#shared/games/tears-like-rain/rules/villagers/villagers.ts";
import { nameOf } from "#shared/games/tears-like-rain/text/names.ts";
import type { Errand, Field, Tears, Villager } from "#shared/games/tears-like-rain/types.ts";
import { INCH } from "#shared/space/point.ts";
import { Route } from "#web/svg-board/marks.tsx";
import { Pill } from "#web/svg-board/pill.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { allows, type Control, closeUpOn, type Desk, giving, isAmong, tapped } from "./control.ts";
import { withEvents } from "./specials.tsx";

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
    focus: closeUpOn([helper]),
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
          label="out together"
          detail={`for ${counted(worthOf(view, helper), "point")}`}
        />
        <OddsTile
          value={chanceOfEscape(view, { ...helper, carrying: [] })}
          label="out alone"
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
  const toExit: OrderOf<"send"> = {
    type: "send",
    errands: fresh.slice(0, step.left).map(({ id }) => ({ villager: id, aim: "exit" })),
  };
  const suggestion = stage.suggestion();
  const event = suggestion?.type === "attempt" ? SPECIAL[suggestion.special].name : undefined;
  // The main button does what the title says, so the move is asked for as if the attempt were spent.
  const sending = event
    ? suggest(stage.game, { ...view, open: { ...open, tried: [view.seat] } })
    : suggestion;
  const { errands } = sending?.type === "send" ? sending : toExit;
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
    hint: () => "Tap one to roll its move.",
    main: () =>
      giving(desk, marked.length > 1 ? `Move the ${marked.length} marked` : "Move the marked one", {
        type: "send",
        errands,
      }),
    focus: closeUpOn(fresh),
    others: () => [giving(desk, "To exit", toExit, "down")],
    Body: () => (
      <p class="tears-advice">
        Suggested: {summaryOf(errands)}.<Show when={event}> Or try the event “{event}” first.</Show>
      </p>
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
