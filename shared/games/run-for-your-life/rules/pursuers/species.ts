import { type Point, within } from "#shared/space/point.ts";
import { nearestOnOutline } from "#shared/space/shape.ts";
import type { Species } from "../../types.ts";
import { areasNear, groundAt, type Land } from "../terrain.ts";

interface SpeciesRules {
  name: string;
  plural: string;
  /** Its fighting dice. */
  dice: number;
  wounds: number;
  /** The dice for how many there are. A hippo has a table of its own, and the rest are alone. */
  number?: number;
  /** The dice for how many inches away it is. Without them it is adjacent. */
  distance?: number;
  /** It strikes once, with poison, and is gone. */
  venomous?: true;
  /** For those that test one by one: the bonus against a moving man, and the roll to attack. */
  temper?: { moving: number; attacksOn: number };
  /** It is fiercer towards a man this near its water. */
  water?: number;
  /** It runs from a thrower, unless it is attacking. */
  shy?: true;
}

export const SPECIES: Readonly<Record<Species, SpeciesRules>> = {
  cat: { name: "big cat", plural: "big cats", dice: 4, wounds: 4, distance: 3, shy: true },
  lion: { name: "lion", plural: "lions", dice: 4, wounds: 4, number: 1, distance: 3, shy: true },
  dog: { name: "wild dog", plural: "wild dogs", dice: 2, wounds: 4, number: 3, distance: 3, shy: true },
  crocodile: {
    name: "crocodile",
    plural: "crocodiles",
    dice: 5,
    wounds: 4,
    number: 1,
    distance: 2,
    temper: { moving: 1, attacksOn: 4 },
    water: 100,
    shy: true,
  },
  hippo: {
    name: "hippo",
    plural: "hippos",
    dice: 8,
    wounds: 4,
    distance: 2,
    temper: { moving: 2, attacksOn: 3 },
    water: 300,
  },
  snake: {
    name: "snake",
    plural: "snakes",
    dice: 2,
    wounds: 1,
    venomous: true,
    temper: { moving: 1, attacksOn: 4 },
  },
  spider: { name: "spider", plural: "spiders", dice: 2, wounds: 1, venomous: true },
  scorpion: { name: "scorpion", plural: "scorpions", dice: 2, wounds: 1, venomous: true },
};

type Habitat = "forest" | "forestEdge" | "open" | "rocks" | "field" | "riverside" | "building";

/** What lives where, by the face of a die. */
export const HABITATS: Readonly<Record<Habitat, readonly Species[]>> = {
  forest: ["cat", "spider", "spider", "snake", "snake", "snake"],
  forestEdge: ["cat", "cat", "spider", "snake", "snake", "snake"],
  open: ["lion", "lion", "lion", "scorpion", "scorpion", "dog"],
  rocks: ["scorpion", "scorpion", "scorpion", "snake", "snake", "snake"],
  field: ["spider", "spider", "scorpion", "scorpion", "snake", "snake"],
  riverside: ["crocodile", "crocodile", "crocodile", "hippo", "hippo", "snake"],
  building: ["scorpion", "scorpion", "scorpion", "snake", "snake", "snake"],
};

/** The edge of a forest runs this far to either side of its outline. */
const EDGE = 100;

export function habitatAt(land: Land, at: Point): Habitat {
  const ground = groundAt(land, at);
  if (ground === "water" || ground === "bank") return "riverside";
  if (areasNear(land, at, ["hut", "well"]).length > 0) return "building";
  if (ground === "maize") return "field";
  if (ground === "rocks" || areasNear(land, at, ["crag"], 0).length > 0) return "rocks";
  const forests = areasNear(land, at, ["forest"], EDGE);
  if (forests.length === 0) return "open";
  return forests.every(({ shape }) => within(at, nearestOnOutline(shape, at), EDGE))
    ? "forestEdge"
    : "forest";
}
