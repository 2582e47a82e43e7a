/** An alarm this late is taken to be lost: the platform drops one whose object was reset six times running. */
const OVERDUE = 10_000;
const RETRY = 30_000;

/** A Durable Object's one alarm. Each change of it costs a row, so it is only ever brought forward. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #due: number | null = null;
  /** When the handler last began, and the time that it had been set for. */
  #last: { began: number; due: number | null } = { began: 0, due: null };

  constructor(ctx: DurableObjectState) {
    this.#storage = ctx.storage;
    ctx.blockConcurrencyWhile(async () => {
      this.#due = await ctx.storage.getAlarm();
    });
  }

  /** When it will fire, if it can be counted on to. */
  get due(): number | null {
    return this.#due !== null && this.#due > Date.now() - OVERDUE ? this.#due : null;
  }

  /** Sees that it fires by this time. */
  setBy(time: number): void {
    // An alarm that its handler sets to the time that it already had can be lost.
    const wanted = Math.max(time, Date.now(), this.#last.began + 1);
    const due = wanted === this.#last.due ? wanted + 1 : wanted;
    if (due >= (this.due ?? Number.POSITIVE_INFINITY)) return;
    this.#due = due;
    // The output gate holds every message back until this is stored, so there is nothing to await.
    void this.#storage.setAlarm(due);
  }

  /** Runs the handler's work. If that fails it is tried again for good, where the platform would stop at six. */
  async handle(work: () => Promise<void> | void): Promise<void> {
    this.#last = { began: Date.now(), due: this.#due };
    this.#due = null;
    try {
      await work();
    } catch (thrown) {
      console.error(thrown);
      this.#due = null;
      this.setBy(Date.now() + RETRY);
    }
  }

  async cancel(): Promise<void> {
    this.#due = null;
    await this.#storage.deleteAlarm();
  }
}
