import type { GlyphName } from "#shared/skirmish/looks.ts";
import type { Glyph } from "#web/art/glyph.tsx";
import * as arms from "./arms.ts";
import * as chase from "./chase.ts";
import * as common from "./common.ts";
import * as original from "./original.ts";
import * as raid from "./raid.ts";
import * as village from "./village.ts";
import * as western from "./western.ts";

export const GLYPHS: Readonly<Record<GlyphName, Glyph>> = {
  ...arms,
  ...chase,
  ...common,
  ...original,
  ...raid,
  ...village,
  ...western,
};
