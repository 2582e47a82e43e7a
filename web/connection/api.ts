import { OURS, PACKED } from "#shared/room/protocol/api.ts";

/** The room answered, and said no. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, why: string) {
    super(why);
    this.status = status;
  }
}

/** Nothing was done, and trying again later may work. */
export class Unreachable extends Error {
  constructor(why = "There is no connection to the server just now.") {
    super(why);
  }
}

/** The signal is good, and the server has failed. */
export class ServerFault extends Unreachable {}

/** A captive portal's status, unlike the other 5xx. */
const LOG_IN_TO_NETWORK = 511;

export interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  token?: string;
  json?: unknown;
  bytes?: Uint8Array<ArrayBuffer>;
  /** Milliseconds to wait for the answer to begin. */
  patience?: number;
}

/** Calls the API. An answer without our header, such as a captive portal's, counts as no answer. */
export async function call(
  path: string,
  { method, token, json, bytes, patience = 20_000 }: Call = {},
): Promise<Response> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const body = bytes ?? (json === undefined ? undefined : JSON.stringify(json));
  if (body) headers["content-type"] = bytes ? PACKED : "application/json";
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), patience);
  const response = await fetch(`/api${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body,
    redirect: "error",
    signal: impatience.signal,
  }).catch(() => undefined);
  clearTimeout(timer);
  if (!response) throw new Unreachable();
  const { ok, status, headers: answered } = response;
  if (!answered.has(OURS)) {
    // Cloudflare answers in the Worker's place when a limit of its plan is passed, and so does a failing proxy.
    const failed = status === 429 || (status >= 500 && status !== LOG_IN_TO_NETWORK);
    throw failed
      ? new ServerFault(`The server is failing, or is over a limit (error ${status}).`)
      : new Unreachable();
  }
  if (ok) return response;
  const { why } = await jsonOf<{ why: string }>(response);
  throw status >= 500 ? new ServerFault(why) : new Refused(status, why);
}

const jsonOf = <Answer>(response: Response): Promise<Answer> =>
  response.json().catch(() => Promise.reject(new Unreachable())) as Promise<Answer>;

export async function callJson<Answer>(path: string, options?: Call): Promise<Answer> {
  return jsonOf(await call(path, options));
}
