import type { ArtName, Feature } from "#shared/skirmish/looks.ts";
import type { Drawing, Layer } from "#web/art/drawing.ts";
import { building } from "./building.ts";
import { cow } from "./cow.ts";
import * as dwellings from "./dwellings.ts";
import * as fire from "./fire.ts";
import { ground } from "./ground.ts";
import * as markings from "./markings.ts";
import * as plants from "./plants.ts";
import * as relief from "./relief.ts";
import { rockFace, rocks, wall } from "./stone.ts";
import * as timber from "./timber.ts";
import * as water from "./water.ts";

const DRAWINGS: Readonly<Record<ArtName, Drawing>> = {
  building,
  cow,
  ground,
  rockFace,
  rocks,
  wall,
  ...dwellings,
  ...fire,
  ...markings,
  ...plants,
  ...relief,
  ...timber,
  ...water,
};

/** `turn` is how far the table is turned on screen: the light always falls from the top left. */
export const layersOf = (feature: Feature, turn = 0): Layer[] => DRAWINGS[feature.kind](feature, turn);
