import { type Fact, type Frame, passes, type Rolled, totalOf } from "./facts.ts";
import type { Game } from "./game.ts";
import { at } from "./lists.ts";
import { type Dice, type DiceBox, MOST_DICE, MOST_SIDES } from "./random/dice.ts";
import { same } from "./same.ts";
import { apply, flowWith, labelOf, type State, stateWith, type View, viewOf } from "./state.ts";
import type { Answer, Play, Roll, Test, Tested } from "./steps.ts";
import type { Audience, Result, Seat, Types } from "./types.ts";

/** What a phone has: one seat's secrets, and its own go's dice if it has been given their key. */
export interface Hand {
  seat: Seat;
  dice: Dice | null;
  /** Rivals who want a countdown. The phone stops at their windows. */
  listeners: readonly Seat[];
}

/** What the referee has: everything. */
export interface Authority<T extends Types = Types> {
  dice: DiceBox;
  /** The latest policies, which take hold when a go begins. */
  policies?: readonly T["policy"][];
  /** Play stops when this go is over, as a plan does. */
  lastGo?: number;
  /** The answers at the window on top of the stack, policies apart. `used` are those already acted on. */
  answers(state: State<T>, used: readonly Answer<T>[]): readonly Answer<T>[] | "wait";
}

/** Thrown when a step needs something that this phone lacks. */
const LACKING = Symbol("lacking");

/** One run of steps: the `Play` that rules see, gathering facts as they go. */
export class Run<T extends Types> implements Play<T> {
  state: State<T>;
  readonly facts: Fact<T>[] = [];
  readonly used: Answer<T>[] = [];
  readonly #game: Game<T>;
  readonly #powers: Hand | Authority<T>;
  #stack: Frame<T>[] = [];
  #queue: Frame<T>[] = [];
  #rival: Seat | undefined;

  constructor(game: Game<T>, state: State<T>, powers: Hand | Authority<T>) {
    this.#game = game;
    this.state = state;
    this.#powers = powers;
  }

