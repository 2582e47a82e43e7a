import { For, type JSX, Show } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { fieldOf, titleOf, wordsFor } from "#shared/engine/scenario/field-of.ts";
import { formatInches, INCH } from "#shared/space/point.ts";
import { StillLayers } from "#web/art/picture.tsx";
import { repeated } from "#web/art/strokes.ts";
import type { GameScreens } from "#web/play/contract.ts";
import { MAP_SEED } from "./editor/shaping.ts";

const GRID = 6 * INCH;

/** The map with a six-inch grid, and where to put each piece on a real table. */
export function PrintedMap(props: { game: Game; screens: GameScreens; scenario: object }): JSX.Element {
  const { map } = props.game;
  const size = map.size(props.scenario);
  const pieces = map.pieces(props.scenario, MAP_SEED);
  const lines =
    repeated(Math.ceil(size.w / GRID), (n) => `M${n * GRID} 0V${size.h}`) +
    repeated(Math.ceil(size.h / GRID), (n) => `M0 ${n * GRID}H${size.w}`);
  const type = Math.max(size.w, size.h) / 45;
  return (
    <>
      <svg class="printed-map" viewBox={`0 0 ${size.w} ${size.h}`} role="img" aria-label="The map">
        <StillLayers size={size} terrain={props.screens.terrain(size, pieces, props.scenario)} />
        <path d={lines} stroke="var(--soot)" stroke-opacity=".45" stroke-width={type / 14} />
        <For each={pieces}>
          {({ x, y }, index) => (
            <text x={x} y={y + type / 3} font-size={`${type}`} stroke-width={type / 4}>
              {index() + 1}
            </text>
          )}
        </For>
      </svg>
      <p class="hint">
        {formatInches(size.w)} wide and {formatInches(size.h)} long, with a line every {formatInches(GRID)}.
        Centres are measured from the top left corner.
      </p>
      <ol class="printed-list">
        <For each={pieces}>
          {({ kind, x, y, w, h, angle }) => (
            <li>
              {map.kinds[kind]?.name ?? kind}, {formatInches(w)} by {formatInches(h)}: {formatInches(x)}{" "}
              across, {formatInches(y)} down
              {angle ? `, turned ${angle}°` : ""}
            </li>
          )}
        </For>
      </ol>
    </>
  );
}

/** Every field of a scenario, in words, from its schema, but for those that its own map overrides. */
export function PrintedNumbers(props: { schema: object; value: unknown; drawn: boolean }): JSX.Element {
  const fields = Object.entries(fieldOf(props.schema).entries ?? {}).filter(
    ([, schema]) => !fieldOf(schema).map && !(props.drawn && fieldOf(schema).shapesMap),
  );
  return (
    <ul class="printed-list">
      <For each={fields}>
        {([key, schema]) => {
          const value = (props.value as Record<string, unknown>)[key];
          const { entries, item } = fieldOf(schema);
          return (
            <li>
              <b>{titleOf(fieldOf(schema), key)}: </b>
              <Show
                when={!entries}
                fallback={<PrintedNumbers schema={schema} value={value} drawn={props.drawn} />}
              >
                <Show when={item && Array.isArray(value)} fallback={wordsFor(schema, value)}>
                  <ol>
                    <For each={value as unknown[]}>{(one) => <li>{wordsFor(item ?? {}, one)}</li>}</For>
                  </ol>
                </Show>
              </Show>
            </li>
          );
        }}
      </For>
    </ul>
  );
}
