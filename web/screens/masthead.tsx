import type { JSX } from "solid-js";
import { covering, feature } from "#shared/skirmish/scene.ts";
import { Layers } from "#web/art/svg.tsx";
import { ground } from "#web/art/terrain/ground.ts";
import { wood } from "#web/art/terrain/plants.ts";
import { hill } from "#web/art/terrain/relief.ts";
import { rocks } from "#web/art/terrain/stone.ts";
import { river } from "#web/art/terrain/water.ts";

const SIZE = { w: 12_000, h: 640 };

const landscape = () => [
  ...ground(covering("ground", SIZE, { variant: 7 }), 0),
  ...hill(feature("hill", { x: 11_900, y: 60 }, 700, 520), 0),
  ...river(feature("river", { x: 11_520, y: 320 }, 1300, 240, 72), 0),
  ...wood(feature("wood", { x: 11_930, y: 600 }, 620, 460), 0),
  ...rocks(feature("rocks", { x: 11_020, y: 640 }, 300, 220), 0),
];

export function Masthead(props: { children?: JSX.Element }): JSX.Element {
  return (
    <header class="masthead">
      <svg viewBox={`0 0 ${SIZE.w} ${SIZE.h}`} preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
        <Layers of={landscape()} />
      </svg>
      <div class="masthead-words">
        <h1>Sandtable</h1>
        <p>Skirmish games with friends, anywhere</p>
      </div>
      {props.children}
    </header>
  );
}
