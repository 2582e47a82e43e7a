import { For, type JSX, Show } from "solid-js";
import { seatsLeft } from "#shared/games/gunfight/rules/figures.ts";
import type { Gunfight } from "#shared/games/gunfight/types.ts";
import type { Stage } from "#web/stage/stage.ts";
import { FigureIcon } from "#web/svg-board/base.tsx";
import { woundsInWords } from "./character-card.tsx";
import { GRADE_NAMES, lookOf } from "./looks.ts";
import type { Ordering } from "./ordering.ts";

/** Everyone's grade and wounds, once the smoke has cleared. */
export function Outcome(props: { stage: Stage<Gunfight>; ordering: Ordering }): JSX.Element {
  const { stage } = props;
  const wonOnSurvivors = (): boolean => {
    const { winners = [], scores = [], ending } = stage.state().flow.result ?? {};
    const level = seatsLeft(stage.open()).filter((seat) => scores[seat] === scores[winners[0] ?? -1]);
    return ending === "clock" && level.length > winners.length;
  };
  return (
    <>
      <Show when={wonOnSurvivors()}>
        <p class="hint">The points were level, so more men alive decided it.</p>
      </Show>
      <details>
        <summary class="gun-recruit">Who they really were</summary>
        <For each={stage.open().men}>
          {(man) => (
            <Show when={stage.open().unmasked?.[man.id]}>
              {(truth) => (
                <button type="button" class="gun-recruit" onClick={() => props.ordering.inspect(man.id)}>
                  <FigureIcon look={lookOf(man, stage.seat())} size={28} />
                  <b>{man.name}</b>
                  <span class="hint">
                    {GRADE_NAMES[truth().grade]}, {woundsInWords(truth().wounds)}
                  </span>
                </button>
              )}
            </Show>
          )}
        </For>
      </details>
    </>
  );
}
