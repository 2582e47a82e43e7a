import { feature } from "#shared/skirmish/scene.ts";
import { stroke } from "#web/art/drawing.ts";
import { stillCover } from "../still-cover.tsx";

const STREET = [-200, 1100].map((y) => ({ x: 600, y }));

export default stillCover({
  size: { w: 1200, h: 900 },
  ground: { roads: [STREET], roadWidth: 380 },
  radius: 90,
  terrain: [
    feature("building", { x: 40, y: 200 }, 420, 440, 270),
    feature("building", { x: 20, y: 720 }, 420, 440, 270),
    feature("building", { x: 1170, y: 470 }, 560, 440, 90),
    feature("barrels", { x: 790, y: 730 }, 140),
  ],
  extras: [stroke("M520 620L690 290", "var(--rust)", 14, { "stroke-dasharray": "26 34" })],
  tokens: [
    { at: { x: 690, y: 290 }, look: { colour: "fig-foe", glyph: "bandit", rim: "hex" } },
    { at: { x: 520, y: 620 }, look: { colour: "fig-mine", glyph: "star" } },
  ],
});
