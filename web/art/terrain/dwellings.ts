import type { Point } from "#shared/space/point.ts";
import { drawing, fill, outlined, stroke } from "#web/art/drawing.ts";
import { paint } from "#web/art/paints.ts";
import {
  blob,
  box,
  CENTRE,
  CIRCLE,
  line,
  lobes,
  oval,
  polar,
  polygon,
  repeated,
  times,
  xy,
} from "#web/art/strokes.ts";

const POLES = "#452c18";

/** Seen a little from the side, so that it is never taken for a figure's base. */
export const tipi = drawing(({ radius, random }) => {
  const at = (x: number, y: number): Point => ({ x: x * radius, y: y * radius });
  const peak = at(0, -0.66);
  const hem = (share: number, reach = 1): Point =>
    polar(at(0, 0.1), (share * CIRCLE) / 2, radius * reach, radius * 0.9 * reach);
  const arc = (from: number, to: number, reach = 1): Point[] =>
    times(13, (step) => hem(from + ((to - from) * step) / 12, reach));
  const door = random(0.42, 0.66);
  const poles = repeated(5, (index) =>
    line(polar(peak, 1.01 + index * 0.28, radius * 0.2), polar(peak, 1.01 + index * 0.28, -radius * 0.55)),
  );
  const cone = polygon([at(0.14, -0.7), ...arc(0, 1), at(-0.14, -0.7)]);
  return [
    fill(blob(random, at(0, 0.3), radius * 1.45, radius * 1.15), "var(--sand-lo)", { "fill-opacity": 0.4 }),
    fill(polygon([at(0.8, -0.1), at(1.55, 0.95), at(-0.1, 1.03)]), "var(--cast)"),
    fill(cone, "var(--hide)"),
    ...[0.5, 0.33, 0.17].map((share) =>
      fill(polygon([peak, ...arc(0, share)]), "#96683a", { "fill-opacity": 0.15 }),
    ),
    stroke(
      repeated(5, (index) => line(peak, hem((index + 1) / 6))),
      "#b39468",
      radius * 0.022,
    ),
    stroke(line(...arc(0, 1, 0.85)), random(0, 1) < 0.6 ? "#b4562f" : "#4d7478", radius * 0.09, {
      "stroke-opacity": 0.7,
    }),
    fill(polygon([hem(door, 0.25), hem(door - 0.07), hem(door + 0.07)]), POLES),
    stroke(cone, "var(--timber-lo)", radius * 0.05),
    stroke(poles, POLES, radius * 0.05),
  ];
}, "upright");

export const hut = drawing(({ radius, random, shadow }) => {
  const slice = (from: number, to: number): string =>
    `M0 0L${xy(polar(CENTRE, from, radius * 0.95))}A${radius * 0.95} ${radius * 0.95} 0 0 1 ${xy(polar(CENTRE, to, radius * 0.95))}Z`;
  const straw = repeated(40, (index) => {
    const turn = (index / 40) * CIRCLE;
    return line(polar(CENTRE, turn, radius * random(0.2, 0.55)), polar(CENTRE, turn, radius * 0.95));
  });
  return [
    shadow(oval(CENTRE, radius), radius * 0.36),
    outlined(lobes(random, CENTRE, radius * 0.95, 26), "var(--thatch)", "var(--timber-lo)", 5),
    fill(slice(-0.4, 2), "var(--thatch-lo)", { "fill-opacity": 0.6 }),
    fill(slice(3, 4.8), "var(--thatch-hi)"),
    stroke(straw, "var(--timber-lo)", 3.5, { "stroke-opacity": 0.5 }),
    stroke(oval(CENTRE, radius * 0.55), "var(--thatch-lo)", 5),
    fill(oval(CENTRE, radius * 0.15), "var(--timber-lo)"),
  ];
}, "upright");

function thatchTone(darkness: number): string {
  if (darkness < -0.7) return "var(--thatch-hi)";
  if (darkness < 0) return "#d2ab5c";
  return darkness < 0.7 ? "#a67e3c" : "var(--thatch-lo)";
}

/** A hipped, thatched roof. */
export const roof = drawing((site, feature) => {
  const { w, h, random } = site;
  const ridge = w / 2 - h * 0.375;
  const corner = (x: number, y: number): Point => ({ x: (x * w) / 2, y: (y * h) / 2 });
  const top = (x: number): Point => ({ x: x * ridge, y: 0 });
  const slopes = [-1, 1].flatMap((side) => [
    { d: polygon([corner(-1, side), corner(1, side), top(1), top(-1)]), facing: { x: 0, y: side } },
    { d: polygon([corner(side, -1), corner(side, 1), top(side)]), facing: { x: side, y: 0 } },
  ]);
  const rafters = repeated(5, (index) =>
    line(
      { x: (index / 4 - 0.5) * w * 0.8, y: -h / 2 },
      { x: (index / 4 - 0.5) * w * 0.8 + random(-40, 40), y: random(-0.1, 0.5) * h },
    ),
  );
  const yard = stroke(box(w, h), "var(--sand-lo)", 80, { "stroke-opacity": 0.5 });
  if (feature.burnt) {
    return [
      yard,
      outlined(box(w, h), "var(--rock-line)", "var(--soot)", 26),
      fill(blob(random, CENTRE, w * 0.38, h * 0.36, 0.3), "var(--rock-lo)"),
      stroke(rafters + line(top(-1.3), top(0.6)), "var(--soot)", 22),
    ];
  }
  return [
    yard,
    site.shadow(box(w, h), 56),
    ...slopes.flatMap(({ d, facing }) => [
      outlined(d, thatchTone(site.darkness(facing)), "var(--timber-lo)", 5),
      fill(d, paint(facing.x === 0 ? "straw-down" : "straw-across")),
    ]),
    stroke(box(w, h), "var(--timber-lo)", 9),
    stroke(line(top(-1), top(1)), "var(--timber-lo)", 32),
    stroke(line(top(-1), top(1)), "var(--timber-hi)", 13),
    stroke(
      repeated(5, (index) => `M${top(index / 2 - 1).x} -32v64`),
      "var(--timber-lo)",
      8,
    ),
  ];
}, "lengthwise");
