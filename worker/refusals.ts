import type { Refused } from "#shared/room/protocol/api.ts";
import { type Cause, makeMessage } from "#shared/room/protocol/messages.ts";

export const GONE: Refused = {
  cause: "gone",
  why: "There is no such game. Its link may be cut short, or the game may have been deleted.",
};

export const TOO_FAST: Refused = { cause: "limit", why: "Too many messages at once. Try again in a moment." };

const STATUS: Readonly<Record<Cause, number>> = {
  unreadable: 400,
  forbidden: 403,
  gone: 404,
  outdated: 409,
  seat: 409,
  limit: 429,
  fault: 503,
};

export const isRefused = (answer: unknown): answer is Refused =>
  typeof answer === "object" && answer !== null && "cause" in answer;

export const refusal = ({ cause, why }: Refused, status: number = STATUS[cause]): Response =>
  Response.json({ cause, why }, { status });

/** Ends a request from any depth. */
export class RequestRefused extends Error {
  readonly response: Response;

  constructor(refused: Refused, status?: number) {
    super(refused.why);
    this.response = refusal(refused, status);
  }
}

/** A room's answer, unless it is a refusal. */
export function granted<Value>(answer: Value): Exclude<Value, Refused> {
  if (isRefused(answer)) throw new RequestRefused(answer);
  return answer as Exclude<Value, Refused>;
}

export function dismiss(socket: WebSocket, { cause, why }: Refused): void {
  socket.send(makeMessage({ t: "refused", cause, why }));
  socket.close(1008, cause);
}

/** A page cannot read the status of a failed upgrade, so a refusal has to travel on the socket itself. */
export function refusedSocket(refused: Refused): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  dismiss(server, refused);
  return new Response(null, { status: 101, webSocket: client });
}
