import type { JSX } from "solid-js";
import { runner } from "#web/art/glyphs/chase.ts";
import { spear } from "#web/art/glyphs/original.ts";
import { Ground, River, Wood } from "#web/svg-board/art.tsx";
import { Base } from "#web/svg-board/base.tsx";
import { Footprints } from "#web/svg-board/footprints.tsx";

export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 1500 800" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground size={{ w: 1500, h: 800 }} />
      <River piece={{ kind: "river", x: 1330, y: 400, w: 1100, h: 330, angle: 100 }} />
      <Wood piece={{ kind: "forest", x: 420, y: 110, w: 720, h: 460, angle: 0 }} />
      <Footprints
        path={[
          { x: 330, y: 620 },
          { x: 620, y: 570 },
          { x: 790, y: 440 },
        ]}
      />
      <g transform="translate(210 610) scale(8)">
        <Base look={{ colour: "var(--fig-foe)", glyph: spear, rim: "hex" }} />
      </g>
      <g transform="translate(880 370) scale(9)">
        <Base look={{ colour: "var(--fig-mine)", glyph: runner }} />
      </g>
    </svg>
  );
}
