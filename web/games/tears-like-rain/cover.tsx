import { For, type JSX } from "solid-js";
import { Base } from "#web/svg-board/base.tsx";
import { Tipi } from "#web/svg-board/art.tsx";
import { Campfire } from "#web/svg-board/art.tsx";
import { Ground } from "#web/svg-board/art.tsx";
import { Wood } from "#web/svg-board/art.tsx";
import { LOOKS } from "./looks.ts";

const round = (x: number, y: number, w: number) => ({ kind: "", x, y, w, h: w, angle: 0 });

const TIPIS = [round(230, 150, 290), round(260, 520, 290), round(700, 500, 290), round(860, 20, 290)];
const FIGURES = [
  { look: LOOKS.civilian, x: 490, y: 390 },
  { look: LOOKS.warrior, x: 670, y: 200 },
  { look: LOOKS.brave, x: 930, y: 320 },
];

export default function Cover(): JSX.Element {
  return (
    <svg viewBox="0 0 1100 620" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground size={{ w: 1100, h: 620 }} />
      <Wood piece={round(1130, 620, 420)} />
      <Campfire piece={round(490, 170, 120)} />
      <For each={TIPIS}>{(piece) => <Tipi piece={piece} />}</For>
      <For each={FIGURES}>
        {({ look, x, y }) => (
          <g transform={`translate(${x} ${y}) scale(6)`}>
            <Base look={look} />
          </g>
        )}
      </For>
    </svg>
  );
}
