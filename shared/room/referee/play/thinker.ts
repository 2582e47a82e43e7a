import { botRngAt, SEARCH_BUDGETS } from "#shared/engine/bots/bots.ts";
import { finish, type Search, search } from "#shared/engine/bots/search.ts";
import { type State, viewOf } from "#shared/engine/state.ts";
import type { Seat, Types } from "#shared/engine/types.ts";
import type { Transaction } from "../transaction.ts";

/** A decision that waits for a bot. */
export interface BotTurn {
  state: State;
  seat: Seat;
  bot: string;
}

type Order = Types["order"] | null;

interface Job extends BotTurn {
  work: Search<Order>;
  /** Present once the work has ended. */
  outcome?: () => Order;
}

function* decision(tx: Transaction, { state, seat, bot }: BotTurn): Search<Order> {
  const view = viewOf(state, seat);
  const [step, budget, rng] = [
    state.flow.steps.at(-1),
    SEARCH_BUDGETS[bot],
    botRngAt(view, tx.room.seal, tx.room.events),
  ];
  if (!step) return null;
  return budget ? yield* search(tx.game, budget, view, step, rng) : tx.bot(bot)(view, step, rng);
}

/**
 * Gets bots' orders, and keeps a search in hand between messages. Nothing here is stored: a search that is lost
 * or overtaken by play starts again, and however it is sliced it gives the same order.
 */
export class Thinker {
  #inHand: Job | undefined;

  /** Searches until told to `pause`, and says whether there is more to do. */
  advance(tx: Transaction, turn: BotTurn, pause: () => boolean): boolean {
    const job: Job = this.#jobFor(turn) ?? { ...turn, work: decision(tx, turn) };
    this.#inHand = job;
    try {
      while (!job.outcome) {
        const next = job.work.next();
        if (next.done) job.outcome = () => next.value;
        else if (pause()) return true;
      }
    } catch (thrown) {
      // It is reported when the order is asked for, as if the search had not been sliced.
      job.outcome = () => {
        throw thrown;
      };
    }
    return false;
  }

  /** The bot's order, after whatever searching is left. */
  orderFor(tx: Transaction, turn: BotTurn): Order {
    const job = this.#jobFor(turn);
    if (job) this.#inHand = undefined;
    return job?.outcome ? job.outcome() : finish(job?.work ?? decision(tx, turn));
  }

  #jobFor({ state, seat, bot }: BotTurn): Job | undefined {
    const job = this.#inHand;
    return job?.state === state && job.seat === seat && job.bot === bot ? job : undefined;
  }
}
