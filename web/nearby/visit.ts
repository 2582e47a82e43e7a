import { createRoot, getOwner, runWithOwner } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { createSession, loadStore } from "#web/session/session.ts";
import { STORAGE } from "#web/storage/database.ts";
import { createLoan } from "./loan.ts";

/** Milliseconds. It is long enough for a game to go back, if the other phones are there too. */
const STAY = 20_000;

/** Opens a lent game with no screen for a while, so that it reports to its room and can go back. */
async function attend(id: string, game: Game, left: AbortSignal): Promise<boolean> {
  const [owner, dispose] = createRoot((dispose) => [getOwner(), dispose] as const);
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
    setTimeout(resolve, STAY);
    left.addEventListener("abort", () => resolve());
  });
  try {
    const loan = await runWithOwner(owner, () => createLoan(id, game, finish));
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

/** True if the loan has ended. It leaves the game to any tab that has it open. Plain http has no locks, so there the game must be opened. */
export async function visitLoan(id: string, game: Game, left: AbortSignal): Promise<boolean> {
  return Boolean(
    await navigator.locks?.request(
      `${STORAGE}.${id}`,
      { ifAvailable: true },
      (lock) => lock && !left.aborted && attend(id, game, left),
    ),
  );
}
