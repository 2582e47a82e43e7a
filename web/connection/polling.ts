import { makeMessage } from "#shared/room/protocol/messages.ts";
import { Refused } from "./api.ts";
import { exchangeMessages } from "./exchange.ts";
import type { Channel, LinkEnd } from "./link.ts";

const EVERY = { visible: 1500, hidden: 15_000 };
const ANSWER_WITHIN = 8000;

/** The same messages over HTTP, for networks that block WebSockets. One request is in flight at a time. */
export function openPolling(id: string, token: string, end: LinkEnd, ended: () => void): Channel {
  const queue: Uint8Array[] = [];
  let busy = false;
  let closed = false;
  let timer = setTimeout(end.hello);

  async function exchange(message: Uint8Array): Promise<Uint8Array[] | undefined> {
    try {
      return await exchangeMessages(id, token, [message], ANSWER_WITHIN);
    } catch (fault) {
      if (!(fault instanceof Refused && fault.status === 404)) return undefined;
      return [makeMessage({ t: "refused", cause: "gone", why: fault.message })];
    }
  }

  async function drain(): Promise<void> {
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    for (let message = queue.shift(); message; message = queue.shift()) {
      const answers = await exchange(message);
      if (closed) return;
      if (!answers) return ended();
      for (const answer of answers) end.receive(answer);
    }
    busy = false;
    if (!closed) timer = setTimeout(end.hello, document.hidden ? EVERY.hidden : EVERY.visible);
  }

  return {
    send(message) {
      queue.push(message);
      void drain();
    },
    close() {
      closed = true;
      clearTimeout(timer);
    },
    probe: () => busy || end.hello(),
  };
}
