import * as v from "valibot";
import { decide, runOn } from "#shared/engine/decide.ts";
import { isEngineEvent } from "#shared/engine/facts.ts";
import { choicesFor, deciders, stepOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import { same } from "#shared/engine/same.ts";
import { blankState, viewOf } from "#shared/engine/state.ts";

/**
 * A table whose dice are written in advance. A test places figures, scripts the dice, gives an order and
 * asserts the events. A roll that was not scripted fails the test, naming its check.
 */
export class Scripted {
  facts = [];
  #script = new Map();
  #usual = new Map();
  #answers = [];

  /** `open`, `own` and `hidden` may each be a function of the blank one. `steps` are in the order of play. */
  constructor(
    game,
    { scenario = {}, seats = game.seats.min, open, own, hidden, steps, go = 0, policies } = {},
  ) {
    this.game = game;
    const blank = blankState(game, v.parse(game.scenario, scenario), seats);
    const made = (given, usual) => (typeof given === "function" ? given(usual) : (given ?? usual));
    this.state = {
      ...blank,
      open: made(open, blank.open),
      own: made(own, blank.own),
      hidden: made(hidden, blank.hidden),
      flow: {
        ...blank.flow,
        ...(steps && { steps: steps.toReversed(), go: { number: 1, seat: go, seized: false } }),
        ...(policies && { policies }),
      },
    };
  }

  /** Queues faces by check: `{ "soldier-hit": [5, 2] }`. For a draw, give the thing to be drawn. */
  dice(script) {
    for (const [check, faces] of Object.entries(script)) {
      this.#script.set(check, [...(this.#script.get(check) ?? []), ...[faces].flat()]);
    }
    return this;
  }

  /** The face that a check shows whenever none is queued. "*" covers every check. */
  always(faces) {
    for (const [check, face] of Object.entries(faces)) this.#usual.set(check, face);
    return this;
  }

  /** Has a seat give this answer at the next window that offers it. */
  answer(seat, order) {
    this.#answers.push({ seat, order });
    return this;
  }

  /** Plays on to the next prompt. */
  run() {
    return this.#adopt(runOn(this.game, this.state, this.#authority()));
  }

  order(order, seat = this.deciders[0]) {
    const outcome = this.#decide(order, seat);
    if (outcome instanceof Refusal) throw new Error(`Refused (${outcome.rule}): ${outcome.why}`);
    return this.#adopt(outcome);
  }

  /** Why an order is refused. It fails the test if the order is legal. */
  refusal(order, seat = this.deciders[0]) {
    const outcome = this.#decide(order, seat);
    if (!(outcome instanceof Refusal)) throw new Error(`Accepted: ${JSON.stringify(order)}`);
    return outcome;
  }

  get open() {
    return this.state.open;
  }
  get step() {
    return stepOf(this.state);
  }
  get result() {
    return this.state.flow.result;
  }
  get deciders() {
    return deciders(this.game, this.state);
  }
  /** The scripted faces that nothing has used, by check. */
  get unrolled() {
    return Object.fromEntries([...this.#script].filter(([, faces]) => faces.length > 0));
  }
  view(seat) {
    return viewOf(this.state, seat);
  }
  choices(seat = this.deciders[0]) {
    return choicesFor(this.game, this.state, seat);
  }
  /** The game's own events so far, or those of one type. */
  events(type) {
    return this.facts.filter((fact) => (type ? fact.type === type : !isEngineEvent(fact)));
  }
  /** The rolls and checks of one name. */
  rolls(check) {
    return this.facts.filter((fact) => isEngineEvent(fact) && fact.check === check);
  }

  #decide(order, seat) {
    return decide(this.game, this.state, seat, v.parse(this.game.order, order), this.#authority());
  }

  #adopt({ state, facts }) {
    this.state = state;
    this.facts.push(...facts);
    return this;
  }

  #face({ check, sides, among }) {
    const queued = this.#script.get(check)?.shift() ?? this.#usual.get(check);
    const face = queued ?? this.#usual.get("*");
    if (face === undefined) throw new Error(`No die was scripted for "${check}"`);
    if (queued === undefined) return Math.min(face, sides);
    const shown = among ? among.findIndex((item) => same(item, face)) + 1 : face;
    if (shown < 1 || shown > sides) throw new Error(`"${check}" cannot come up ${JSON.stringify(face)}`);
    return shown;
  }

  #authority() {
    const dice = (wanted) => Array.from({ length: wanted.count }, () => this.#face(wanted));
    const answers = (state) => {
      const given = [];
      for (const answer of this.#answers) {
        if (given.some(({ seat }) => seat === answer.seat)) continue;
        const offered = choicesFor(this.game, state, answer.seat);
        if (offered.some(({ order }) => same(order, answer.order))) given.push(answer);
      }
      this.#answers = this.#answers.filter((answer) => !given.includes(answer));
      return given;
    };
    return { dice: { room: dice, go: () => dice }, answers };
  }
}
