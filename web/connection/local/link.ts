import type { GameFile } from "#shared/room/files/game-file.ts";
import { makeMessage } from "#shared/room/protocol/messages.ts";
import type { Link, LinkEnd } from "../link.ts";
import type { LocalAnswer, LocalCall } from "./calls.ts";

let worker: Worker | undefined;
const NOT_LOADED = "The rules for playing on one phone have not been downloaded yet. Connect, and try again.";

/** Games on this phone are refereed in a Web Worker, so a bot that thinks never blocks the page. */
function loadLocalReferee(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    worker = undefined;
  });
  return worker;
}

function dial(call: LocalCall, handleRow: (answer: LocalAnswer) => void): MessagePort {
  const referee = loadLocalReferee();
  const { port1, port2 } = new MessageChannel();
  const answered = new AbortController();
  const failed = (): void => handleRow({ type: "failed", why: NOT_LOADED });
  referee.addEventListener("error", failed, answered);
  port1.onmessage = ({ data }: MessageEvent<LocalAnswer>) => {
    answered.abort();
    handleRow(data);
  };
  referee.postMessage(call, [port2]);
  return port1;
}

export function callLocal(call: LocalCall): Promise<GameFile | undefined> {
  return new Promise((resolve, reject) => {
    dial(call, (answer) => {
      if (answer.type === "done") resolve(answer.file);
      else if (answer.type === "failed") reject(new Error(answer.why));
    });
  });
}

export function linkLocally(id: string, replica: LinkEnd, stored: (failure: string | null) => void): Link {
  const port = dial({ type: "connect", id }, (answer) => {
    if (answer.type === "message") replica.receive(answer.message);
    else if (answer.type === "storage") stored(answer.failure);
    else replica.hello();
    if (answer.type === "failed")
      replica.receive(makeMessage({ t: "refused", cause: "gone", why: answer.why }));
  });
  return {
    send: (message) => port.postMessage(message),
    close() {
      port.onmessage = null;
      port.postMessage(null);
    },
  };
}
