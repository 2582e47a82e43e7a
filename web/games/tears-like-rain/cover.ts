import { feature } from "#shared/skirmish/scene.ts";
import { stillCover } from "../still-cover.tsx";

const tipi = (x: number, y: number) => feature("tipi", { x, y }, 290);

export default stillCover({
  size: { w: 1100, h: 620 },
  radius: 72,
  terrain: [
    feature("wood", { x: 1130, y: 620 }, 420),
    feature("campfire", { x: 490, y: 170 }, 120),
    ...[tipi(230, 150), tipi(260, 520), tipi(700, 500), tipi(860, 20)],
  ],
  tokens: [
    { at: { x: 490, y: 390 }, look: { colour: "fig-civilian", glyph: "elder", pale: true } },
    { at: { x: 670, y: 200 }, look: { colour: "fig-warrior", glyph: "spear", pale: true } },
    { at: { x: 930, y: 320 }, look: { colour: "fig-brave", glyph: "bowman", rim: "pointed" } },
  ],
});
