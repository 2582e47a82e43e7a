// Where they fight: the space, kinds of terrain, and zones.
import * as v from "valibot";
import { group, listOf, oneOf, toggle, whole, worded } from "#shared/engine/scenario/fields.ts";
import type { ArtName } from "#shared/skirmish/looks.ts";
import { type Outline, pieceSchema } from "#shared/space/piece.ts";
import { nameField, onlyIf, records, reference } from "./fields.ts";
import { MOST } from "./limits.ts";

/** Each drawing that a kind may have, with its outline and its usual size in inches. */
export const LOOKS = {
  wood: ["Wood", "oval", 6, 6],
  tree: ["Tree", "oval", 2, 2],
  maize: ["Crops", "box", 6, 3],
  hill: ["Hill", "oval", 9, 6],
  rocks: ["Rocks", "oval", 3, 3],
  pool: ["Pool", "oval", 6, 3],
  river: ["River", "box", 3, 12],
  gully: ["Gully", "box", 9, 3],
  wall: ["Wall", "box", 6, 0.5],
  fence: ["Fence", "box", 6, 0.3],
  barricade: ["Barricade", "box", 6, 1],
  roof: ["House", "box", 6, 3],
  hut: ["Hut", "oval", 3, 3],
  tipi: ["Tent", "oval", 3, 3],
  crates: ["Crates", "box", 2, 2],
  barrels: ["Barrels", "box", 2, 1.5],
  wagon: ["Wagon", "box", 4, 2],
  well: ["Well", "oval", 2, 2],
  flame: ["Fire", "oval", 3, 3],
  scorch: ["Burnt ground", "oval", 3, 3],
} as const satisfies Partial<Record<ArtName, readonly [string, Outline, number, number]>>;

const LOOK_NAMES = Object.fromEntries(Object.entries(LOOKS).map(([look, [name]]) => [look, name])) as Record<
  keyof typeof LOOKS,
  string
>;

const ON_SCREEN = ["free", "grid"];

export const space = group(
  {
    kind: oneOf(
      "free",
      { free: "A free table", grid: "A square grid", real: "A real table" },
      { title: "Space", help: "A square is 3 inches. At a real table there is no board." },
    ),
    width: onlyIf("kind", ON_SCREEN, whole(24, [12, MOST.table], { title: "Width", help: "In inches." })),
    length: onlyIf("kind", ON_SCREEN, whole(30, [12, MOST.table], { title: "Length", help: "In inches." })),
    surface: onlyIf("kind", ON_SCREEN, oneOf("grass", { grass: "Grass", sand: "Sand" }, { title: "Ground" })),
  },
  { title: "The table" },
);

export const kinds = records(
  {
    name: nameField("Terrain"),
    look: oneOf("wood", LOOK_NAMES, { title: "Drawn as" }),
    slows: toggle(false, {
      title: "Slows",
      help: "It takes twice as long to cross. On a grid, it ends a move.",
    }),
    blocks: toggle(false, { title: "Blocks movement" }),
    entered: toggle(false, { title: "Can be entered", help: "A figure may go in or out, but not through." }),
    hides: toggle(false, { title: "Hides what is behind it" }),
    covers: toggle(false, { title: "Gives cover" }),
    harms: toggle(false, { title: "Harms", help: "A figure that moves in it takes a hit." }),
  },
  MOST.kinds,
  { title: "Kinds of terrain", item: "Kind" },
  [
    { name: "Wood", look: "wood", slows: true, hides: true, covers: true },
    { name: "Wall", look: "wall", slows: true, covers: true },
    { name: "Rocks", look: "rocks", blocks: true, hides: true },
    { name: "House", look: "roof", blocks: true, entered: true, hides: true, covers: true },
  ],
);

export const zones = records({ name: nameField("Zone") }, MOST.zones, {
  title: "Zones",
  item: "Zone",
  help: "Places to start in, hold or reach. Name one here, and draw it on the map.",
});

/** The zones that every table has, by how far across and down it they lie. */
export const USUAL_ZONES: Readonly<Record<string, readonly [across: 0 | 1 | 2, down: 0 | 1 | 2]>> = {
  "North edge": [1, 0],
  "South edge": [1, 2],
  "West edge": [0, 1],
  "East edge": [2, 1],
  "North-west corner": [0, 0],
  "North-east corner": [2, 0],
  "South-west corner": [0, 2],
  "South-east corner": [2, 2],
  Centre: [1, 1],
};

const piece = pieceSchema(reference(["kinds", "zones"], { title: "Kind" }));

export const terrain = v.nullish(
  worded(listOf(piece, MOST.pieces, "pieces"), { title: "Terrain", map: true }),
  [],
);
