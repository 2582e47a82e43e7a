import { feature } from "#shared/skirmish/scene.ts";
import { footprints } from "#web/art/footprints.ts";
import { stillCover } from "../still-cover.tsx";

const TRACKS = [
  { x: 330, y: 620 },
  { x: 620, y: 570 },
  { x: 790, y: 440 },
];

export default stillCover({
  size: { w: 1500, h: 800 },
  terrain: [
    feature("river", { x: 1330, y: 400 }, 1100, 330, 100),
    feature("wood", { x: 420, y: 110 }, 720, 460),
  ],
  extras: footprints(TRACKS),
  tokens: [
    { at: { x: 210, y: 610 }, look: { colour: "fig-foe", glyph: "spear", rim: "hex" } },
    { at: { x: 880, y: 370 }, look: { colour: "fig-mine", glyph: "runner" } },
  ],
});
