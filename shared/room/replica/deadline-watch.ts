import type { RoomState } from "../state/room-state.ts";
import { deadlineOf } from "../state/status.ts";
import type { ConnectionPorts } from "./connection.ts";

/** How long before a deadline staged orders are sent, in milliseconds. */
const MARGIN = 20_000;

/** The room cannot see staged orders. So where they would keep the stand-in away, they go just in time. */
export class DeadlineWatch {
  readonly #timers: Pick<ConnectionPorts, "after">;
  readonly #onNear: () => void;
  #watched: number | null = null;

  constructor(timers: Pick<ConnectionPorts, "after">, onNear: () => void) {
    this.#timers = timers;
    this.#onNear = onNear;
  }

  /** Whether staged orders must go now. If they must go later, `onNear` is called then. */
  isNear(room: RoomState, now: number): boolean {
    const { hours, autoStandIn } = room.settings;
    const deadline = deadlineOf(room);
    if (deadline === null || (hours > 0 && !autoStandIn)) return false;
    const wait = deadline - MARGIN - now;
    if (wait > 0 && this.#watched !== deadline) {
      this.#watched = deadline;
      this.#timers.after(wait, () => {
        this.#watched = null;
        this.#onNear();
      });
    }
    return wait <= 0;
  }
}
