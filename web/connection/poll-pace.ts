import { parseToPhone } from "#shared/room/protocol/messages.ts";

/** The wait is a share of how long the table has been quiet, within limits. */
const WAITS = {
  visible: { share: 1 / 20, least: 1500, most: 60_000 },
  hidden: { share: 1 / 4, least: 15_000, most: 300_000 },
};

/** How often to poll. At full pace one forgotten tab would use over half of the free plan's requests. */
export class PollPace {
  #quietSince = Date.now();
  #lastSeen = "";

  get wait(): number {
    const { share, least, most } = document.hidden ? WAITS.hidden : WAITS.visible;
    return Math.min(most, Math.max(least, (Date.now() - this.#quietSince) * share));
  }

  /** Goes back to full pace, and says whether it had slowed much. */
  quicken(): boolean {
    const slowed = this.wait > 2 * WAITS.visible.least;
    this.#quietSince = Date.now();
    return slowed;
  }

  /** Any change of the record or of the table is a reason to expect more. */
  heard(answer: Uint8Array): void {
    const message = parseToPhone(answer);
    if (!message.ok) return;
    const { header, parts } = message.value;
    const seen = header.t === "welcome" ? `${header.length}/${parts[2]}` : this.#lastSeen;
    if (seen !== this.#lastSeen || header.t === "record" || header.t === "kept") this.quicken();
    this.#lastSeen = seen;
  }
}
