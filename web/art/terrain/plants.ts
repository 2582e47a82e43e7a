import type { Point } from "#shared/space/point.ts";
import { cover, drawing, fill, type Layer, outlined, type Site, stroke } from "#web/art/drawing.ts";
import {
  blob,
  box,
  CENTRE,
  CIRCLE,
  line,
  lobes,
  merged,
  oval,
  plus,
  polar,
  repeated,
  spread,
  times,
  xy,
} from "#web/art/strokes.ts";

interface Canopy {
  at: Point;
  radius: number;
}

function canopies(site: Site, trees: readonly Canopy[]): Layer[] {
  const { random } = site;
  const tier = (size: number, lift: number, count: number): string =>
    merged(trees, ({ at, radius }) =>
      lobes(random, plus(at, site.shade(-radius * lift)), radius * size, count),
    );
  const dapples = merged(trees, ({ at, radius }) =>
    repeated(3, () => oval(polar(at, random(0, CIRCLE), radius * random(0.2, 0.55)), radius * 0.12)),
  );
  const crowns = tier(0.88, 0, 10);
  return [
    site.shadow(crowns, (trees[0]?.radius ?? 0) * 0.36),
    outlined(crowns, "var(--leaf-lo)", "var(--leaf-line)", 4.5),
    fill(tier(0.68, 0.16, 9), "var(--leaf)"),
    fill(tier(0.36, 0.4, 7), "var(--leaf-hi)"),
    fill(dapples, "var(--leaf-hi)", { "fill-opacity": 0.6 }),
  ];
}

export const tree = drawing((site) => canopies(site, [{ at: CENTRE, radius: site.radius }]));

/** It stands in a clearing, so that one in a forest can be told from the rest. */
export const tallTree = drawing((site) => [
  fill(oval(CENTRE, Math.max(site.w, site.h) * 0.72), "var(--sand)", { "fill-opacity": 0.8 }),
  ...canopies(site, [{ at: CENTRE, radius: site.radius }]),
]);

export const wood = drawing((site) => {
  const { w, h, random } = site;
  const radius = Math.min(site.radius * 0.6, Math.max(80, Math.sqrt(w * h) / 9));
  const count = Math.min(90, Math.max(3, Math.round((w * h) / (radius * radius * 3.6))));
  const trees = spread(random, w / 2 - radius * 1.1, h / 2 - radius * 1.1, count).map((at) => ({
    at,
    radius: radius * random(0.8, 1.12),
  }));
  // Two storeys, so that canopies overlap though each storey is merged into a few paths.
  const storey = (upper: boolean): Canopy[] => trees.filter((_, index) => index < count * 0.4 === upper);
  return [
    cover(blob(random, CENTRE, w * 0.51, h * 0.51, 0.03), "var(--grass-lo)", "var(--leaf-lo)"),
    ...canopies(site, storey(false)),
    ...canopies(site, storey(true)),
  ];
});

export const maize = drawing((site) => {
  const { w, h, random } = site;
  const gap = Math.max(115, Math.sqrt(w * h) / 10);
  const rowCount = Math.max(1, Math.round(h / gap));
  const rows = times(rowCount, (row) => ({
    y: ((row + 0.5) / rowCount - 0.5) * h,
    half: Math.max(1, w / 2 - gap / 2),
  }));
  const plants = rows.flatMap(({ y, half }) => {
    const steps = Math.max(1, Math.round((half * 4) / gap));
    return times(steps + 1, (step) => ({ x: ((2 * step) / steps - 1) * half, y: y + random(-6, 6) }));
  });
  const leaves = (at: Point): string => {
    const start = random(0, CIRCLE);
    return repeated(4, (leaf) => {
      const point = (turn: number, reach: number): string =>
        xy(polar(at, start + (leaf / 4) * CIRCLE + turn, gap * reach));
      return `M${xy(at)}Q${point(-0.7, 0.36)} ${point(0, 0.44)}Q${point(0.15, 0.2)} ${xy(at)}`;
    });
  };
  const half = (odd: number): string =>
    merged(
      plants.filter((_, index) => index % 2 === odd),
      leaves,
    );
  return [
    outlined(box(w, h), "var(--soil)", "#7c5c30", 8),
    stroke(
      merged(rows, ({ y, half }) => line({ x: -half, y }, { x: half, y })),
      "#55692c",
      gap * 0.55,
      { transform: `translate(${xy(site.shade(10))})` },
    ),
    outlined(half(0), "#c3c85c", "#4f652c", 2),
    outlined(half(1), "#8fae48", "#4f652c", 2),
    fill(
      merged(plants, (at) => oval(at, gap * 0.11)),
      "var(--maize)",
    ),
  ];
}, "lengthwise");
