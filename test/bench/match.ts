import { isDeepStrictEqual } from "node:util";
import { inTurn, times } from "./figures.ts";
import { checkPlayed, SEATS, script } from "./small-game.ts";

const { orders: ORDERS } = script(2500);

/** The scripted game in one room of any venue: ours, the peer's or the floor. */
export class Match {
  played = 0;
  #room;

  /** `urls` gives each seat its own way to the venue. */
  static async start(venue, { urls = times(SEATS, () => venue.url), deflate = false } = {}) {
    const match = new Match();
    match.#room = await venue.open();
    await inTurn(urls.keys(), (seat) => match.connect(seat, urls[seat], deflate));
    return match;
  }

  /** Resolves when that seat has caught up. */
  connect(seat, url, deflate) {
    return this.#room.connect(seat, url, deflate, this.played);
  }

  disconnect(seat) {
    this.#room.disconnect(seat);
  }

  /** A player gives `burst` orders as fast as their client allows, and then waits until everyone has seen them. */
  async play(count = 1, burst = 1) {
    for (const end = this.played + count; this.played < end; this.played += burst) {
      await this.#room.give(ORDERS.slice(this.played, this.played + burst), this.played);
    }
  }

  /** Throws unless every client shows the same table, and the right one. */
  finish() {
    const tables = this.#room.tables();
    for (let seat = 0; seat < SEATS; seat++) this.disconnect(seat);
    for (const table of tables) {
      checkPlayed(table, this.played);
      if (!isDeepStrictEqual(table, tables[0])) throw new Error("The clients show different tables");
    }
  }
}
