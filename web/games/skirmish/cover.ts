import { feature } from "#shared/skirmish/scene.ts";
import { stillCover } from "../still-cover.tsx";

export default stillCover({
  size: { w: 1200, h: 900 },
  ground: { surface: "grass" },
  radius: 90,
  terrain: [
    feature("wood", { x: 90, y: 160 }, 460),
    feature("wall", { x: 980, y: 720 }, 480, 60, 340),
    feature("zone", { x: 600, y: 450 }, 340, 300),
  ],
  tokens: [
    { at: { x: 600, y: 450 }, look: { colour: "brass", glyph: "payroll", pale: true, rim: "pointed" } },
    { at: { x: 290, y: 590 }, look: { colour: "seat-1", glyph: "swordsman" } },
    { at: { x: 910, y: 330 }, look: { colour: "seat-2", glyph: "horse", rim: "hex" } },
  ],
});
