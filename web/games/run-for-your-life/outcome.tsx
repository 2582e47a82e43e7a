import { For, type JSX, onMount, Show } from "solid-js";
import * as v from "valibot";
import { counted } from "#shared/engine/words.ts";
import { scenarioSchema } from "#shared/games/run-for-your-life/scenario/scenario.ts";
import { type Chase, RUNNER } from "#shared/games/run-for-your-life/types.ts";
import { shareLink } from "#web/app/share.ts";
import { persisted } from "#web/storage/persisted.ts";
import { Button } from "#web/ui/button.tsx";
import { OddsTile } from "#web/ui/pieces/odds-tile.tsx";
import type { Viewer } from "#web/viewer/viewer.ts";
import { pathOf, todaysPath } from "./links.ts";
import { NO_RECORDS, RecordsSchema, streakOn, withRun } from "./records.ts";
import "./outcome.css";

const BEST_SHOWN = 5;

const [records, keepRecords] = persisted("chase-records", RecordsSchema, NO_RECORDS);

function comparison(moves: number | undefined, toBeat: number): string | undefined {
  if (toBeat === 0) return undefined;
  if (moves === undefined) return `The run to beat took ${counted(toBeat, "move")}.`;
  if (moves === toBeat) return "That equals the run to beat.";
  return `That is ${counted(Math.abs(moves - toBeat), "move")} ${moves < toBeat ? "faster" : "slower"} than the run to beat.`;
}

/** How the run went, and the link that lets a friend try the same map. */
export function Outcome(props: { viewer: Viewer<Chase> }): JSX.Element {
  const { open, scenario } = props.viewer;
  const crossedIn = (): number | undefined =>
    open().outcome?.ending === "escaped" ? open().move : undefined;
  const path = (toBeat = crossedIn() ?? scenario().toBeat): string =>
    pathOf({ ...scenario(), seed: open().seed, toBeat }, v.parse(scenarioSchema, {}));
  // Only solo runs count, on a map that a link can give again.
  const mine = (): boolean =>
    props.viewer.seat() === RUNNER && props.viewer.names().length === 1 && !scenario().terrain;
  const streak = (): number => streakOn(records(), new Date());
  onMount(() => {
    const run = { course: path(0), map: open().seed, moves: crossedIn() };
    if (mine()) keepRecords(withRun(records(), run, new Date()));
  });
  const share = (): Promise<void> => {
    const moves = crossedIn();
    const boast = moves
      ? `I crossed map ${open().seed} in ${counted(moves, "move")}`
      : `Can you cross map ${open().seed}?`;
    return shareLink(location.origin + path(), boast);
  };
  return (
    <>
      <OddsTile
        value={counted(open().move, "move")}
        label={`${scenario().terrain ? "An edited map" : `Map ${open().seed}`}, against ${counted(open().pursuers.length, "pursuer")}.`}
        detail={comparison(crossedIn(), scenario().toBeat)}
        tone={crossedIn() ? "act" : "threat"}
      />
      <div class="chase-links">
        <Show when={!scenario().terrain}>
          <Button icon="share" onClick={share}>
            Share map
          </Button>
          <a class="button button-plain" href={path()}>
            Same map
          </a>
        </Show>
        <a class="button button-plain" href={todaysPath()}>
          Today's run
        </a>
      </div>
      <Show when={mine() && streak() > 0}>
        <p class="hint">Your streak of daily runs: {counted(streak(), "day")}.</p>
      </Show>
      <Show when={mine() && records().runs.length > 0}>
        <p class="hint">Your best runs. Tap one to beat it.</p>
        <div class="chase-links">
          <For each={records().runs.slice(0, BEST_SHOWN)}>
            {({ course, map, moves }) => (
              <a class="button button-plain" href={`${course}&toBeat=${moves}`}>
                Map {map}: {counted(moves, "move")}
              </a>
            )}
          </For>
        </div>
      </Show>
    </>
  );
}
