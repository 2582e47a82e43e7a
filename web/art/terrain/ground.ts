import type { Point } from "#shared/space/point.ts";
import { drawing, fill, type Layer, type Site, stroke } from "#web/art/drawing.ts";
import { paint } from "#web/art/paints.ts";
import { blob, box, curve, line, merged, plus, repeated, seeded, times } from "#web/art/strokes.ts";

/** Three blades of grass, upright on screen. */
export function tuft(site: Site, root: Point): string {
  return merged([-1, 0, 1], (lean) =>
    line(plus(root, site.screen(lean * 7, 0)), plus(root, site.screen(lean * 20, lean ? -22 : -32))),
  );
}

function road(points: readonly Point[], width: number, site: Site): Layer[] {
  const d = curve(points.map((point) => plus(point, { x: -site.w / 2, y: -site.h / 2 })));
  return [
    stroke(d, "var(--sand-lo)", width * 1.2, { "stroke-opacity": 0.3 }),
    stroke(d, "var(--sand)", width, { "stroke-opacity": 0.9 }),
    stroke(d, "var(--sand-lo)", width * 0.42, { "stroke-opacity": 0.5 }),
    stroke(d, "var(--sand)", width * 0.3),
    stroke(d, "var(--sand-hi)", width * 0.1, { "stroke-dasharray": "150 90 60 110", "stroke-opacity": 0.8 }),
  ];
}

/** The whole table's surface. */
export const ground = drawing((site, feature) => {
  const { w, h } = site;
  const random = seeded(w, h, feature.variant ?? 0);
  const surface = feature.surface ?? "sand";
  const anywhere = (): Point => ({ x: random(-w / 2, w / 2), y: random(-h / 2, h / 2) });
  const count = Math.min(40, 2 + (w * h) / 1_200_000);
  const patches = times(count, () => ({ at: anywhere(), rx: random(230, 550), ry: random(160, 360) }));
  const growth = (share: number): Layer =>
    fill(
      merged(patches, ({ at, rx, ry }) => blob(random, at, rx * share, ry * share, 0.25)),
      surface === "sand" ? "var(--grass)" : "var(--grass-lo)",
      { "fill-opacity": surface === "sand" ? 0.3 : 0.14 },
    );
  const tufts = [
    ...times(count * 5, anywhere),
    ...patches.flatMap(({ at, rx, ry }) =>
      times(6, () => plus(at, { x: random(-rx, rx) * 0.7, y: random(-ry, ry) * 0.7 })),
    ),
  ];
  return [
    fill(box(w, h), `var(--${surface})`),
    fill(
      repeated(count, () => blob(random, anywhere(), random(320, 700), random(200, 450), 0.25)),
      `var(--${surface}-hi)`,
      { "fill-opacity": 0.48 },
    ),
    growth(1),
    growth(0.68),
    stroke(
      merged(tufts, (root) => tuft(site, root)),
      "var(--grass-lo)",
      5,
      { "stroke-opacity": 0.6 },
    ),
    ...(feature.roads ?? []).flatMap((points) => road(points, feature.roadWidth ?? 260, site)),
    fill(box(w, h), paint("grain")),
    fill(box(100, 100), paint("vignette"), { transform: `scale(${w / 100} ${h / 100})` }),
  ];
});
