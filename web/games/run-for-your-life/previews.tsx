// What an order would do, drawn before it is given.
import { createMemo, For, type JSX, Show } from "solid-js";
import { speedOf } from "#shared/games/run-for-your-life/rules/pursuers/paces.ts";
import { SEARCH_RANGE } from "#shared/games/run-for-your-life/rules/pursuers/senses.ts";
import { pointsLeft } from "#shared/games/run-for-your-life/rules/runner/gaits.ts";
import { landOf, routeTo } from "#shared/games/run-for-your-life/rules/terrain.ts";
import type { Open } from "#shared/games/run-for-your-life/types.ts";
import { endOf, walk } from "#shared/space/path.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { Footprints } from "#web/svg-board/footprints.tsx";
import { Ghost, Ring, Route, Zone } from "#web/svg-board/marks.tsx";
import type { Commanding } from "./commanding.ts";
import { pursuerLook, RUNNER_LOOK } from "./looks.ts";
import { reachOf } from "./outlines.ts";
import type { Running } from "./running.ts";

export function RunnerPreview(props: { running: Running }): JSX.Element {
  const { situation, gait, planned } = props.running;
  const reach = createMemo(() => {
    const [now, chosen] = [situation(), gait()];
    if (!now || !chosen) return undefined;
    const { open, own } = now;
    return { at: own.at, radius: pointsLeft(own, chosen), area: reachOf(landOf(open), own, chosen) };
  });
  const end = () => planned()?.stretch.path.at(-1);
  return (
    <>
      <Show when={reach()}>
        {(within) => (
          // Only a walk changes speed with the ground, and so has a reach that is not round.
          <Show when={gait() !== "walk"} fallback={<Zone areas={[within().area]} />}>
            <Ring
              at={within().at}
              radius={within().radius}
              label={formatInches(within().radius)}
              avoid={end()}
            />
          </Show>
        )}
      </Show>
      <Show when={planned()}>
        {(plan) => (
          <>
            <For each={plan().stretch.tracks}>{(track) => <Footprints path={track} faint />}</For>
            <Route path={plan().stretch.path} />
            <Ghost at={endOf(plan().stretch.path)} glyph={RUNNER_LOOK.glyph} />
          </>
        )}
      </Show>
    </>
  );
}

export function PursuerPreview(props: { commanding: Commanding; open: Open }): JSX.Element {
  const preview = createMemo(() => {
    const [man, order] = [props.commanding.man(), props.commanding.order()];
    if (!man || !order) return undefined;
    if (order.pace === "search") return { man, radius: SEARCH_RANGE, label: "Searches" };
    const { points, die } = speedOf(props.open, man, order.pace);
    const radius = Math.max(0, points + (die ? 6 * INCH : 0));
    const goal = typeof order.aim === "object" ? order.aim : order.aim === "quarry" && props.open.quarry?.at;
    const route = goal ? routeTo(landOf(props.open), man.at, goal) : undefined;
    return {
      man,
      radius,
      label: `${die ? "Up to " : ""}${formatInches(radius)}`,
      path: route && walk(route, radius),
    };
  });
  return (
    <Show when={preview()}>
      {(shown) => (
        <>
          <Ring
            at={shown().man.at}
            radius={shown().radius}
            label={shown().label}
            avoid={shown().path?.at(-1)}
          />
          <Show when={shown().path}>
            {(path) => (
              <>
                <Route path={path()} />
                <Ghost at={endOf(path())} glyph={pursuerLook(shown().man).glyph} />
              </>
            )}
          </Show>
        </>
      )}
    </Show>
  );
}
