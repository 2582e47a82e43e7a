/** Token buckets, one for each key, that hold a second's worth. They are forgotten when the room sleeps. */
export class Throttle<Key> {
  readonly #perSecond: number;
  readonly #buckets = new Map<Key, { tokens: number; at: number }>();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  allows(key: Key, now: number, cost = 1): boolean {
    const bucket = this.#buckets.get(key) ?? { tokens: this.#perSecond, at: now };
    const earned = (Math.max(0, now - bucket.at) * this.#perSecond) / 1000;
    const tokens = Math.min(this.#perSecond, bucket.tokens + earned);
    const allowed = tokens >= cost;
    this.#buckets.set(key, { tokens: allowed ? tokens - cost : tokens, at: now });
    return allowed;
  }
}
