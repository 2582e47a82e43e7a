import type { Point } from "#shared/space/point.ts";
import { cover, drawing, fill, type Layer, outlined, type Site } from "#web/art/drawing.ts";
import {
  around,
  blob,
  box,
  CENTRE,
  CIRCLE,
  merged,
  plus,
  polar,
  polygon,
  rounded,
  spread,
  times,
} from "#web/art/strokes.ts";

interface Boulder {
  at: Point;
  rx: number;
  ry: number;
}

/** Faceted stones: a lit top, and sides that darken away from the light. */
export function boulders(site: Site, stones: readonly Boulder[]): Layer[] {
  const cut = stones.map(({ at, rx, ry }) => {
    const foot = around(site.random, at, rx, ry, 7, 0.2);
    const lift = site.shade(-Math.min(rx, ry) * 0.24);
    const raised = (point: Point): Point =>
      plus(lift, { x: at.x + (point.x - at.x) * 0.6, y: at.y + (point.y - at.y) * 0.6 });
    const shaded = merged(foot, (a, index) => {
      const b = foot[(index + 1) % foot.length] ?? a;
      return site.darkness({ x: b.y - a.y, y: a.x - b.x }) > 0.2 ? polygon([a, b, raised(b), raised(a)]) : "";
    });
    return { foot: polygon(foot), shaded, top: polygon(foot.map(raised)) };
  });
  const feet = merged(cut, (stone) => stone.foot);
  return [
    site.shadow(feet, Math.min(stones[0]?.rx ?? 0, stones[0]?.ry ?? 0) * 0.38),
    outlined(feet, "var(--rock)", "var(--rock-line)", 4.5),
    fill(
      merged(cut, (stone) => stone.shaded),
      "var(--rock-lo)",
    ),
    fill(
      merged(cut, (stone) => stone.top),
      "var(--rock-hi)",
    ),
  ];
}

export const rocks = drawing((site) => {
  const { w, h, random } = site;
  const size = Math.min(site.radius * 0.42, 95);
  const count = Math.min(40, Math.max(3, Math.round((w * h) / (size * size * 6))));
  const stone = (at: Point, radius: number): Boulder => ({ at, rx: radius, ry: radius * random(0.75, 0.95) });
  const large = spread(random, w / 2 - size * 1.05, h / 2 - size * 1.05, count).map((at, index) =>
    stone(at, size * (1.12 - (0.6 * index) / count)),
  );
  const pebbles = times(count * 2, () => {
    const reach = random(0.25, 0.44);
    return stone(polar(CENTRE, random(0, CIRCLE), w * reach, h * reach), size * random(0.14, 0.26));
  });
  return [
    cover(blob(random, CENTRE, w * 0.51, h * 0.51, 0.03), "var(--rock)", "var(--rock-lo)"),
    ...boulders(site, [...large.slice(count / 2), ...pebbles]),
    ...boulders(site, large.slice(0, count / 2)),
  ];
});

/** A crag that can be climbed. */
export const rockFace = drawing((site) => {
  const { w, h, random } = site;
  const count = Math.min(30, Math.max(2, Math.round((w / h) * 1.1)));
  const row = (y: number, size: number, number: number): Boulder[] =>
    times(number, (index) => ({
      at: { x: ((index + 0.5) / number - 0.5) * w * 0.94, y: (y + random(-0.05, 0.05)) * h },
      rx: (w / number) * 0.64,
      ry: h * size * random(0.9, 1.1),
    }));
  return [
    site.shadow(box(w * 0.92, h * 0.8), 60),
    ...boulders(site, [...row(-0.22, 0.3, count + 1), ...row(0.24, 0.28, count + 2)]),
    ...boulders(site, row(-0.04, 0.42, count)),
  ];
}, "lengthwise");

/** Dry stone. */
export const wall = drawing((site) => {
  const { w, h, random } = site;
  const count = Math.min(200, Math.max(2, Math.round(w / (h * 0.75))));
  const course = (side: number): Layer =>
    outlined(
      merged(
        times(count, (index) => ({ x: ((index + 0.5 + side * 0.18) / count - 0.5) * w, y: side * h * 0.22 })),
        (at) => rounded(around(random, at, (w / count) * 0.64, h * 0.33, 6, 0.18)),
      ),
      site.darkness({ x: 0, y: side }) > 0 ? "var(--rock)" : "var(--rock-hi)",
      "var(--rock-line)",
      3.5,
    );
  return [
    site.shadow(box(w, h), 26),
    outlined(box(w, h * 0.85), "var(--rock-line)", "var(--rock-line)", 8),
    course(1),
    course(-1),
  ];
}, "lengthwise");
