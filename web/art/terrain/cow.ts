import { drawing, fill, outlined, stroke } from "#web/art/drawing.ts";
import { oval, xy } from "#web/art/strokes.ts";

// Drawn facing +x, in a box 40 long.
const BODY = "M8 0c0 6-4 7.6-10 7-7 1.8-14 .8-14-7s7-8.8 14-7c6-.6 10 1 10 7z";
const HEAD = "M7.5-4q5-.6 9 1.5 1.6 2.5 0 5-4 2.1-9 1.5-2.4-4 0-8z";
const HORNS = "M10-3q-.4-5.4 5-4.8M10 3q-.4 5.4 5 4.8";
const PATCHES = oval({ x: 0.5, y: -2.2 }, 4.2, 3.6) + oval({ x: -9, y: 2.4 }, 4.4, 3.5);
const COATS = [
  ["#f5ead3", "#6e4226"],
  ["#8a5430", "#f5ead3"],
] as const;

/** It faces along its piece's angle. `variant` picks its coat. */
export const cow = drawing((site, feature) => {
  const [hide, patch] = COATS[(feature.variant ?? 0) % 2] ?? COATS[0];
  const scale = `scale(${Math.max(site.w, site.h) / 40})`;
  const layers = [
    stroke("M-16 0q-3 .6-4 3", "var(--soot)", 1.1),
    outlined(BODY, hide, "var(--soot)", 0.8),
    fill(PATCHES, patch),
    stroke(HORNS, "var(--soot)", 2.5),
    stroke(HORNS, "var(--cream)", 1.3),
    outlined(HEAD, "#7d4a29", "var(--soot)", 0.8),
    fill(oval({ x: 15.2, y: 0 }, 1.6, 2), "#e0b09a"),
  ];
  return [
    fill(BODY + HEAD, "var(--cast)", {
      transform: `translate(${xy(site.shade(site.radius * 0.16))}) ${scale}`,
    }),
    ...layers.map((layer) => ({ ...layer, transform: scale })),
  ];
});
