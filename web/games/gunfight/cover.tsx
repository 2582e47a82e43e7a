import type { JSX } from "solid-js";
import { bandit, star } from "#web/art/glyphs/western.ts";
import { Barrels, Building, Ground } from "#web/svg-board/art.tsx";
import { Base } from "#web/svg-board/base.tsx";

const SIZE = { w: 1200, h: 900 };
const STREET = [
  { x: 600, y: -200 },
  { x: 600, y: 1100 },
];

export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 1200 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground size={SIZE} roads={[STREET]} roadWidth={380} />
      <Building piece={{ kind: "house", x: 40, y: 200, w: 420, h: 440, angle: 270 }} />
      <Building piece={{ kind: "house", x: 20, y: 720, w: 420, h: 440, angle: 270 }} />
      <Building piece={{ kind: "house", x: 1170, y: 470, w: 560, h: 440, angle: 90 }} />
      <Barrels piece={{ kind: "barrels", x: 790, y: 730, w: 140, h: 140, angle: 0 }} />
      <path d="M520 620L690 290" stroke="var(--rust)" stroke-width="14" stroke-dasharray="34 26" />
      <g transform="translate(690 290) scale(7.5)">
        <Base look={{ colour: "var(--fig-foe)", glyph: bandit, rim: "hex" }} />
      </g>
      <g transform="translate(520 620) scale(7.5)">
        <Base look={{ colour: "var(--fig-mine)", glyph: star }} />
      </g>
    </svg>
  );
}
