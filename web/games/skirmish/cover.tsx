import type { JSX } from "solid-js";
import { covering, feature } from "#shared/skirmish/scene.ts";
import { Picture } from "#web/art/picture.tsx";

const SIZE = { w: 1200, h: 900 };

export default function Cover(): JSX.Element {
  return (
    <Picture
      size={SIZE}
      radius={90}
      terrain={[
        covering("ground", SIZE, { surface: "grass" }),
        feature("wood", { x: 90, y: 160 }, 460),
        feature("wall", { x: 980, y: 720 }, 480, 60, 340),
        feature("zone", { x: 600, y: 450 }, 340, 300),
      ]}
      tokens={[
        { at: { x: 600, y: 450 }, look: { colour: "brass", glyph: "payroll", pale: true, rim: "pointed" } },
        { at: { x: 290, y: 590 }, look: { colour: "seat-1", glyph: "swordsman" } },
        { at: { x: 910, y: 330 }, look: { colour: "seat-2", glyph: "horse", rim: "hex" } },
      ]}
    />
  );
}
