import * as v from "valibot";
import type { Game, Preset } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import { isRecord, valueAt } from "#shared/engine/scenario/fields.ts";
import type { Seat } from "#shared/engine/types.ts";
import { HOST, type Place, type Player } from "../protocol/entry.ts";
import { joined } from "./draft.ts";

/** What is set, over what is usual, whether or not it fits a schema. */
export function over(usual: unknown, set: unknown): unknown {
  if (!isRecord(set) || !isRecord(usual)) return set === undefined ? usual : set;
  const fields = Object.entries(set).map(([key, value]) => [key, over(usual[key], value)]);
  return { ...usual, ...Object.fromEntries(fields) };
}

function differing(a: unknown, b: unknown, key: string): string[] {
  if (!isRecord(a) || !isRecord(b)) return same(a, b) ? [] : [key];
  return Object.keys({ ...a, ...b }).flatMap((name) => differing(a[name], b[name], joined(key, name)));
}

const filled = (game: Game, scenario: object): unknown => over(v.parse(game.scenario, {}), scenario);

/** The keys of the fields in which two scenarios differ, once their defaults are filled in. */
export const differences = (game: Game, a: object, b: object): string[] =>
  differing(filled(game, a), filled(game, b), "");

/** The preset that a scenario is most like, and the fields in which they differ. Forces do not count. */
export function nearestPreset(
  game: Game,
  scenario: object,
): { preset: Preset; changed: string[] } | undefined {
  const forces = game.forces?.flat() ?? [];
  return game.presets
    .map((preset) => ({
      preset,
      changed: differences(game, preset.scenario, scenario).filter((key) => !forces.includes(key)),
    }))
    .sort((a, b) => a.changed.length - b.changed.length)[0];
}

/** The seats whose forces a player may not edit. The host looks after those of bots and open seats. */
export const lockedSeats = (game: Game, places: readonly Place[], player: Player): Seat[] =>
  [...(game.forces?.keys() ?? [])].filter((seat) => (places[seat]?.player ?? HOST) !== player);

/** Whether a seat's force is the one that comes with the scenario. Such a force follows a change of preset. */
export function hasPresetForce(game: Game, scenario: object, seat: Seat): boolean {
  const [actual, usual] = [
    filled(game, scenario),
    filled(game, nearestPreset(game, scenario)?.preset.scenario ?? {}),
  ];
  return (game.forces?.[seat] ?? []).every((key) =>
    same(valueAt(actual, key.split("/")), valueAt(usual, key.split("/"))),
  );
}
