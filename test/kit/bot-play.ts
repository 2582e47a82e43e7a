import * as v from "valibot";
import { botsOf } from "#shared/engine/bots/bots.ts";
import { decide, runOn } from "#shared/engine/decide.ts";
import { deciders, promptOf, stepOf } from "#shared/engine/prompts.ts";
import { diceBox, secretFromSeed } from "#shared/engine/random/dice.ts";
import { Rng } from "#shared/engine/random/rng.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { blankState, viewOf } from "#shared/engine/state.ts";

/** Plays a seeded game between bots on the bare engine. `watch` sees each state that waits for an order. */
export function botPlay(
  game,
  { scenario = {}, seats = game.seats.usual, bots = ["advise"], seed = 1, watch },
) {
  const rng = new Rng(seed);
  const known = botsOf(game);
  const ask = (state, seat) => known[bots[seat % bots.length]](viewOf(state, seat), stepOf(state), rng);
  const authority = {
    dice: diceBox(secretFromSeed(`${seed}`)),
    answers(state) {
      watch?.(state, authority);
      const answers = promptOf(game, state).seats.map((seat) => ({ seat, order: ask(state, seat) }));
      return answers.filter(({ order }) => order);
    },
  };
  const blank = blankState(game, v.parse(game.scenario, scenario), seats);
  let { state, facts } = runOn(game, blank, authority);
  let orders = 0;
  for (; !state.flow.result; orders++) {
    if (orders > 20_000) throw new Error(`Seed ${seed} never ends`);
    watch?.(state, authority);
    const [seat] = deciders(game, state);
    if (seat === undefined) throw new Error(`Nobody is prompted at ${JSON.stringify(stepOf(state))}`);
    const order = ask(state, seat);
    const outcome = decide(game, state, seat, order, authority);
    if (outcome instanceof Refusal) throw new Error(`Seed ${seed}: ${JSON.stringify(order)}: ${outcome.why}`);
    state = outcome.state;
    facts.push(...outcome.facts);
  }
  return { blank, state, facts, orders, result: state.flow.result };
}
