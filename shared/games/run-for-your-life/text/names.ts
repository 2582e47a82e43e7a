import type { Name } from "../rules/events.ts";
import { SPECIES } from "../rules/pursuers/species.ts";
import type { Ground } from "../rules/terrain.ts";

export function nameOf(name: Name): string {
  if (typeof name === "number") return `pursuer ${name + 1}`;
  return name === "runner" ? "the runner" : `the ${SPECIES[name].name}`;
}

export const GROUND_NAMES: Readonly<Record<Ground, string>> = {
  open: "in the open",
  forest: "in the forest",
  maize: "in the maize",
  rocks: "among the rocks",
  hut: "inside a hut",
  bank: "at the waterside",
  water: "in the water",
  top: "up high",
};
