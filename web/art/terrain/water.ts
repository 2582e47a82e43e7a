import type { Point } from "#shared/space/point.ts";
import { drawing, fill, type Layer, outlined, type Site, stroke } from "#web/art/drawing.ts";
import { paint } from "#web/art/paints.ts";
import {
  around,
  CENTRE,
  CIRCLE,
  line,
  merged,
  oval,
  polar,
  polygon,
  repeated,
  rounded,
  times,
} from "#web/art/strokes.ts";
import { tuft } from "./ground.ts";

/** Bands from the bank to the deep, each the outline at a share of the full width. */
function banded(site: Site, outline: (share: number) => string, reeds: readonly Point[]): Layer[] {
  const shore = outline(1);
  const open = outline(0.82);
  return [
    stroke(shore, "var(--grass-lo)", 150, { "stroke-opacity": 0.3 }),
    stroke(shore, "var(--sand-hi)", 70),
    outlined(shore, "var(--water-hi)", "#6c8a70", 8),
    fill(open, "var(--water)"),
    fill(outline(0.44), "var(--water-lo)", { "fill-opacity": 0.8 }),
    fill(open, paint("ripples")),
    stroke(
      merged(reeds, (root) => tuft(site, root)),
      "var(--leaf)",
      7,
    ),
  ];
}

/** Its ends run on past the piece, so that a river as long as the table has none. */
export const river = drawing((site) => {
  const { w, h, random } = site;
  const phase = random(0, CIRCLE);
  const count = Math.min(200, Math.ceil(w / 60));
  const bank = (x: number, share: number): Point => ({
    x,
    y:
      (share * h) / 2 +
      Math.sin(x / 420 + phase) * Math.min(24 + (1 - Math.abs(share)) * 50, h * 0.12) +
      Math.sin(x / 170 + share) * 7,
  });
  const side = (share: number): Point[] =>
    times(count + 1, (index) => bank((index / count - 0.5) * (w + 20) * Math.sign(share), share));
  const reeds = times(count, (index) =>
    bank(random(-w / 2, w / 2), (index % 2 ? 1 : -1) * (1 + random(70, 170) / h)),
  );
  return banded(site, (share) => polygon([...side(-share), ...side(share)]), reeds);
}, "lengthwise");

export const pool = drawing((site) => {
  const { w, h, random } = site;
  const shore = around(random, CENTRE, w * 0.51, h * 0.51, 12, 0.06);
  const reeds = times(9, () => polar(CENTRE, random(0, CIRCLE), w / 2 + 40, h / 2 + 40));
  return banded(site, (share) => rounded(shore.map(({ x, y }) => ({ x: x * share, y: y * share }))), reeds);
});

export const well = drawing((site) => {
  const { radius } = site;
  const joints = repeated(10, (index) =>
    line(polar(CENTRE, (index / 10) * CIRCLE, radius * 0.6), polar(CENTRE, (index / 10) * CIRCLE, radius)),
  );
  return [
    site.shadow(oval(CENTRE, radius), radius * 0.3),
    outlined(oval(CENTRE, radius), "var(--rock-hi)", "var(--rock-line)", 6),
    stroke(joints, "var(--rock-line)", 4),
    outlined(oval(CENTRE, radius * 0.6), "var(--water-lo)", "var(--rock-line)", 6),
    fill(oval(site.shade(radius * 0.12), radius * 0.42), "var(--water)"),
  ];
});
