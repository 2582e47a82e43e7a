// The presets that go by the same name from game to game.
import type { Preset } from "../game.ts";

export function tenMinutes(blurb: string, scenario: object): Preset {
  return { id: "short", name: "Ten minutes", blurb, scenario };
}

/** The game without its house rules. */
export function asWritten(blurb: string, scenario: object): Preset {
  return { id: "as-written", name: "As written", blurb, scenario };
}
