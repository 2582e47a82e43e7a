import type { Glyph } from "#web/art/glyph.tsx";

export const elder: Glyph = {
  box: 18,
  solid: "M8.2.9a2.2 2.2 0 1 0 .1 0zM7.4 6.2q3.4-.3 3.6 3l.6 7.4H3.5q-.2-9.2 3.9-10.4z",
  lines: [["M10 8.3l4 1.7M14.2 8.4v8.2", 1.3]],
};

export const spear: Glyph = {
  box: 18,
  solid: "M7.4 1.4a2 2 0 1 0 .1 0zM13.5.2l1.6 4.3h-3.2z",
  lines: [
    ["M7.5 7.6v3", 3.8],
    ["M6.7 11L5 16M8.3 11l1.5 5M8 7l5.3 1.5M6.5 7L4 10.5", 1.9],
    ["M13.5 4v12.3", 1.2],
  ],
};

export const wounded: Glyph = {
  box: 18,
  solid: "M3.5 3.8a2.1 2.1 0 1 0 .1 0z",
  lines: [
    ["M5.3 10l3 2.2", 4],
    ["M8.5 12.4l3.8-3.7 3.9 4.2M3 10.4v3.1", 2.1],
  ],
};

export const rifle: Glyph = {
  box: 18,
  solid: "M.9 13.8l4.4-3.5 1.1-1.7 9.5-6.5.9 1.3-3.9 2.7.6.9-5.1 3.5-1.3 1.4-3.6 5.6z",
  lines: [["M8 11q1.8 1.7 2.2-1.4", 0.9]],
};

export const hippo: Glyph = {
  box: 18,
  solid:
    "M.8 8.5q0-1.8 2.4-1.6l1.2-1.5V4l1.4.9Q17 2.8 17 9.5l-.8 5h-2.7l-.3-2H9.3l-.3 2H6.4L6 11q-5.2 1.6-5.2-2.5z",
};

export const person: Glyph = {
  box: 12,
  solid: "M6 .8a2.3 2.3 0 1 1 0 4.6A2.3 2.3 0 0 1 6 .8zM2 11c0-3.2 1.6-5 4-5s4 1.8 4 5z",
};

export const cross: Glyph = { box: 12, solid: "M4.8 1.5h2.4v3.3h3.3v2.4H7.2v3.3H4.8V7.2H1.5V4.8h3.3z" };
