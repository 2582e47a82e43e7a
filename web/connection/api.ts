import { OURS, PACKED } from "#shared/room/protocol/api.ts";

/** The room answered, and said no. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, why: string) {
    super(why);
    this.status = status;
  }
}

/** No answer came that was ours. */
export class Unreachable extends Error {
  constructor() {
    super("There is no connection to the server just now.");
  }
}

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
  if (!response?.headers.has(OURS) || response.status >= 500) throw new Unreachable();
  if (response.ok) return response;
  const { why } = (await response.json()) as { why: string };
  throw new Refused(response.status, why);
}

export async function callJson<Answer>(path: string, options?: Call): Promise<Answer> {
  const response = await call(path, options);
  return response.json().catch(() => Promise.reject(new Unreachable())) as Promise<Answer>;
}
