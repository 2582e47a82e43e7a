// One game's loan on this phone: its storage, its way to the server, and the session that plays under it.
import { type Accessor, createSignal, onCleanup } from "solid-js";
import * as Y from "yjs";
import type { Game } from "#shared/engine/game.ts";
import { type Ending, NearbyPhone, type Saved } from "#shared/room/nearby/nearby-phone.ts";
import { seatTokenOf } from "#shared/room/protocol/access/seat-link.ts";
import type { WriteStore } from "#shared/room/replica/store.ts";
import { forgetGame } from "#web/session/games.ts";
import type { Loaded } from "#web/session/session.ts";
import { storageWords } from "#web/storage/database.ts";
import { GameStore } from "#web/storage/game-store.ts";
import { amendListing, isLocal, listUnread } from "#web/storage/library.ts";
import { tokenFor } from "#web/storage/player.ts";
import { serverFor } from "./server.ts";

const RETRY_STORAGE = 2000;

/** What has happened under a loan, as one Yjs update. */
interface LoanRecord {
  loan: string;
  update: Uint8Array;
}

export interface Loan {
  /** Reading this subscribes to every change. */
  phone: Accessor<NearbyPhone>;
  /** Why storage or the server has lately said no. */
  trouble: Accessor<string | undefined>;
  /** What a session needs to play under the loan, if there is one. */
  prepare(loaded: Loaded): Promise<Loaded>;
  /** Clears away a loan that has ended, and says how it did. No session may be open. */
  settle(): Promise<Ending | undefined>;
}

const written = (store: GameStore, ...[writes]: [Parameters<WriteStore>[0]]): Promise<void> =>
  new Promise((resolve, reject) =>
    store.write(writes, (failure) => (failure ? reject(new Error(failure)) : resolve())),
  );

/** Takes the outbox to the game that the loan went on as. Each step is safe to repeat. */
async function moveTo(to: string, game: Game, token: string, from: GameStore): Promise<void> {
  const { outbox, staged } = await from.load();
  const store = new GameStore(to);
  await written(store, {
    outbox: { update: Y.mergeUpdates([...outbox]), replace: false },
    stage: staged,
    unstage: [],
  }).finally(() => store.close());
  await listUnread({ game: game.id, id: to, token }, "Played phone to phone");
  await written(from, {
    outbox: { update: Y.mergeUpdates([]), replace: true },
    stage: [],
    unstage: staged.map(({ id }) => id),
  });
}

/** Call it in a reactive scope, and await what it returns. `reopen` is called when a loan begins or ends. */
export async function createLoan(id: string, game: Game, reopen: () => void): Promise<Loan> {
  const store = new GameStore(id);
  const [changes, changed] = createSignal(undefined, { equals: false });
  const [trouble, setTrouble] = createSignal<string>();
  let phone: NearbyPhone | undefined;
  let open = true;
  onCleanup(() => {
    open = false;
    phone?.close();
    store.close();
  });

  function save(saved: Saved, done: () => void): void {
    store.keep("loan", Object.values(saved).some(Boolean) ? saved : undefined).then(
      () => {
        setTrouble(undefined);
        done();
      },
      (fault: unknown) => {
        setTrouble(`${storageWords(fault)} Play waits until it can be saved.`);
        // Whatever is the latest is stored, so an old state never replaces a newer one.
        setTimeout(() => open && save(phone?.saved ?? saved, done), RETRY_STORAGE);
      },
    );
  }

  const token = await tokenFor(id);
  const phoneWith = (saved: Saved): NearbyPhone =>
    new NearbyPhone({
      ...{ game, token, saved, save, reopen },
      address: id,
      server: serverFor(id, token, setTrouble),
      now: Date.now,
      after: (wait, act) => setTimeout(() => open && act(), wait),
      report: console.error,
      changed: () => changed(),
    });
  let current = phoneWith((await store.kept<Saved>("loan")) ?? {});
  phone = current;

  async function prepare(loaded: Loaded): Promise<Loaded> {
    const { replicaPorts: ports, member, isAway, saved } = current;
    const connect: Loaded["connect"] = (replica) => {
      const playing = saved.agreed ? undefined : member;
      playing?.attach(replica);
      return { send: (message) => playing?.send(message), close: () => playing?.attach(undefined) };
    };
    if (!ports) return isAway ? { ...loaded, connect } : loaded;
    const loan = ports.loan.id;
    const kept = await store.kept<LoanRecord>("record");
    let updates = kept?.loan === loan ? [kept.update] : [];
    // Pins on the map last as long as the link does, and never reach the room's table document.
    const write: WriteStore = ({ record, table: _, ...rest }, done) => {
      if (record) updates = [Y.mergeUpdates([...(record.replace ? [] : updates), record.update])];
      const keeping = record && store.keep("record", { loan, update: updates[0] });
      Promise.resolve(keeping).then(
        () => loaded.store.write(rest, done),
        (fault: unknown) => done(storageWords(fault)),
      );
    };
    return {
      ...loaded,
      connect,
      ports: { ...ports, write, stored: { ...loaded.stored, record: updates, table: [] } },
    };
  }

  async function settle(): Promise<Ending | undefined> {
    const { ended, agreed, held } = current.saved;
    const { terms, player } = agreed ?? held ?? {};
    if (!ended || !terms) return undefined;
    if (ended.to)
      await moveTo(ended.to, game, player === terms.referee ? token : seatTokenOf(token, terms.loan), store);
    await store.keep("loan", undefined);
    await store.keep("record", undefined);
    await (isLocal(id)
      ? forgetGame(id)
      : amendListing(id, () => ({ lent: false, unconfirmed: true, stale: true })));
    phone = current = phoneWith({});
    changed();
    return ended;
  }

  return {
    phone() {
      changes();
      return current;
    },
    trouble,
    prepare,
    settle,
  };
}
