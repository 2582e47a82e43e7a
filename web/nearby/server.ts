import type { Server } from "#shared/room/nearby/returner.ts";
import type { LoanStatus } from "#shared/room/nearby/terms.ts";
import type { Created } from "#shared/room/protocol/api.ts";
import { callJson, Refused } from "#web/connection/api.ts";

/** A report is soon out of date. A whole stretch is a large request, and the room plays all of it. */
const [BRIEF, LONG] = [5000, 60_000];

/** `refused` is told when the server answers and says no, which trying again may not mend. */
export function serverFor(id: string, token: string, refused: (why: string) => void): Server {
  const failed = (fault: unknown): "gone" | undefined => {
    if (!(fault instanceof Refused)) return undefined;
    if (fault.status === 404) return "gone";
    refused(fault.message);
    return undefined;
  };
  const idOf = (answer: Promise<Created>, done: (id: string | undefined) => void): void =>
    void answer
      .then(
        ({ id }) => id,
        (fault) => void failed(fault),
      )
      .then(done);
  return {
    ask(json, done) {
      const patience = json.t === "return" ? LONG : BRIEF;
      void callJson<LoanStatus>(`/games/${id}/loan`, { token, json, patience }).catch(failed).then(done);
    },
    create: (key, json, done) =>
      idOf(callJson(`/loans/${key}`, { method: "PUT", token, json, patience: LONG }), done),
    find: (key, done) => idOf(callJson(`/loans/${key}`, { patience: BRIEF }), done),
  };
}
