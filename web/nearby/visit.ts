import { createRoot, getOwner, runWithOwner } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { createSession, loadStore } from "#web/session/session.ts";
import { STORAGE } from "#web/storage/database.ts";
import { createLoan } from "./loan.ts";

/** Opens a lent game with no screen, so that it reports to its room, until its loan ends or `over` is aborted. */
async function attend(id: string, game: Game, over: AbortController): Promise<boolean> {
  const [owner, dispose] = createRoot((dispose) => [getOwner(), dispose] as const);
  const finished = new Promise((resolve) => over.signal.addEventListener("abort", resolve));
  try {
    const loan = await runWithOwner(owner, () => createLoan(id, game, () => over.abort()));
    if (!loan || (await loan.settle())) return true;
    const loaded = await loan.prepare(await loadStore(id));
    const [session, close] = createRoot((close) => [createSession(id, game, loaded), close] as const);
    await finished.finally(close);
    await session.closed;
    return (await loan.settle()) !== undefined;
  } finally {
    dispose();
  }
}

/** True if the loan has ended. It gives way to any tab that opens the game, so plain http, with no locks, goes without. */
export async function visitLoan(id: string, game: Game, left: AbortSignal): Promise<boolean> {
  const over = new AbortController();
  left.addEventListener("abort", () => over.abort(), over);
  try {
    const visit = (lock: Lock | null) => lock && !left.aborted && attend(id, game, over);
    return Boolean(await navigator.locks?.request(`${STORAGE}.${id}`, { ifAvailable: true }, visit));
  } finally {
    over.abort();
  }
}
