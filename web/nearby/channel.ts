// A WebRTC data channel between two phones on one network. It names no STUN or TURN server, so it needs no internet.
import type { Pipe } from "#shared/room/nearby/lender.ts";

/** Milliseconds to look for this phone's own addresses, which is usually instant. */
const GATHERING = 1500;

export interface ChannelEnd {
  opened(): void;
  receive(bytes: Uint8Array): void;
  closed(): void;
}

export class Channel implements Pipe {
  readonly #connection = new RTCPeerConnection();
  readonly #channel = this.#connection.createDataChannel("table", { negotiated: true, id: 0 });
  #end: ChannelEnd | undefined;

  /** Makes the description that goes in this phone's code: an offer, or the answer to `offer`. */
  async describe(offer?: string): Promise<string | undefined> {
    const connection = this.#connection;
    if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
    const gathered = new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve(undefined);
      setTimeout(resolve, GATHERING);
    });
    await connection.setLocalDescription();
    await gathered;
    // Two phones cannot reach each other by the TCP candidates, which would only lengthen the code.
    return connection.localDescription?.sdp.replace(/^a=candidate:\S+ \d+ tcp .*\r\n/gim, "");
  }

  accept(answer: string): Promise<void> {
    return this.#connection.setRemoteDescription({ type: "answer", sdp: answer });
  }

  listen(end: ChannelEnd): void {
    this.#end = end;
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onopen = () => end.opened();
    this.#channel.onmessage = ({ data }) => end.receive(new Uint8Array(data));
    this.#channel.onclose = () => this.close();
    this.#connection.onconnectionstatechange = () =>
      this.#connection.connectionState === "failed" && this.close();
  }

  send(bytes: Uint8Array): void {
    if (this.#channel.readyState === "open") this.#channel.send(new Uint8Array(bytes));
  }

  close(): void {
    const end = this.#end;
    this.#end = undefined;
    this.#connection.close();
    end?.closed();
  }
}
