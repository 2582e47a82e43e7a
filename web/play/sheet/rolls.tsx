import { For, type JSX, Show } from "solid-js";
import type { Rolled } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/lists.ts";
import { signed } from "#shared/engine/words.ts";
import { Die } from "#web/ui/pieces/die.tsx";

/** The dice of one roll. `tumble` is a key: a new one rolls them in again. */
export function Dice(props: { roll: Rolled; small?: boolean; tumble?: number }): JSX.Element {
  return (
    <For each={props.roll.faces}>
      {(face) => (
        <Show
          when={props.roll.sides <= 6 || props.roll.sides === 100}
          fallback={<b class="display">{face}</b>}
        >
          <Die
            value={face}
            sides={props.roll.sides === 100 ? 100 : 6}
            small={props.small}
            roll={props.tumble}
          />
        </Show>
      )}
    </For>
  );
}

/** "Soldier's shot: 4, −1 in cover = 3. Needed 5 or more: failed." */
export function rollWords(game: Game, roll: Rolled): string {
  const { check, faces, modifiers = [], needs, reckoning, passed } = roll;
  const changes = modifiers.map(([label, amount]) => `, ${signed(amount)} ${label}`).join("");
  const total = sum(faces) + sum(modifiers.map(([, amount]) => amount));
  const rolled = `${game.checks[check]?.text ?? check}: ${faces.join(" + ")}${changes && `${changes} = ${total}`}.`;
  if (!needs) return rolled;
  const target = "atLeast" in needs ? `${needs.atLeast} or more` : `${needs.atMost} or less`;
  const parts = reckoning?.map(([label, amount], nth) => `${nth === 0 ? amount : signed(amount)} ${label}`);
  return `${rolled} Needed ${target}${parts ? ` (${parts.join(", ")})` : ""}: ${passed ? "passed" : "failed"}.`;
}
