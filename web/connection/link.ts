/** What a link tells the replica behind it. */
export interface LinkEnd {
  /** A connection has opened, or it is time to poll. */
  hello(): void;
  receive(message: Uint8Array): void;
  disconnected(): void;
}

/** A way to the referee, wherever it lives. */
export interface Link {
  send(message: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

/** One attempt at a connection. It calls `ended` once, unless it is closed first. */
export interface Channel extends Link {
  /** Checks at once that it is still alive. */
  probe(): void;
}
