// What happened, and where, found by comparing scenes. A game need say nothing more for it.
import { same } from "#shared/engine/same.ts";
import type { Point } from "#shared/space/point.ts";
import { labelAbove, type Mark } from "./marks.ts";
import { around, type Focus, type Scene, type Token } from "./scene.ts";

export interface Spotlight {
  marks: readonly Mark[];
  focus: Focus;
}

const RING = 110;
/** More names than this would hide the table. */
const MOST_NAMED = 3;

function endsOf(mark: Mark): readonly Point[] {
  if ("path" in mark) return mark.path;
  return "from" in mark ? [mark.from, mark.to] : mark.type === "label" ? [mark.at] : [];
}

/** Where one fact took place: rings round those whom it touched, as they stood then, and the lines that it drew. */
export function spotlightOf(before: Scene, during: Scene): Spotlight | undefined {
  const drawn = (during.marks ?? []).filter(
    (mark) => endsOf(mark).length > 0 && !before.marks?.some((old) => same(old, mark)),
  );
  const ends = drawn.flatMap(endsOf);
  const isIn = ({ tokens }: Scene, { id, at, label }: Token): boolean =>
    tokens.some((token) => token.id === id && token.label === label && same(token.at, at));
  const touched = [
    ...during.tokens.filter((token) => !isIn(before, token) || ends.some((end) => same(end, token.at))),
    ...before.tokens.filter(({ id }) => !during.tokens.some((token) => token.id === id)),
  ];
  const points = [...touched.map(({ at }) => at), ...ends];
  if (points.length === 0) return undefined;
  return {
    focus: around(points, 3 * RING),
    marks: [
      ...(touched.length > MOST_NAMED ? [] : touched.map(({ at, label }) => labelAbove(at, label))),
      ...touched.map(({ at }): Mark => ({ type: "ring", at, radius: RING })),
      ...drawn.filter(({ type }) => type !== "label"),
    ],
  };
}

/** A figure as it was last seen. `left` is the number of the fact that took it off the table. */
export interface Fate {
  token: Token;
  left?: number;
}

/** What became of every figure that was on the table at any of `stops`, which count facts and end with the last. */
export function fatesOf(sceneAfter: (facts: number) => Scene, stops: readonly number[]): Fate[] {
  const last = new Map<string, { token: Token; stop: number }>();
  for (const [stop, facts] of stops.entries())
    for (const token of sceneAfter(facts).tokens) last.set(token.id, { token, stop });
  return [...last.values()].map(({ token, stop }) => {
    let [there, gone] = [stops[stop] ?? 0, stops[stop + 1]];
    if (gone === undefined) return { token };
    while (gone - there > 1) {
      const middle: number = (there + gone) >> 1;
      if (sceneAfter(middle).tokens.some(({ id }) => id === token.id)) there = middle;
      else gone = middle;
    }
    return { token, left: there };
  });
}

/** The place in a run of scores from which a seat led alone to the end, if it did. */
export function leadForGood(scores: readonly (readonly number[])[], seat: number): number | undefined {
  const leads = (now: readonly number[]): boolean =>
    now.every((score, other) => other === seat || score < (now[seat] ?? 0));
  const from = scores.findLastIndex((now) => !leads(now)) + 1;
  return from < scores.length ? from : undefined;
}
