import { type Accessor, createEffect, createSignal } from "solid-js";
import type { GameCode } from "#shared/room/protocol/api.ts";
import { createNow } from "#web/app/now.ts";
import { callJson } from "#web/connection/api.ts";
import { backoff } from "#web/connection/backoff.ts";
import type { Session } from "#web/session/session.ts";

/** A game's short code while it is good. It goes by the clock, since a sleeping phone's timers stand still. */
export function createCode(session: Session): Accessor<string | undefined> {
  const now = createNow();
  const [held, setHeld] = createSignal<{ code: string; until: number }>();
  let askAt = 0;
  let failures = 0;

  async function ask(): Promise<void> {
    const asked = Date.now();
    askAt = Number.POSITIVE_INFINITY;
    try {
      const { code, expiresIn } = await callJson<GameCode>(`/games/${session.id}/code`, { method: "POST" });
      setHeld({ code, until: asked + expiresIn * 1000 });
      [askAt, failures] = [asked + (expiresIn * 1000) / 2, 0];
    } catch {
      // The link and the QR code do meanwhile, and the bar says when there is no signal.
      askAt = Date.now() + backoff(failures++);
    }
  }

  createEffect(() => now() >= askAt && session.sync().link === "synced" && ask());
  return () => (now() < (held()?.until ?? 0) ? held()?.code : undefined);
}
