import {
  type Accessor,
  createDeferred,
  createMemo,
  createSignal,
  Index,
  type JSX,
  Show,
  type Signal,
} from "solid-js";
import { percent } from "#shared/engine/words.ts";
import { duelOdds } from "#shared/games/skirmish/editor/duel.ts";
import type { Ruleset } from "#shared/games/skirmish/ruleset/schema.ts";
import { reachableIfScrolling } from "#web/ui/behaviour/scrolling.ts";
import { Button } from "#web/ui/button.tsx";
import { Select } from "#web/ui/fields/select.tsx";

/** One profile's chances against another. It stays in sight while their numbers are changed. */
export function Odds(props: { ruleset: Accessor<Ruleset> }): JSX.Element {
  // The odds wait for the change itself to be painted.
  const ruleset = createDeferred(props.ruleset, { timeoutMs: 200 });
  const [attacker, target] = [createSignal(0), createSignal(Number.POSITIVE_INFINITY)];
  const [cover, setCover] = createSignal(false);
  const chosen = ([nth]: Signal<number>): number => Math.min(nth(), ruleset().profiles.length - 1);
  const lines = createMemo(() => {
    const { profiles, harm } = ruleset();
    return profiles.length > 0 && harm.wounds.length > 0
      ? duelOdds(ruleset(), chosen(attacker), chosen(target), cover())
      : [];
  });
  const options = () => ruleset().profiles.map(({ name }, value) => ({ value, label: name }));
  const Pick = (pick: { label: string; choice: Signal<number> }): JSX.Element => (
    <Select label={pick.label} options={options()} value={chosen(pick.choice)} onChange={pick.choice[1]} />
  );
  return (
    <Show when={lines().length > 0}>
      <section class="ruleset-odds" aria-label="Odds">
        <div class="row">
          <Pick label="Attacker" choice={attacker} /> v <Pick label="Target" choice={target} />
          <Button aria-pressed={cover()} onClick={() => setCover(!cover())}>
            In cover
          </Button>
        </div>
        <div ref={reachableIfScrolling}>
          <table>
            <thead>
              <tr>
                <Index each={["One action", "Hits", "Puts out", "Is put out"]}>
                  {(heading) => <th scope="col">{heading()}</th>}
                </Index>
              </tr>
            </thead>
            <tbody>
              <Index each={lines()}>
                {(line) => (
                  <tr>
                    <th scope="row">{line().what}</th>
                    <td>{percent(line().hits)}</td>
                    <td>{percent(line().fells)}</td>
                    <td>{percent(line().falls)}</td>
                  </tr>
                )}
              </Index>
            </tbody>
          </table>
        </div>
      </section>
    </Show>
  );
}