  /** Takes the top step off the stack and plays it. False, with nothing changed, if the phone cannot. */
  step(play: () => void): boolean {
    const before = this.state;
    const count = this.facts.length;
    this.#rival = before.flow.steps.at(-1)?.rival;
    this.#stack = before.flow.steps.slice(0, -1);
    if (this.#queue.length > 0) this.#queue = [];
    try {
      play();
    } catch (thrown) {
      if (thrown !== LACKING) throw thrown;
      this.state = before;
      this.facts.length = count;
      return false;
    }
    for (let queued = this.#queue.pop(); queued; queued = this.#queue.pop()) this.#stack.push(queued);
    const steps = this.state.flow.result ? [] : this.#stack;
    this.state = stateWith(this.state, { flow: flowWith(this.state.flow, { steps }) });
    return true;
  }

  get scenario(): T["scenario"] {
    return this.state.scenario;
  }

  get seats(): number {
    return this.state.seats;
  }

  get open(): T["open"] {
    return this.state.open;
  }

  get over(): boolean {
    return this.state.flow.result !== null;
  }

  own(seat: Seat): T["own"] {
    this.#need(seat);
    return this.state.own[seat];
  }

  hidden(): T["hidden"] {
    this.#authority();
    return this.state.hidden;
  }

  view(seat: Seat): View<T> {
    if (this.#game.secrets) this.#need(seat);
    return viewOf(this.state, seat);
  }

  policy(seat: Seat): T["policy"] {
    return this.state.flow.policies[seat];
  }

  refereeOnly(): void {
    this.#authority();
  }

  emit(fact: Fact<T>): void {
    if (this.state.flow.result) return;
    this.state = apply(this.#game, this.state, fact);
    this.facts.push(fact);
  }

  tell(to: Audience, event: Fact<T>): void {
    this.#need(to);
    this.emit({ ...event, secretTo: to });
  }

  roll(roll: Roll): number {
    return totalOf(this.rollEach(roll), roll.modifiers);
  }

  rollEach(roll: Roll): number[] {
    const rolled = this.#throw(roll);
    this.emit(rolled);
    return rolled.faces;
  }

  test(test: Test): Tested {
    const { needs, modifiers, reckoning } = test;
    const rolled = this.#throw(test);
    const passed = passes(needs, rolled.faces, modifiers);
    rolled.needs = needs;
    if (reckoning) rolled.reckoning = reckoning;
    rolled.passed = passed;
    this.emit(rolled);
    return { passed, total: totalOf(rolled.faces, modifiers), faces: rolled.faces };
  }

  pick<Item>(roll: Roll, among: readonly Item[]): Item {
    const rolled = this.#throw({ ...roll, sides: among.length }, among);
    rolled.pick = true;
    this.emit(rolled);
    return at(among, at(rolled.faces, 0) - 1);
  }

  check(check: string, passed: boolean, secretTo?: Audience): boolean {
    if (secretTo === undefined) this.emit({ type: "$check", check, passed });
    else this.tell(secretTo, { type: "$check", check, passed });
    return passed;
  }

  next(...steps: T["step"][]): void {
    const rival = this.#rival;
    for (const step of steps as Frame<T>[]) {
      this.#queue.push(rival === step.rival ? step : ({ ...step, rival } as Frame<T>));
    }
  }

  unwind(kind: T["step"]["kind"]): void {
    this.#queue = [];
    this.#stack = this.#stack.slice(0, this.#stack.findLastIndex((step) => step.kind === kind) + 1);
  }

  interrupt(answer: Answer<T>, act: () => void): void {
    this.#authority();
    const outer = this.#rival;
    this.used.push(answer);
    this.emit({ type: "$reacted", seat: answer.seat });
    this.#rival = answer.seat;
    act();
    this.#rival = outer;
  }

  beginGo(seat: Seat): void {
    this.#authority().policies?.forEach((policy, owner) => {
      if (!same(policy, this.policy(owner))) this.emit({ type: "$policy", seat: owner, policy });
    });
    this.emit(this.#rival === seat ? { type: "$go", seat, seized: true } : { type: "$go", seat });
    this.#rival = undefined;
  }

  handover(): void {
    this.emit({ type: "$handover" });
  }

  finish(result: Result): void {
    this.emit({ type: "$end", result });
  }

  #authority(): Authority<T> {
    if ("seat" in this.#powers) throw LACKING;
    return this.#powers;
  }

  #need(secretsOf: Audience): void {
    if ("seat" in this.#powers && this.#powers.seat !== secretsOf) throw LACKING;
  }

  #dice(room: boolean): Dice {
    const powers = this.#powers;
    const { go } = this.state.flow;
    if (!("seat" in powers)) return room ? powers.dice.room : powers.dice.go(go.number);
    if (room || !powers.dice || powers.seat !== go.seat) throw LACKING;
    return powers.dice;
  }

  #throw(roll: Roll & Partial<Test>, among?: readonly unknown[]): Rolled & { secretTo?: Audience } {
    const { check, subject, dice: count = 1, sides = 6, secretTo } = roll;
    if (!(sides >= 1)) throw new RangeError(`"${check}" has nothing to roll among`);
    if (!(Number.isInteger(sides) && sides <= MOST_SIDES && count <= MOST_DICE)) {
      throw new RangeError(`"${check}" cannot roll ${count} dice of ${sides} sides`);
    }
    const rolled: Rolled & { secretTo?: Audience } = { type: "$roll", check, subject, sides, faces: [] };
    if (secretTo !== undefined) rolled.secretTo = secretTo;
    if (roll.modifiers?.length) rolled.modifiers = roll.modifiers;
    if (
      roll.room ||
      secretTo !== undefined ||
      this.#rival !== undefined ||
      this.state.flow.go.seat === null
    ) {
      rolled.room = true;
    }
    const dice = this.#dice(rolled.room ?? false);
    rolled.faces = dice({
      label: labelOf(this.state, rolled),
      check,
      count,
      sides,
      among,
      needs: roll.needs,
    });
    return rolled;
  }
}
