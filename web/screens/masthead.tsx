import type { JSX } from "solid-js";
import { Ground } from "#web/art/ground.tsx";
import { Wood } from "#web/art/plants.ts";
import { Hill } from "#web/art/relief.ts";
import { Rocks } from "#web/art/stone.ts";
import { River } from "#web/art/water.ts";

const SIZE = { w: 12_000, h: 640 };

export function Masthead(props: { children?: JSX.Element }): JSX.Element {
  return (
    <header class="masthead">
      <svg viewBox={`0 0 ${SIZE.w} ${SIZE.h}`} preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
        <Ground size={SIZE} seed={7} />
        <Hill piece={{ kind: "hill", x: 11_900, y: 60, w: 700, h: 520, angle: 0 }} />
        <River piece={{ kind: "river", x: 11_520, y: 320, w: 1300, h: 240, angle: 72 }} />
        <Wood piece={{ kind: "wood", x: 11_930, y: 600, w: 620, h: 460, angle: 0 }} />
        <Rocks piece={{ kind: "rocks", x: 11_020, y: 640, w: 300, h: 220, angle: 0 }} />
      </svg>
      <div class="masthead-words">
        <h1>Sandtable</h1>
        <p>Skirmish games with friends, anywhere</p>
      </div>
      {props.children}
    </header>
  );
}
