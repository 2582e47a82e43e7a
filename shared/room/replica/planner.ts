import { isRoll } from "#shared/engine/facts.ts";
import type { Game } from "#shared/engine/game.ts";
import { parseOrder } from "#shared/engine/parse.ts";
import { type Layout, layOut } from "#shared/engine/plans/layout.ts";
import { promptKeyOf } from "#shared/engine/plans/plans.ts";
import { stepOf } from "#shared/engine/prompts.ts";
import { Refusal } from "#shared/engine/refusal.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import { messageOf } from "../protocol/json.ts";
import type { PlannedRow } from "../protocol/rows.ts";
import { isDue } from "../state/plans.ts";
import { hasResigned, residentBot } from "../state/status.ts";
import { type Projection, tryOrder } from "./projection.ts";
import type { Replica } from "./replica.ts";

/** A seat's plan for one go, laid out on assumed results. */
export interface Plan extends Layout<Types, PlannedRow> {
  /** It is for the seat's next go, not the one under way. */
  next: boolean;
  /** The request for the stand-in to take whatever the plan leaves open. */
  standIn: PlannedRow | undefined;
}

/** Gives a phone's orders: for real where it can show their result, and otherwise as a plan. */
export class Planner {
  readonly #game: Game;
  readonly #replica: Replica;
  #laidFor: Projection | null = null;
  readonly #plans = new Map<Seat, Plan | undefined>();

  constructor(game: Game, replica: Replica) {
    this.#game = game;
    this.#replica = replica;
  }

  /** The seat's plan, which may be empty. Nothing, if it has no go that can be planned. */
  planOf(seat: Seat): Plan | undefined {
    const { shown, playing } = this.#replica;
    if (!playing.includes(seat)) return undefined;
    if (shown !== this.#laidFor) this.#plans.clear();
    this.#laidFor = shown;
    if (shown && !this.#plans.has(seat)) this.#plans.set(seat, this.#layOut(shown, seat));
    return this.#plans.get(seat);
  }

  /** Whether the seat's next order would join a plan. It may still, if it turns out to need the referee. */
  isPlanning(seat: Seat): boolean {
    const { room, shown, deciding, playing, sync } = this.#replica;
    if (!shown || room.local || !playing.includes(seat)) return false;
    const { go } = shown.state.flow;
    if (!deciding.includes(seat) || shown.planned.some((row) => row.seat === seat && isDue(row, go)))
      return true;
    return go.seat === seat && sync.link !== "synced" && room.key?.go !== go.number;
  }

  act(seat: Seat, given: unknown): Refusal | undefined {
    const order = parseOrder(this.#game, given);
    if (order instanceof Refusal) return order;
    const wanted = this.isPlanning(seat) || this.#needsReferee(seat, order);
    const plan = wanted ? this.planOf(seat) : undefined;
    const step = plan?.open && stepOf(plan.state);
    if (!plan || !step) return this.#replica.act(seat, given);
    return (
      this.refusal(plan, order) ?? this.#replica.plan(seat, order, promptKeyOf(this.#game, step), plan.next)
    );
  }

  /** Why an order cannot join a plan. Rules that throw refuse it. */
  refusal(plan: Plan, order: Types["order"]): Refusal | undefined {
    try {
      return plan.refusal(order);
    } catch (thrown) {
      return new Refusal("fault", `The rules failed on this (${messageOf(thrown)}). Try something else.`);
    }
  }

  setStandIn(seat: Seat, wanted: boolean): void {
    const plan = this.planOf(seat);
    if (wanted && plan && !plan.standIn) this.#replica.plan(seat, null, undefined, plan.next);
    if (!wanted && plan?.standIn) this.#replica.unplan(plan.standIn);
  }

  /** With no signal, an order that touches a rival's secret starts a plan even where the dice are on trust. */
  #needsReferee(seat: Seat, order: Types["order"]): boolean {
    const { room, shown, sync } = this.#replica;
    if (!shown || room.local || sync.link === "synced" || shown.state.flow.go.seat !== seat) return false;
    const outcome = tryOrder(this.#game, room, shown, seat, order);
    if (outcome instanceof Refusal || outcome.facts.some(isRoll)) return false;
    return outcome.stop === "referee" && outcome.state.flow.go.seat === seat;
  }

  #layOut({ state, planned, unfinished }: Projection, seat: Seat): Plan | undefined {
    const { room, seats, deciding } = this.#replica;
    const { go, result } = state.flow;
    if (room.local || result || room.broken !== null || !seats.includes(seat)) return undefined;
    if (hasResigned(room, seat) || residentBot(room, seat)) return undefined;
    const due = planned.filter((row) => row.seat === seat && isDue(row, go));
    const next = go.seat !== seat && !(due.length > 0 && deciding.includes(seat));
    const rows = next ? planned.filter((row) => row.seat === seat && row.next) : due;
    const first = !next && unfinished?.row.seat === seat ? unfinished : undefined;
    try {
      const layout = layOut(
        this.#game,
        first?.state ?? state,
        seat,
        first ? [first.row, ...rows] : rows,
        next,
      );
      return layout && { ...layout, next, standIn: rows.find(({ order }) => order === null) };
    } catch (thrown) {
      console.warn("The plan could not be laid out.", thrown);
      return undefined;
    }
  }
}
