import { For, type JSX } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { best } from "#shared/engine/lists.ts";
import { same } from "#shared/engine/same.ts";
import { formatInches, INCH, type Point } from "#shared/space/point.ts";
import { StillLayers } from "#web/art/picture.tsx";
import type { GameScreens } from "#web/play/contract.ts";

/** Where figures fell, over the map. Where each game rolls its own map, over bare ground. */
export function HeatMap(props: {
  game: Game;
  screens: GameScreens;
  scenario: object;
  falls: readonly Point[];
}): JSX.Element {
  const { map } = props.game;
  const size = map.size(props.scenario);
  const fixed = same(map.pieces(props.scenario, 1), map.pieces(props.scenario, 2));
  const side = Math.max(2 * INCH, map.snap);
  const cells = new Map<string, Point & { count: number }>();
  for (const fall of props.falls) {
    const [x, y] = [Math.floor(fall.x / side) * side, Math.floor(fall.y / side) * side];
    cells.set(`${x},${y}`, { x, y, count: (cells.get(`${x},${y}`)?.count ?? 0) + 1 });
  }
  const worst = best(cells.values(), ({ count }) => count);
  return (
    <figure class="histogram">
      <svg class="heat-map" viewBox={`0 0 ${size.w} ${size.h}`} aria-hidden="true">
        <StillLayers
          size={size}
          terrain={props.screens.terrain(size, fixed ? map.pieces(props.scenario, 1) : [], props.scenario)}
        />
        <For each={[...cells.values()]}>
          {({ x, y, count }) => (
            <circle
              cx={x + side / 2}
              cy={y + side / 2}
              r={(side / 2) * Math.sqrt(count / (worst?.count ?? 1))}
              stroke-width={side / 30}
            />
          )}
        </For>
      </svg>
      <figcaption class="hint">
        {worst
          ? `A spot's area shows how many of the ${props.falls.length} fell there. Most fell ${formatInches(worst.x + side / 2)} across and ${formatInches(worst.y + side / 2)} down.`
          : "No figure fell."}
        {fixed ? "" : " Each game had terrain of its own, so none is drawn."}
      </figcaption>
    </figure>
  );
}
