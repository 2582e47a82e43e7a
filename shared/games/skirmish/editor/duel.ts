// The odds of one profile against another, played out on the rules themselves.
import { at, sum } from "#shared/engine/lists.ts";
import { blankState } from "#shared/engine/state.ts";
import { outcomesOf } from "#shared/skirmish/outcomes.ts";
import { SQUARE } from "#shared/space/grid.ts";
import type { Point } from "#shared/space/point.ts";
import { skirmish } from "../game.ts";
import { fight, shoot } from "../rules/combat.ts";
import { evolve } from "../rules/evolve.ts";
import { figureOf, isFighting } from "../rules/figures.ts";
import { BASE } from "../rules/ground.ts";
import { type Hit, takeHit } from "../rules/harm.ts";
import { armsOf, lengthOf } from "../ruleset/lookup.ts";
import type { Kind, Ruleset } from "../ruleset/schema.ts";
import { inchWords } from "../text/sentences.ts";
import type { Play } from "../types.ts";

const COVER: Kind = {
  name: "Cover",
  look: "wall",
  covers: true,
  slows: false,
  blocks: false,
  entered: false,
  hides: false,
  harms: false,
};

export interface DuelLine {
  what: string;
  hits: number;
  /** The chances that the target, and the attacker, are put out of the fight. */
  fells: number;
  falls: number;
}

/** One action by an unhurt figure that has not moved, on open ground unless the target has `cover`. */
export function duelOdds(ruleset: Ruleset, attacker: number, target: number, cover: boolean): DuelLine[] {
  const nerve = { ...ruleset.nerve, morale: "none", control: false } as const;
  const bare: Ruleset = {
    ...ruleset,
    nerve,
    kinds: [COVER],
    objectives: [],
    triggers: [],
    activation: "sides",
  };
  function line(what: string, inches: number, attack: (play: Play) => Hit[]): DuelLine {
    const placeOf = (side: number): Point => ({
      x: SQUARE / 2 + side * lengthOf(ruleset, inches),
      y: SQUARE / 2,
    });
    const terrain = cover ? [{ kind: COVER.name, ...placeOf(1), w: BASE, h: BASE, angle: 0 }] : [];
    const blank = blankState(skirmish, { ...bare, terrain }, 2);
    const figures = [attacker, target].map((profile, side) => ({
      ...{ side, seat: side, team: side, profile, name: "" },
      at: placeOf(side),
    }));
    const open = evolve(blank.open, { type: "arrived", figures });
    const outcomes = outcomesOf(skirmish, { ...blank, open }, (play) => {
      const hits = attack(play);
      for (const hit of hits) takeHit(play, hit);
      const [falls, fells] = play.open.figures.map((figure) => !isFighting(figure));
      return { hits: hits.some((hit) => hit.target === 1), fells, falls };
    });
    const chanceOf = (key: "hits" | "fells" | "falls"): number =>
      sum(outcomes.map(({ chance, result }) => (result[key] ? chance : 0)));
    return { what, hits: chanceOf("hits"), fells: chanceOf("fells"), falls: chanceOf("falls") };
  }
  const shots = at(armsOf(bare), attacker).flatMap(({ name, bands }, weapon) =>
    bands.map(({ upTo }) =>
      line(`${name}, ${inchWords(ruleset, upTo)}`, upTo, (play) =>
        shoot(play, figureOf(play, 0), figureOf(play, 1), weapon),
      ),
    ),
  );
  return [...shots, line("Melee", 1, (play) => fight(play, figureOf(play, 0), figureOf(play, 1)))];
}
