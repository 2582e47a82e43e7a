import { messageOf } from "#shared/room/protocol/json.ts";
import { type Cause, makeMessage } from "#shared/room/protocol/messages.ts";
import { Refused, ServerFault } from "./api.ts";
import { exchangeMessages } from "./exchange.ts";
import type { Channel, LinkEnd } from "./link.ts";
import type { PollPace } from "./poll-pace.ts";

const ANSWER_WITHIN = 8000;
const LASTING_CAUSES: Readonly<Record<number, Cause>> = { 404: "gone", 409: "outdated" };

/** The same messages over HTTP, for networks that block WebSockets. One request is in flight at a time. */
export function openPolling(
  id: string,
  token: string,
  pace: PollPace,
  end: LinkEnd,
  ended: () => void,
): Channel {
  const queue: Uint8Array[] = [];
  let busy = false;
  let closed = false;
  let timer = setTimeout(end.hello);

  async function exchange(message: Uint8Array): Promise<Uint8Array[] | undefined> {
    try {
      return await exchangeMessages(id, token, [message], ANSWER_WITHIN);
    } catch (fault) {
      const refusal = (cause: Cause): Uint8Array =>
        makeMessage({ t: "refused", cause, why: messageOf(fault) });
      if (fault instanceof ServerFault && !closed) end.receive(refusal("fault"));
      const cause = fault instanceof Refused ? LASTING_CAUSES[fault.status] : undefined;
      return cause && [refusal(cause)];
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
      for (const answer of answers) {
        pace.heard(answer);
        end.receive(answer);
      }
    }
    busy = false;
    if (!closed) timer = setTimeout(end.hello, pace.wait);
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
