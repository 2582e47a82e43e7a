import type { Point } from "#shared/space/point.ts";
import { drawing, fill, outlined, stroke } from "#web/art/drawing.ts";
import { paint } from "#web/art/paints.ts";
import { box, CIRCLE, line, merged, polar, polygon, repeated, rounded, times } from "#web/art/strokes.ts";

const CONTOURS = [
  { size: 1, colour: "#b9ab68" },
  { size: 0.7, colour: "#c6bc78" },
  { size: 0.4, colour: "#d9d092" },
];

export const hill = drawing((site) => {
  const { w, h, random } = site;
  const phase = random(0, CIRCLE);
  const at = (turn: number, size: number): Point => {
    const reach = size * (1 + 0.06 * Math.sin(3 * turn + phase) + 0.04 * Math.sin(5 * turn + 2 * phase));
    return polar(site.shade((size - 1) * site.radius * 0.2), turn, (w / 2) * reach, (h / 2) * reach);
  };
  return CONTOURS.flatMap(({ size, colour }) => {
    const contour = rounded(times(30, (index) => at((index / 30) * CIRCLE, size)));
    const count = Math.round(Math.min(160, (w + h) / 17) * size);
    // Hachures grow longer on the shaded slope, as on an old survey map.
    const hachures = repeated(count, (index) => {
      const turn = (index / count) * CIRCLE;
      const length = 0.07 + 0.08 * (1 + site.darkness(at(turn, 1))) * random(0.6, 1);
      return line(at(turn, size - 0.015), at(turn, size - length));
    });
    return [
      { ...site.shadow(contour, 26), "fill-opacity": 0.7 },
      outlined(contour, colour, "#857a42", 4),
      fill(contour, paint("grain")),
      stroke(hachures, "#66602c", 4.5, { "stroke-opacity": 0.55 }),
    ];
  });
});

export const gully = drawing((site) => {
  const { w, h, random } = site;
  const count = Math.min(80, Math.max(4, Math.round(w / 70)));
  const lip = (side: number): Point[] =>
    times(count + 1, (index) => ({
      x: (index / count - 0.5) * w * side,
      y: side * (h / 2) * (index === 0 || index === count ? 0.45 : random(0.72, 1.12)),
    }));
  const rim = [...lip(-1), ...lip(1)];
  const sunk = ({ x, y }: Point, depth: number): Point => ({
    x: x * (1 - ((1 - depth) * h) / w / 2),
    y: y * depth + site.shade((1 - depth) * h * 0.14).y,
  });
  return [
    stroke(box(w * 0.96, h * 0.8), "var(--sand-hi)", 70, { "stroke-opacity": 0.5 }),
    outlined(polygon(rim), "var(--sand-lo)", "#8a6a3c", 6),
    fill(polygon(rim.map((point) => sunk(point, 0.62))), "#97794c"),
    fill(polygon(rim.map((point) => sunk(point, 0.28))), "#5f5040"),
    stroke(
      merged(rim, (point) => line(point, sunk(point, random(0.45, 0.7)))),
      "var(--timber-lo)",
      5,
      { "stroke-opacity": 0.7 },
    ),
  ];
}, "lengthwise");
