// Putting figures on the table, at the start or later.
import { at } from "#shared/engine/lists.ts";
import { allegiancesOf, numberOf } from "../ruleset/lookup.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import type { Arrival, Play } from "../types.ts";
import { fighters } from "./figures.ts";
import { groundOf, placesFor } from "./ground.ts";
import { spaceOf } from "./space.ts";

/** "Captain", "Pirate 2", or "Red Pirate 2" where another side has pirates too. */
function nameFor({ sides, triggers }: Ruleset, side: number, profile: string, number: number): string {
  const lines = [
    ...sides.flatMap(({ name, force }) =>
      force.map((line) => ({ ...line, side: name, many: line.count > 1 || line.most > 1 })),
    ),
    ...triggers.flatMap(({ do: effect, times }) =>
      effect.type === "reinforce" ? { ...effect, many: effect.count * times > 1 } : [],
    ),
  ].filter((line) => line.profile === profile);
  const { name } = at(sides, side);
  const own = lines.filter((line) => line.side === name);
  const numbered = own.length > 1 || own.some(({ many }) => many);
  return [...(own.length < lines.length ? [name] : []), profile, ...(numbered ? [number] : [])].join(" ");
}

/** They fill a zone from its middle, and spill out round it if it is full. */
export function bringOn(
  play: Play,
  side: number,
  lines: readonly { profile: string; count: number }[],
  zone: string,
): void {
  const { scenario, open } = play;
  const { clash } = spaceOf(play);
  const places = placesFor(groundOf(play), zone).values();
  const figures: Arrival[] = [];
  for (const line of lines) {
    const profile = numberOf(scenario.profiles, line.profile);
    let number = [...open.figures, ...figures].filter(
      (one) => one.side === side && one.profile === profile,
    ).length;
    for (let left = line.count; left > 0; ) {
      const { value: place, done } = places.next();
      if (done) break;
      if (fighters(play).some((other) => clash(other.at, place))) continue;
      const name = nameFor(scenario, side, line.profile, ++number);
      figures.push({ side, ...at(allegiancesOf(scenario), side), profile, name, at: place });
      left--;
    }
  }
  if (figures.length > 0) play.emit({ type: "arrived", figures });
}
