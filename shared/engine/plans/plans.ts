// A plan is a list of orders given ahead of the dice. This is what a game says about planning it.
import { endOf, type Path } from "#shared/space/path.ts";
import type { Point } from "#shared/space/point.ts";
import type { Fact } from "../facts.ts";
import type { Game } from "../game.ts";
import { at } from "../lists.ts";
import type { Throw } from "../random/dice.ts";
import type { Refusal } from "../refusal.ts";
import type { State, View } from "../state.ts";
import type { Play, Rules } from "../steps.ts";
import type { Seat, Types } from "../types.ts";

/** One order of a plan. */
export interface PlanStep<T extends Types = Types> {
  /** `null` asks the stand-in to take whichever decisions the plan leaves open. */
  order: T["order"] | null;
  /** The key of the prompt that it answers. Without one, it is tried at any. */
  at?: string;
}

/** An arrow of a plan, in table units. */
export interface PlanMark {
  kind: "move" | "aim";
  from: Point;
  to: Point;
}

/** The arrow for a move along a path. Nothing, if the figure stays where it is. */
export const arrowAlong = (path: Path): PlanMark[] =>
  path.length > 1 ? [{ kind: "move", from: at(path, 0), to: endOf(path) }] : [];

/** How an assumed roll falls. "pass" and "fail" are for tests. */
export type Luck = "highest" | "average" | "pass" | "fail";

/** As much of a planned order as the real table allows, and in `remark` what had to be left out. */
export interface Fitted<T extends Types> {
  order: T["order"];
  remark?: string;
}

/** Every part has a default, so a game with none can still be planned to the end of the present go. */
export interface Plans<T extends Types> {
  /** Tells apart prompts of one kind whose orders look alike. Otherwise a prompt's key is its kind. */
  promptKey?(step: T["step"]): string;
  /** Otherwise tests fail, and other rolls are average. */
  luck?(wanted: Throw): Luck | undefined;
  /** Rules to lay a plan out by, where no roll of the dice amounts to "nothing happens". */
  steps?: Partial<Rules<T>>;
  /** Plays an order that is assumed to come to nothing, in place of its step's `take`. Says whether it did. */
  miss?(play: Play<T>, step: T["step"], order: T["order"]): boolean;
  /** The other seats' secrets to assume. Otherwise they are imagined. */
  secrets?(view: View<T>): Pick<State<T>, "own" | "hidden">;
  /** Skips from a handover to this seat's next go, or refuses if there can be none yet. */
  nextGo?(play: Play<T>, seat: Seat): void;
  /** Fits an order to a prompt with its key. It may refuse, or return nothing to keep the order for later. */
  fit?(view: View<T>, step: T["step"], order: T["order"]): Fitted<T> | undefined;
  /** Why an order was never reached. `facts` are those that ended the go. */
  unreached?(
    view: View<T>,
    planned: PlanStep<T> & { order: T["order"] },
    facts: readonly Fact<T>[],
  ): Refusal | undefined;
  /** An order as a command: "Move brave 4 towards the exit". */
  describe?(view: View<T>, planned: PlanStep<T> & { order: T["order"] }): string;
  /** What to draw for an order, given the table before it and its assumed facts. */
  marks?(view: View<T>, order: T["order"], facts: readonly Fact<T>[]): PlanMark[];
}

export const promptKeyOf = <T extends Types>(game: Game<T>, step: T["step"]): string =>
  game.plans?.promptKey?.(step) ?? step.kind;
