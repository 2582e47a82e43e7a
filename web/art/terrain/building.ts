import type { Opening } from "#shared/skirmish/looks.ts";
import { rotate } from "#shared/space/bearing.ts";
import type { Piece } from "#shared/space/piece.ts";
import { drawing, fill, type Layer, outlined, type Site, stroke } from "#web/art/drawing.ts";
import { paint } from "#web/art/paints.ts";
import { box, merged, repeated } from "#web/art/strokes.ts";

const ROOFS = ["#96492f", "#7d776c", "#8a643c", "#55747a"];
const BOARDWALK = 90;
const WALL = 24;

/** A timber building of the Old West. The piece is its walls, and its front is at the bottom. */
export const building = drawing((site, feature) => {
  const { w, h } = site;
  const boardwalk = box(w, BOARDWALK, { x: 0, y: (h + BOARDWALK) / 2 });
  return [
    outlined(boardwalk, "var(--timber-hi)", "var(--timber-lo)", 5),
    fill(boardwalk, paint("planks")),
    site.shadow(box(w, h), feature.interior ? 30 : 50),
    ...(feature.interior ? floor(w, h) : roof(site, w, h, site.darkness({ x: -100, y: 0 }) > 0)),
    ...openings(site, feature, feature.openings ?? []),
  ];
});

function floor(w: number, h: number): Layer[] {
  return [
    fill(box(w, h), "#d3b07c"),
    fill(box(w, h), paint("planks"), { "fill-opacity": 0.6 }),
    stroke(box(w - WALL * 2, h - WALL * 2), "var(--cast)", WALL * 1.4, { "stroke-linejoin": "miter" }),
    stroke(box(w, h), "var(--soot)", WALL + 8, { "stroke-linejoin": "miter" }),
    stroke(box(w, h), "var(--timber)", WALL - 6, { "stroke-linejoin": "miter" }),
  ];
}

function roof({ random }: Site, w: number, h: number, leftIsDark: boolean): Layer[] {
  const colour = ROOFS[Math.floor(random(0, ROOFS.length))] ?? "var(--timber)";
  const chimney = { x: w * 0.25, y: -h * random(0.05, 0.3) };
  const weathered = repeated(Math.min(60, (w * h) / 16_000), () =>
    box(40, 56, { x: random(-0.5, 0.5) * (w - 50), y: random(-0.5, 0.5) * (h - 70) }),
  );
  return [
    outlined(box(w, h), colour, "var(--soot)", 7),
    fill(weathered, "var(--cream)", { "fill-opacity": 0.1 }),
    fill(box(w / 2, h, { x: leftIsDark ? -w / 4 : w / 4, y: 0 }), "var(--soot)", { "fill-opacity": 0.27 }),
    fill(box(w, h), paint("shingles")),
    outlined(box(12, h), colour, "var(--soot)", 5),
    outlined(box(64, 64, chimney), "var(--rock)", "var(--soot)", 5),
    fill(box(32, 32, chimney), "var(--soot)"),
    outlined(box(w + 12, 28, { x: 0, y: h / 2 - 10 }), "var(--hide)", "var(--timber-lo)", 5),
    outlined(box(w * 0.44, 42, { x: 0, y: h / 2 - 12 }), "var(--cream)", "var(--timber-lo)", 5),
  ];
}

function openings(site: Site, piece: Piece, all: readonly Opening[]): Layer[] {
  const gaps = (kind: Opening["kind"], depth: number): string =>
    merged(
      all.filter((opening) => opening.kind === kind),
      ({ at, width }) => {
        const place = rotate({ x: at.x - piece.x, y: at.y - piece.y }, -piece.angle);
        const onSideWall = site.w / 2 - Math.abs(place.x) < site.h / 2 - Math.abs(place.y);
        return onSideWall ? box(depth, width, place) : box(width, depth, place);
      },
    );
  return [
    outlined(gaps("door", WALL + 16), "var(--sand-hi)", "var(--timber-hi)", 4),
    outlined(gaps("window", WALL), "var(--water-hi)", "var(--soot)", 5),
  ];
}
