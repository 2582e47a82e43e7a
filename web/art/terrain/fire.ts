import type { Point } from "#shared/space/point.ts";
import { drawing, fill, type Layer } from "#web/art/drawing.ts";
import { paint } from "#web/art/paints.ts";
import { around, blob, CENTRE, lobes, merged, oval, times, xy } from "#web/art/strokes.ts";
import { boulders } from "./stone.ts";

interface Tongue {
  root: Point;
  height: number;
}

function tongue({ root, height }: Tongue, share: number): string {
  const at = (x: number, y: number): string =>
    xy({ x: root.x + x * height * share, y: root.y - y * height * share });
  return [
    `M${at(0, 0)}`,
    `C${at(-0.36, 0)} ${at(-0.42, 0.34)} ${at(-0.25, 0.58)}`,
    `Q${at(-0.2, 0.44)} ${at(-0.12, 0.42)}`,
    `Q${at(-0.18, 0.76)} ${at(0.09, 1)}`,
    `C${at(0.07, 0.74)} ${at(0.33, 0.62)} ${at(0.33, 0.32)}`,
    `Q${at(0.3, 0)} ${at(0, 0)}Z`,
  ].join("");
}

function flames(tongues: readonly Tongue[]): Layer[] {
  const heat = (share: number, colour: string): Layer =>
    fill(
      merged(tongues, (each) => tongue(each, share)),
      colour,
    );
  return [heat(1, "var(--fire-lo)"), heat(0.8, "var(--fire)"), heat(0.46, "var(--fire-hi)")];
}

const glow = (radius: number, opacity: number): Layer =>
  fill(oval(CENTRE, 50), paint("glow"), { "fill-opacity": opacity, transform: `scale(${radius / 50})` });

/** What a fire that was put out leaves on a roof. */
export const scorch = drawing(({ w, h }) => [
  fill(oval(CENTRE, w / 4, h / 5), "var(--soot)", { "fill-opacity": 0.55 }),
]);

export const campfire = drawing((site) => {
  const { radius, random } = site;
  const ring = around(random, CENTRE, radius * 0.78, radius * 0.78, 9, 0.04);
  return [
    glow(radius * 1.9, 0.6),
    fill(oval(CENTRE, radius * 0.75), "var(--timber-lo)"),
    ...boulders(
      site,
      ring.map((at) => ({ at, rx: radius * 0.25, ry: radius * 0.23 })),
    ),
    ...flames([{ root: { x: 0, y: radius * 0.45 }, height: radius * 1.3 }]),
  ];
}, "upright");

/** A blaze that fills its piece, with a scorch beneath and smoke above. */
export const flame = drawing(({ radius, random }) => {
  const at = (x: number, y: number): Point => ({ x: x * radius, y: y * radius });
  const puffs = times(5, (index) =>
    fill(
      lobes(random, at(0.3 + index * 0.17, -0.55 - index * 0.32), radius * (0.3 + index * 0.045), 8),
      "#4a4038",
      { "fill-opacity": 0.5 - index * 0.09 },
    ),
  );
  return [
    glow(radius * 1.6, 1),
    fill(blob(random, CENTRE, radius * 0.82, radius * 0.72, 0.2), "var(--soot)", { "fill-opacity": 0.88 }),
    ...puffs,
    ...flames([{ root: at(0.02, 0.2), height: radius * 1.15 }]),
    ...flames([-0.42, 0.42].map((x) => ({ root: at(x, 0.36), height: radius * random(0.75, 0.9) }))),
    ...flames([{ root: at(0, 0.62), height: radius * 0.72 }]),
  ];
}, "upright");
