import { type Cause, makeMessage } from "../protocol/messages.ts";

/** One connection. It holds nothing but `who`, so a room that has slept can pick it up again. */
export interface Peer {
  /** The hash of its token, once it has said hello. */
  who: string | undefined;
  send(message: Uint8Array<ArrayBuffer>): void;
}

export const refuse = (peer: Peer, cause: Cause, why: string): void =>
  peer.send(makeMessage({ t: "refused", cause, why }));
