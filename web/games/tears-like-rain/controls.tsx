import { type Accessor, createMemo, on } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { counted } from "#shared/engine/words.ts";
import { activeSeat } from "#shared/games/tears-like-rain/rules/figures.ts";
import { toPlace } from "#shared/games/tears-like-rain/rules/set-up.ts";
import { nextFlankers } from "#shared/games/tears-like-rain/rules/soldiers/flank.ts";
import { quarriesOf } from "#shared/games/tears-like-rain/rules/soldiers/soldiers.ts";
import { MOMENTS } from "#shared/games/tears-like-rain/rules/specials/windows.ts";
import { nextTargets } from "#shared/games/tears-like-rain/rules/villagers/shots.ts";
import { deploymentZone, flankZone } from "#shared/games/tears-like-rain/rules/zones.ts";
import type { Step, Tears } from "#shared/games/tears-like-rain/types.ts";
import type { Stage } from "#web/stage/stage.ts";
import { attackControl } from "./attacks.tsx";
import { type Control, type Desk, giving } from "./control.ts";
import { placeControl, terrainControl } from "./placing.tsx";
import { moveControl } from "./rolled.tsx";
import { runControl } from "./run.tsx";
import { saveControl, saverControl } from "./saves.tsx";
import { soldiersControl, tieControl } from "./soldiers.tsx";
import { AttemptOdds, attempting, withEvents } from "./specials.tsx";
import { pickControl } from "./villagers.tsx";

function pauseControl(desk: Desk, before: StepOf<Tears, "pause">["before"]): () => Control {
  const suggestion = desk.stage.suggestion();
  const attempt = suggestion?.type === "attempt" ? suggestion : undefined;
  const onward = giving(desk, before === "shots" ? "Go on" : "End my go", { type: "done" }, "check");
  return withEvents(desk, {
    title: () => (before === "shots" ? "Before the soldiers shoot" : "Your go: anything more?"),
    hint: () => "You may still try an event this turn.",
    main: () => (attempt ? attempting(desk, attempt) : onward),
    others: () => (attempt ? [onward] : []),
    Body: () =>
      attempt ? (
        <AttemptOdds special={attempt.special} />
      ) : (
        <p class="tears-advice">To keep it for a rival's go, arm it under Standing orders.</p>
      ),
  });
}

function windowControl(desk: Desk, { moment, beaten }: StepOf<Tears, "window">): () => Control {
  const { stage, view } = desk;
  const control: Control = {
    title: () =>
      beaten ? "You lost the roll-off" : `Break into ${stage.names()[activeSeat(view.open)]}'s go?`,
    hint: () => (beaten ? "Attempt an event still, or withdraw and keep it." : `${MOMENTS[moment]}.`),
    main: () => ({ label: beaten ? "Withdraw" : "Let play go on", run: () => stage.answer(null) }),
  };
  return withEvents(desk, control, { moment });
}

function controlFor(desk: Desk, step: Step): Control | Accessor<Control> | undefined {
  const { view } = desk;
  const { open } = view;
  switch (step.kind) {
    case "lay-terrain":
      return terrainControl(desk);
    case "place": {
      const title = step.side === "villagers" ? "Place a villager" : "Place a soldier";
      return placeControl(desk, title, deploymentZone(view, step.side), toPlace(view, step.side));
    }
    case "flank":
      return placeControl(
        desk,
        `Flank: place ${counted(step.left, "soldier")}`,
        flankZone(open),
        nextFlankers(open),
      );
    case "pick-soldier":
      return soldiersControl(desk, step);
    case "pick-quarry": {
      const soldier = at(open.soldiers, step.soldier);
      return tieControl(desk, soldier, quarriesOf(open, soldier), "Go for");
    }
    case "pick-target":
      return tieControl(desk, at(open.soldiers, at(step.shooters, 0)), nextTargets(view, step), "Shoot at");
    case "pick-saver":
      return saverControl(desk, step);
    case "save":
      return saveControl(desk, step);
    case "pick-villager":
      return pickControl(desk, step);
    case "move-villager":
      return moveControl(desk, step);
    case "run":
      return runControl(desk, step);
    case "pick-attack":
      return attackControl(desk, { ...step, kind: "pick-attack" });
    case "pause":
      return pauseControl(desk, step.before);
    case "window":
      return windowControl(desk, step);
    default:
      return undefined;
  }
}

/** The control for whatever this phone is being asked, if anything. */
export function createControl(stage: Stage<Tears>): Accessor<Control | undefined> {
  let ahead: { villager: number; go: number; breaks: number } | undefined;
  const asked = createMemo(() => stage.window() ?? stage.prompt());
  const made = createMemo(
    on(asked, (now) => {
      if (!now) return undefined;
      const { view, step } = now;
      const { go, breaks } = view.flow;
      // A villager picked ahead is forgotten if a rival has broken in since.
      const picked = ahead?.go === go.number && ahead.breaks === breaks ? ahead.villager : undefined;
      ahead = undefined;
      const give: Desk["give"] = (order) => ("until" in now ? stage.answer(order) : void stage.act(order));
      const giveThenPick: Desk["giveThenPick"] = (order, villager) => {
        ahead = { villager, go: go.number, breaks };
        give(order);
      };
      return controlFor({ stage, view, give, giveThenPick, picked }, step);
    }),
  );
  return createMemo(() => {
    const control = made();
    return typeof control === "function" ? control() : control;
  });
}
