import type { Point } from "#shared/space/point.ts";
import { drawing, fill, type Layer, outlined, type Site, stroke } from "#web/art/drawing.ts";
import {
  box,
  CENTRE,
  line,
  merged,
  oval,
  plus,
  polar,
  polygon,
  repeated,
  spread,
  times,
  xy,
} from "#web/art/strokes.ts";

function barrelsAt(site: Site, places: readonly Point[], radius: number): Layer[] {
  const rims = merged(places, (at) => oval(at, radius));
  const staves = merged(places, (at) =>
    merged([-0.22, 0.22], (x) => `M${xy(plus(at, { x: x * radius, y: -0.6 * radius }))}v${radius * 1.2}`),
  );
  return [
    site.shadow(rims, radius * 0.45),
    outlined(rims, "var(--timber)", "#3c2a1b", 8),
    outlined(
      merged(places, (at) => oval(at, radius * 0.68)) + staves,
      "var(--timber-hi)",
      "var(--timber-lo)",
      4,
    ),
  ];
}

function cratesAt(site: Site, places: readonly Point[], size: number): Layer[] {
  const lids = places.map((at) => {
    const skew = site.random(-0.3, 0.3);
    return times(4, (corner) => polar(at, skew + ((corner + 0.5) * Math.PI) / 2, size * Math.SQRT1_2));
  });
  const braces = merged(lids, (lid) =>
    merged([0, 1], (start) => line(...lid.filter((_, corner) => corner % 2 === start))),
  );
  return [
    site.shadow(merged(lids, polygon), size * 0.25),
    outlined(merged(lids, polygon), "var(--timber-hi)", "var(--timber-lo)", 8),
    stroke(braces, "var(--timber-lo)", 5),
  ];
}

/** Places for things of one size in a zigzag row that fills the piece. */
function stacked({ w, h }: Site, size: number): Point[] {
  const count = Math.min(40, Math.max(2, Math.round(w / (size * 0.85))));
  return times(count, (index) => ({
    x: (index / (count - 1) - 0.5) * (w - size),
    y: ((index % 2) - 0.5) * (h - size),
  }));
}

export const barrels = drawing((site) => {
  const { w, h } = site;
  if (w > h * 1.4) return barrelsAt(site, stacked(site, h * 0.75), h * 0.375);
  return barrelsAt(
    site,
    times(3, (index) => polar(CENTRE, 0.5 + index * 2.094, w * 0.29, h * 0.29)),
    h * 0.25,
  );
}, "lengthwise");

export const crates = drawing((site) => {
  const size = site.h * (site.w > site.h * 1.4 ? 0.75 : 0.52);
  return cratesAt(site, stacked(site, size), size * 0.92);
}, "lengthwise");

export const fence = drawing((site) => {
  const { w } = site;
  const bays = Math.min(100, Math.max(1, Math.round(w / 110)));
  const posts = repeated(bays + 1, (index) => box(32, 32, { x: (index / bays - 0.5) * w, y: 0 }));
  return [
    site.shadow(box(w, 16) + posts, 22),
    outlined(box(w, 18), "var(--timber-hi)", "var(--timber-lo)", 5),
    outlined(posts, "var(--timber)", "var(--soot)", 5),
  ];
}, "lengthwise");

/** Logs, wedged between a barrel and a crate. */
export const barricade = drawing((site) => {
  const { w, h, random } = site;
  const logs = [-0.24, 0.24, 0].map((y) =>
    line(
      { x: h * 0.3 - w / 2, y: (y + random(-0.12, 0.12)) * h },
      { x: w / 2 - h * 0.3, y: (y + random(-0.12, 0.12)) * h },
    ),
  );
  return [
    site.shadow(box(w * 0.94, h * 0.8), 26),
    ...logs.flatMap((log, index) => [
      stroke(log, "var(--timber-lo)", h * 0.36),
      stroke(log, index === 2 ? "var(--timber-hi)" : "var(--timber)", h * 0.24),
    ]),
    ...barrelsAt(site, [{ x: (h - w) / 2, y: 0 }], h * 0.48),
    ...cratesAt(site, [{ x: (w - h) / 2, y: 0 }], h * 0.85),
  ];
}, "lengthwise");

/** A covered wagon, with its pole pointing along the piece. */
export const wagon = drawing((site) => {
  const { w, h } = site;
  const wheels = merged([-0.29, 0.29], (x) =>
    merged([-0.47, 0.47], (y) => box(w * 0.3, h * 0.08, { x: x * w, y: y * h })),
  );
  const hoops = times(5, (index) => (index / 4 - 0.5) * w * 0.76 - w * 0.06);
  const bow = (x: number): string => `M${x} ${-h * 0.38}q${w * 0.05} ${h * 0.38} 0 ${h * 0.76}`;
  const tilt = box(w * 0.76, h * 0.68, { x: -w * 0.06, y: 0 });
  const darkSide = Math.sign(site.darkness({ x: 0, y: 1 })) || 1;
  return [
    site.shadow(box(w, h * 0.9), 36),
    stroke(`M${w / 2} 0h${w * 0.36}m${-w * 0.13} ${-h * 0.24}v${h * 0.48}`, "var(--timber-lo)", h * 0.07),
    outlined(wheels, "var(--soot)", "var(--soot)", 6),
    outlined(box(w, h * 0.76), "var(--timber)", "var(--timber-lo)", 7),
    outlined(box(w * 0.08, h * 0.62, { x: w * 0.43, y: 0 }), "var(--timber-hi)", "var(--timber-lo)", 4),
    stroke(tilt, "var(--timber-lo)", h * 0.14 + 10),
    outlined(tilt, "var(--hide)", "var(--hide)", h * 0.14),
    fill(box(w * 0.8, h * 0.26, { x: -w * 0.06, y: darkSide * h * 0.28 }), "#96683a", {
      "fill-opacity": 0.25,
    }),
    stroke(merged(hoops, bow), "#a88a5e", 5),
  ];
}, "lengthwise");

export const trough = drawing((site) => {
  const { w, h, random } = site;
  return [
    site.shadow(box(w, h), 22),
    outlined(box(w, h), "var(--timber)", "var(--timber-lo)", 7),
    outlined(box(w - h * 0.36, h * 0.64), "var(--water)", "var(--timber-lo)", 4),
    stroke(
      merged(spread(random, w * 0.22, h * 0.14, 3), (at) => `M${xy(at)}h${w * 0.08}`),
      "var(--water-hi)",
      5,
    ),
  ];
}, "lengthwise");
