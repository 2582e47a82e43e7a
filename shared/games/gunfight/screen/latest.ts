// The shots and the results of the latest phase, which stay on the board until the next.
import type { Fact } from "#shared/engine/facts.ts";
import { capitalised } from "#shared/engine/words.ts";
import { tagOf } from "#shared/mechanics/control/words.ts";
import type { Tone } from "#shared/skirmish/looks.ts";
import { labelAbove, type Mark } from "#shared/skirmish/marks.ts";
import type { Seen } from "#shared/skirmish/scene.ts";
import { figureOf } from "../rules/figures.ts";
import { narrate } from "../text/narration.ts";
import type { Gunfight, Open } from "../types.ts";

type Phase = readonly Seen<Gunfight>[];

export function latestPhase(recent: Phase): Phase {
  const start = recent.findLastIndex(({ fact }) => fact.type === "phase");
  return start < 0 ? [] : recent.slice(start);
}

/** The figures that the latest event is about. */
export function lastInvolved(phase: Phase): number[] {
  const fact = phase.findLast((seen) => "who" in seen.fact)?.fact;
  if (!fact || !("who" in fact)) return [];
  return "target" in fact && fact.target !== null ? [fact.who, fact.target] : [fact.who];
}

/** The last things that happened to anyone, in words. */
export const latestNews = (phase: Phase, names: readonly string[]): string =>
  phase
    .flatMap(({ fact, before }) => ("who" in fact ? (narrate(fact, { ...before, names })?.text ?? []) : []))
    .slice(-2)
    .join(" ");

const SHOTS = { miss: "Miss", near: "Near miss", stopped: "Cover" };

function resultOf(fact: Fact<Gunfight>): [who: number, text: string, tone?: Tone] | undefined {
  switch (fact.type) {
    case "disobeyed":
      return [fact.who, tagOf(fact), "threat"];
    case "shot":
      if (fact.outcome === "wide") return undefined;
      return fact.outcome === "hit"
        ? [fact.target, `${capitalised(fact.location)} hit`, "threat"]
        : [fact.target, SHOTS[fact.outcome]];
    case "brawled":
      return fact.loser === null ? [fact.who, "Stand-off"] : [fact.loser, "Floored"];
    case "fell":
      return [fact.who, "Down", "threat"];
    case "died":
      return [fact.who, "Dead"];
    case "reloaded":
      return [fact.who, "Reloads"];
    default:
      return undefined;
  }
}

/** The last result for each figure. Where labels would pile up, that of `first` or else the latest is kept. */
export function resultLabels(open: Open, phase: Phase, first?: number): Mark[] {
  const results = phase.map(({ fact }) => resultOf(fact)).filter((result) => result !== undefined);
  return results
    .reverse()
    .filter(([who], nth) => results.findIndex(([other]) => other === who) === nth)
    .sort(([a], [b]) => Number(b === first) - Number(a === first))
    .map(([who, text, tone]) => labelAbove(figureOf(open, who).at, text, tone));
}

export const shotMarks = (phase: Phase): Mark[] =>
  phase.flatMap(({ fact, before: { open } }): Mark[] => {
    if (fact.type !== "shot" || fact.target === null) return [];
    const [from, to] = [figureOf(open, fact.who).at, figureOf(open, fact.target).at];
    return [{ type: "shot", from, to, hit: fact.outcome === "hit" }];
  });
