import { feature } from "#shared/skirmish/scene.ts";
import { stillCover } from "../still-cover.tsx";

const TRACK = [
  { x: 1250, y: -100 },
  { x: 1130, y: 750 },
  { x: 1200, y: 1600 },
];

export default stillCover({
  size: { w: 2100, h: 1500 },
  ground: { surface: "grass", roads: [TRACK] },
  radius: 120,
  terrain: [
    feature("tree", { x: 130, y: 250 }, 320),
    feature("tree", { x: 1950, y: 1250 }, 340),
    feature("wall", { x: 520, y: 1280 }, 700, 60),
    feature("roof", { x: 650, y: 680 }, 560),
    feature("roof", { x: 1750, y: 330 }, 620, 480),
    feature("flame", { x: 650, y: 700 }, 400),
    feature("cow", { x: 1560, y: 900 }, 300, 300, -20),
    { ...feature("cow", { x: 1480, y: 1220 }, 300, 300, 25), variant: 1 },
  ],
  tokens: [
    { at: { x: 1080, y: 980 }, look: { colour: "fig-mine", glyph: "torch" } },
    { at: { x: 1220, y: 520 }, look: { colour: "fig-foe", glyph: "pikeman", rim: "hex" } },
  ],
});
