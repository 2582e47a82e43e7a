import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { decide } from "#shared/engine/decide.ts";
import { isEngineEvent } from "#shared/engine/facts.ts";
import { choicesFor, promptOf } from "#shared/engine/prompts.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { checkScenario } from "#shared/engine/scenario/scenario.ts";
import { apply, fold, viewOf } from "#shared/engine/state.ts";
import { botPlay } from "./bot-play.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));
const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

function must(holds, problem) {
  if (!holds) throw new Error(typeof problem === "function" ? problem() : problem);
}

/** The ids that a refusal or a line may point to. `rulebook` may be a function of the scenario. */
export const sectionsOf = (rulebook, scenario) =>
  new Set(["turn", ...(rulebook.sections ?? rulebook(scenario).sections).map(({ id }) => id)]);

/** The properties that every game has. `samples` are `{ name, seats, scenario }`, between them using every switch. */
export function testProperties(game, { samples, rulebook, seeds = process.env.SOAK ? 100 : 2 }) {
  /** Tries a few of the offered orders, and some that were offered at other moments. */
  function prober(seed, sections) {
    const rng = new Rng(seed);
    const earlier = [];
    return (state, authority) => {
      const prompt = promptOf(game, state);
      if (!rng.chance(prompt.window ? 0.1 : 0.4)) return;
      const seat = rng.pick(prompt.seats);
      const view = viewOf(state, seat);
      const choices = choicesFor(game, state, seat);
      must(prompt.rule.ask(view, prompt.step), `"${prompt.step.kind}" asks nothing`);
      if (game.secrets) {
        const imagined = { ...state, ...game.secrets.imagine(view, rng) };
        must(same(viewOf(imagined, seat), view), "An imagined state must show the seat its real view");
      }
      const prospects = game.measures.prospects(state, seat);
      must(prospects >= 0 && prospects <= 1, `Prospects of ${prospects}`);
      for (const reaction of game.reactions?.offered(view, NAMES).slice(0, 3) ?? []) {
        must(same(v.parse(game.reactions.schema, reaction), reaction), "An offered reaction must parse");
      }
      if (prompt.window) return;
      must(choices.length > 0, `"${prompt.step.kind}" offers nothing`);
      const quiet = { ...authority, answers: () => [] };
      for (const { label, order } of [rng.pick(choices), rng.pick(choices)]) {
        const parsed = v.parse(game.order, stored(order));
        must(label && same(parsed, order), () => `${JSON.stringify(order)} is unnamed, or does not parse`);
        const outcome = decide(game, state, seat, parsed, quiet);
        must(!(outcome instanceof Refusal), () => `"${label}" was offered, but: ${outcome.why}`);
        earlier.push(parsed);
      }
      const stray = decide(game, state, seat, rng.pick(earlier), quiet);
      if (stray instanceof Refusal) must(sections.has(stray.rule), `The rulebook lacks "${stray.rule}"`);
    };
  }

  function checkWords({ blank, facts }, sections) {
    let state = blank;
    for (const fact of facts) {
      const line = isEngineEvent(fact)
        ? fact.check && (game.checks[fact.check] ?? must(false, `"${fact.check}" has no words`))
        : game.narrate(fact, { scenario: state.scenario, open: state.open, names: NAMES });
      if (line) must(!/undefined|NaN|\[object/.test(line.text), `Garbled: ${line.text}`);
      if (line?.rule) must(sections.has(line.rule), `The rulebook lacks "${line.rule}"`);
      state = apply(game, state, fact);
    }
  }

  test("every preset can be played", () => {
    for (const { scenario } of game.presets) {
      expect(checkScenario(game, scenario, game.seats.usual)).toMatchObject({ ok: true });
    }
  });

  describe.each(samples)("$name", ({ name, seats, scenario }) => {
    test.each(["random", "advise"])(
      "%s play finishes, is offered only what is legal, and folds back",
      (bot) => {
        expect(checkScenario(game, scenario, seats)).toMatchObject({ ok: true });
        const sections = sectionsOf(rulebook, scenario);
        for (let n = 0; n < seeds; n++) {
          const seed = `${name}/${bot}/${n}`;
          const played = botPlay(game, { scenario, seats, seed, bots: [bot], watch: prober(seed, sections) });
          expect(played.orders).toBeGreaterThan(0);
          expect(game.endings).toHaveProperty([played.result.ending]);
          expect(stored(fold(game, played.blank, stored(played.facts)))).toEqual(stored(played.state));
          checkWords(played, sections);
        }
      },
    );
  });
}
