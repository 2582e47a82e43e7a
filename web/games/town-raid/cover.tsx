import type { JSX } from "solid-js";
import type { Piece } from "#shared/space/piece.ts";
import { pikeman, torch } from "#web/art/glyphs/raid.ts";
import { Cow, Flame, Ground, Roof, Tree, Wall } from "#web/svg-board/art.tsx";
import { Base } from "#web/svg-board/base.tsx";

const SIZE = { w: 2100, h: 1500 };
const TRACK = [
  { x: 1250, y: -100 },
  { x: 1130, y: 750 },
  { x: 1200, y: 1600 },
];

const piece = (x: number, y: number, w: number, h = w, angle = 0): Piece => ({ kind: "", x, y, w, h, angle });

export default function Cover(): JSX.Element {
  return (
    <svg viewBox={`0 0 ${SIZE.w} ${SIZE.h}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground size={SIZE} surface="grass" roads={[TRACK]} />
      <Tree piece={piece(130, 250, 320)} />
      <Tree piece={piece(1950, 1250, 340)} />
      <Wall piece={piece(520, 1280, 700, 60)} />
      <Roof piece={piece(650, 680, 560)} />
      <Roof piece={piece(1750, 330, 620, 480)} />
      <Flame piece={piece(650, 700, 400)} />
      <Cow piece={piece(1560, 900, 300, 300, -20)} />
      <Cow piece={piece(1480, 1220, 300, 300, 25)} coat={1} />
      <g transform="translate(1080 980) scale(10)">
        <Base look={{ colour: "var(--fig-mine)", glyph: torch }} />
      </g>
      <g transform="translate(1220 520) scale(10)">
        <Base look={{ colour: "var(--fig-foe)", glyph: pikeman, rim: "hex" }} />
      </g>
    </svg>
  );
}
