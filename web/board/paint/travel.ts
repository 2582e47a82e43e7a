// Where tokens are drawn: clear of each other, and part of the way along their moves.
import type { Token } from "#shared/skirmish/scene.ts";
import { along } from "#shared/space/bearing.ts";
import { endOf, type Path, pathLength, walk } from "#shared/space/path.ts";
import { type Point, samePoint, within } from "#shared/space/point.ts";

/** Moves each token that gives way just clear of those that do not, and of those before it. */
export function spreadOut<Shown extends Token>(tokens: readonly Shown[], k: number): readonly Shown[] {
  if (!tokens.some(({ givesWay }) => givesWay)) return tokens;
  const room = Math.max(80, 21 / k);
  const taken = tokens.filter(({ givesWay }) => !givesWay).map(({ at }) => at);
  return tokens.map((token) => {
    if (!token.givesWay) return token;
    const aside = [180, 120, 240, 60, 300, 0].map((turn) =>
      along(token.at, (token.facing ?? 0) + turn, room),
    );
    const isClear = (point: Point): boolean => !taken.some((other) => within(point, other, room * 0.85));
    const at = [token.at, ...aside].find(isClear) ?? token.at;
    taken.push(at);
    return { ...token, at };
  });
}

interface Journey {
  way: Path;
  start: number;
  end: number;
  eased: boolean;
}

/** Notices which tokens have moved, and says where each has got to. Times are in milliseconds. */
export class Travel {
  #places = new Map<string, Point>();
  readonly #journeys = new Map<string, Journey>();

  follow(tokens: readonly Token[], now: number, duration: number): void {
    for (const { id, at, path, timing } of tokens) {
      const from = this.#places.get(id);
      if (!from || samePoint(from, at)) continue;
      const [wait, take] = timing ?? [0, 1];
      const way = [from, ...(path?.length && samePoint(endOf(path), at) ? path : [at])];
      const start = now + wait * duration;
      this.#journeys.set(id, { way, start, end: start + take * duration, eased: !timing });
    }
    this.#places = new Map(tokens.map(({ id, at }) => [id, at]));
  }

  /** Ends the journeys that are over, and returns the ids of the tokens that are still on their way. */
  advance(now: number): ReadonlySet<string> {
    for (const [id, { end }] of this.#journeys) if (end <= now) this.#journeys.delete(id);
    return new Set(this.#journeys.keys());
  }

  placeOf({ id, at }: Token, now: number): Point {
    const journey = this.#journeys.get(id);
    if (!journey) return at;
    const { way, start, end, eased } = journey;
    const done = Math.max(0, (now - start) / (end - start));
    return endOf(walk(way, Math.round(pathLength(way) * (eased ? done * done * (3 - 2 * done) : done))));
  }
}
