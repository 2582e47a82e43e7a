import * as v from "valibot";
import { expect, test } from "vitest";
import { botsOf } from "#shared/engine/bots/bots.ts";
import { decide, runOn } from "#shared/engine/decide.ts";
import { stepOf } from "#shared/engine/prompts.ts";
import { diceBox, goKey, keyedDice, secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { blankState, viewOf } from "#shared/engine/state.ts";
import { tearsLikeRain as game } from "#shared/games/tears-like-rain/game.ts";

test.each(["advise", "random"])(
  "a phone with only its go's key plays every go of a %s game, and the referee agrees",
  (bot) => {
    const secret = secretFromSeed(`offline/${bot}`);
    const referee = { dice: diceBox(secret), answers: () => [] };
    const rng = new Rng(bot);
    const seen = new Set();
    let { state } = runOn(game, blankState(game, v.parse(game.scenario, {}), 3), referee);
    while (!state.flow.result) {
      const { seat, number } = state.flow.go;
      const hand = { seat, dice: keyedDice(goKey(secret, number)), listeners: [] };
      let phone = { state, stop: "prompt" };
      while (phone.stop === "prompt") {
        const order = botsOf(game)[bot](viewOf(phone.state, seat), stepOf(phone.state), rng);
        phone = decide(game, phone.state, seat, order, hand);
        const judged = decide(game, state, seat, order, referee);
        const shown = phone.facts.filter(({ type }) => type !== "$steps");
        expect(judged.facts.slice(0, shown.length)).toEqual(shown);
        for (const { type } of shown) seen.add(type);
        state = judged.state;
      }
      expect(phone.facts.map(({ type }) => type)).toContain(phone.stop === "end" ? "$end" : "$handover");
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(["soldier-shot", "save-chosen", "attempted", "villager-moved"]),
    );
  },
);
