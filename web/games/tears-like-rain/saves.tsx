// Steps 3 to 5: choosing who saves, and which save.
import { For } from "solid-js";
import { at } from "#shared/engine/lists.ts";
import type { StepOf } from "#shared/engine/steps.ts";
import { capitalised } from "#shared/engine/words.ts";
import { chanceOf, rivalsOf } from "#shared/games/tears-like-rain/rules/figures.ts";
import { SAVES, saveBy, shelterOf } from "#shared/games/tears-like-rain/rules/soldiers/saves.ts";
import { nameOf } from "#shared/games/tears-like-rain/text/names.ts";
import type { Open, Tears, Villager } from "#shared/games/tears-like-rain/types.ts";
import { Button } from "#web/ui/button.tsx";
import { OddsTile } from "#web/ui/odds-tile.tsx";
import { type Control, type Desk, giving, isAmong } from "./control.ts";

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
