import { useNavigate, useSearchParams } from "@solidjs/router";
import { type Accessor, createResource, createSignal, getOwner, runWithOwner } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { playPath } from "#shared/room/protocol/api.ts";
import { telling } from "#web/app/problems.ts";
import type { Nearby } from "#web/nearby/nearby.tsx";
import type { GameCard } from "#web/play/contract.ts";
import { createSession, loadStore, type Session } from "#web/session/session.ts";

export interface OpenGame {
  /** Makes the session. There is a new one whenever a loan begins or ends. */
  opening: Accessor<(() => Session) | undefined>;
  nearby: Accessor<Nearby | undefined>;
}

/** Loads a game from this phone, and with it phone-to-phone play if that is wanted. */
export function createOpenGame(id: string, card: GameCard): OpenGame {
  const [owner, navigate, [query]] = [getOwner(), useNavigate(), useSearchParams()];
  const [nearby, setNearby] = createSignal<Nearby>();
  const [session, setSession] = createSignal<Session>();
  let loading: Promise<Nearby> | undefined;

  // Until the app is cached, every byte delays an invitation, and its lobby needs no rules.
  const loadGame = (): Promise<Game> =>
    card.lobby && !navigator.serviceWorker?.controller ? card.lobby() : card.rules();

  async function loadNearby(): Promise<Nearby> {
    const [{ createNearby }, game] = await Promise.all([import("#web/nearby/nearby.tsx"), card.rules()]);
    const reopen = (): void => void refetch();
    loading ??= runWithOwner(owner, () =>
      createNearby({ id, game, session, reopen, leave: () => navigate("/") }),
    );
    return setNearby((await loading) as Nearby);
  }

  const [opening, { refetch, mutate }] = createResource<(() => Session) | undefined>(
    async (_, { refetching }) => {
      if (refetching) mutate(undefined);
      await session()?.closed;
      const [game, stored] = await Promise.all([loadGame(), loadStore(id)]);
      const lending = stored.stored.lent || query.nearby !== undefined ? await loadNearby() : undefined;
      const to = (await lending?.settle())?.to;
      if (to) return void navigate(playPath(game.id, to), { replace: true });
      const loaded = (await lending?.prepare(stored)) ?? stored;
      const open = () => telling(async () => (await loadNearby()).open());
      // What this phone has stored, such as unsent orders, is never folded without the rules.
      const known = lending || stored.stored.record.length > 0 ? await card.rules() : game;
      return () => setSession(createSession(id, known, loaded, { view: nearby, open }));
    },
  );
  return { opening: () => opening.latest, nearby };
}
