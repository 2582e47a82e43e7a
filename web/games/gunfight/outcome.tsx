import { For, type JSX, Show } from "solid-js";
import { lookOf } from "#shared/games/gunfight/screen/tokens.ts";
import type { Gunfight } from "#shared/games/gunfight/types.ts";
import { GRADE_NAMES } from "#shared/mechanics/control/ratings.ts";
import { woundsInWords } from "#shared/mechanics/control/words.ts";
import { FigureIcon } from "#web/art/picture.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";

/** Everyone's grade and wounds, at the end. */
export function Outcome(props: { viewer: Viewer<Gunfight>; onPick(token: string): void }): JSX.Element {
  const { viewer } = props;
  return (
    <details hidden={!viewer.open().unmasked}>
      <summary class="row gun-recruit">Who they really were</summary>
      <For each={viewer.open().men}>
        {(man) => (
          <Show when={viewer.open().unmasked?.[man.id]}>
            {(truth) => (
              <button type="button" class="row gun-recruit" onClick={() => props.onPick(`${man.id}`)}>
                <FigureIcon look={lookOf(man, viewer.seat())} size={28} />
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
  );
}
