import type { Name } from "../rules/events.ts";
import { SPECIES } from "../rules/pursuers/species.ts";
import type { Ground } from "../rules/terrain.ts";
import type { Reason } from "../types.ts";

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

/** Why a pursuer goes at his pace. */
export const REASONS: Readonly<Record<Reason, { board: string; log: string }>> = {
  chase: { board: "sees the runner", log: "he can see the runner" },
  sight: { board: "saw where he went", log: "he saw where the runner went" },
  shout: { board: "was shouted to", log: "he was shouted a direction" },
  splash: { board: "heard splashing", log: "he heard splashing" },
  body: { board: "saw a body", log: "he has seen a body" },
  birds: { board: "saw the birds", log: "he saw the birds rise" },
  trail: { board: "on the tracks", log: "he is on the tracks" },
  lost: { board: "lost the tracks", log: "he is looking for the lost tracks" },
  cast: { board: "guessing", log: "he has nothing to go on" },
  ordered: { board: "as ordered", log: "those are his orders" },
};
