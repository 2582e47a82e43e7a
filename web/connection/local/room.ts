import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import type { Entry } from "#shared/room/protocol/entry.ts";
import { MemoryLedger, type Writes } from "#shared/room/referee/ledger.ts";
import type { Peer } from "#shared/room/referee/peer.ts";
import { Referee } from "#shared/room/referee/referee.ts";
import { storageWords } from "#web/storage/database.ts";
import { library } from "#web/storage/library.ts";
import type { LocalAnswer } from "./calls.ts";

const RETRY_STORAGE = 2000;

/** Notes what the referee writes, since IndexedDB cannot store it at once. */
export class PhoneLedger extends MemoryLedger {
  unsaved: Writes[] = [];

  override write(writes: Writes): void {
    super.write(writes);
    this.unsaved.push(writes);
  }
}

/** The referee of a game on this phone. Like a Durable Object, it holds each message until its writes land. */
export class LocalRoom {
  readonly referee: Referee;
  readonly #id: string;
  readonly #ledger: PhoneLedger;
  #page: { peer: Peer; port: MessagePort } | undefined;
  #held: Uint8Array[] = [];
  /** Why the last writes did not land. */
  failure: string | null = null;
  #turn: Promise<void> = Promise.resolve();
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, game: Game, ledger: PhoneLedger) {
    this.#id = id;
    this.#ledger = ledger;
    const peers = (): Peer[] => (this.#page ? [this.#page.peer] : []);
    this.referee = new Referee({ game, ledger, peers, now: Date.now, report: console.error });
  }

  /** Whether this is the only copy of something, once all work in hand is done. */
  async holdsUnsaved(): Promise<boolean> {
    await this.#turn;
    return this.#ledger.unsaved.length > 0;
  }

  connect(port: MessagePort): void {
    const peer: Peer = { who: undefined, send: (message) => this.#held.push(message) };
    this.#page = { peer, port };
    this.#held = [];
    port.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => {
      if (data) void this.work(() => this.referee.receive(peer, data));
      else if (this.#page?.port === port) this.leave();
    };
  }

  leave(): void {
    clearTimeout(this.#alarm);
    this.#page?.port.close();
    this.#page = undefined;
  }

  /** Does one thing at a time: it, then its writes, then its messages. */
  work(act: () => void): Promise<void> {
    this.#turn = this.#turn
      .then(act)
      .catch(console.error)
      .then(() => this.#settle());
    return this.#turn;
  }

  async #settle(): Promise<void> {
    this.failure = await this.#store().then(() => null, storageWords);
    const tell = (answer: LocalAnswer): void => this.#page?.port.postMessage(answer);
    tell({ type: "storage", failure: this.failure });
    clearTimeout(this.#alarm);
    if (this.failure !== null) {
      if (this.#page) this.#alarm = setTimeout(() => this.work(() => undefined), RETRY_STORAGE);
      return;
    }
    for (const message of this.#held.splice(0)) tell({ type: "message", message });
    const { alarm } = this.referee;
    if (alarm === null || !this.#page) return;
    this.#alarm = setTimeout(() => this.work(() => this.referee.wake()), alarm - Date.now());
  }

  async #store(): Promise<void> {
    const { unsaved } = this.#ledger;
    if (unsaved.length === 0) return;
    await library.use(async (database) => {
      const transaction = database.transaction(["entries", "tables"], "readwrite", { durability: "strict" });
      const store = transaction.objectStore("entries");
      // A write that was given up for lost may have landed after all. Any other entry in its place is a second
      // tab's, and `add` then fails, so that neither game is written over.
      const add = async (entry: Entry, number: number): Promise<unknown> =>
        same(await store.get([this.#id, number]), entry) || store.add(entry, [this.#id, number]);
      const requests = unsaved.flatMap(({ from, entries, table }) => [
        ...entries.map((entry, n) => add(entry, from + n)),
        table && transaction.objectStore("tables").put(table, this.#id),
      ]);
      await Promise.all([transaction.done, ...requests]);
    });
    this.#ledger.unsaved = [];
  }
}
