import { For, type JSX } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { pointsLeft } from "#shared/games/run-for-your-life/rules/runner/gaits.ts";
import type { Runner } from "#shared/games/run-for-your-life/types.ts";
import { formatInches } from "#shared/space/point.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Belongings } from "./belongings.tsx";
import type { Running } from "./running.ts";

/** Every task, throw, attack and card that is legal where he stands. */
export function DeedList(props: { running: Running; own: Runner }): JSX.Element {
  const { running } = props;
  return (
    <Dialog open={running.listing()} title="Do something else" onClose={() => running.list(false)}>
      <div class="stack">
        <Belongings own={props.own} />
        <p class="hint">{formatInches(pointsLeft(props.own))} left of this move. A point is an inch.</p>
        <For
          each={running.deeds()}
          fallback={
            <p>
              There is nothing to do here. Cover, huts, trees, gullies, water and bodies all offer something:
              plan a move to one and tap “Then act”.
            </p>
          }
        >
          {({ name, note, order }) => (
            <Button class="chase-deed" onClick={() => running.give(order)}>
              {name} <span class="hint">{capitalised(note)}</span>
            </Button>
          )}
        </For>
      </div>
    </Dialog>
  );
}
