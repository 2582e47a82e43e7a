import * as v from "valibot";
import { expect, test } from "vitest";
import { skirmish } from "#shared/games/skirmish/game.ts";
import { presentation } from "#shared/games/skirmish/presentation.ts";
import { rulebookOf } from "#shared/games/skirmish/text/rulebook.ts";
import { chaosRun } from "#test/chaos/run.ts";
import { testPresentation } from "#test/kit/presentation.ts";
import { testProperties } from "#test/kit/properties.ts";

export const rulebook = (scenario) => rulebookOf(v.parse(skirmish.scenario, scenario));

/** Plays rulesets through the engine's properties and the fuzzer, and the first `shown` through the screen's. */
export function testRulesets(samples, shown) {
  testProperties(skirmish, { samples, rulebook, seeds: 1 });
  testPresentation(skirmish, presentation, { samples: samples.slice(0, shown), rulebook });

  test.each(samples)("$name keeps the promises in the fuzzer, and has a rulebook", (sample) => {
    const { breaches } = chaosRun(skirmish.id, sample.name, 0, { game: skirmish, samples: [sample] });
    expect(breaches).toEqual([]);
    expect(JSON.stringify(rulebook(sample.scenario))).not.toMatch(/undefined|NaN|\[object|false/);
  });
}
