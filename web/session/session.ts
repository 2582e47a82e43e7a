import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import type { Seat } from "#shared/engine/types.ts";
import type { Books } from "#shared/room/books.ts";
import { SPECTATOR } from "#shared/room/entry.ts";
import type { Projection } from "#shared/room/phone/projection.ts";
import { EMPTY_SHELF, type Shelved } from "#shared/room/phone/shelf.ts";
import { Replica, type Sync } from "#shared/room/replica.ts";
import type { Row } from "#shared/room/rows.ts";
import { isOver } from "#shared/room/standing.ts";
import type { Link } from "#web/connection/link.ts";
import { linkLocally } from "#web/connection/local/link.ts";
import { linkToRoom } from "#web/connection/room-link.ts";
import { storageWords } from "#web/storage/database.ts";
import { isLocal } from "#web/storage/library.ts";
import { tokenFor } from "#web/storage/player.ts";
import { witnessSeal } from "#web/storage/seals.ts";
import { Shelf } from "#web/storage/shelf.ts";
import { toast } from "#web/ui/toast.tsx";
import { listingFor } from "./listing.ts";
import { keepUp } from "./upkeep.ts";

/** One open game: a replica, its storage and its link, as signals. */
export interface Session {
  readonly id: string;
  readonly game: Game;
  readonly local: boolean;
  readonly token: string;
  /** Reading this subscribes to every change. The accessors below change less often. */
  replica: Accessor<Replica>;
  books: Accessor<Books>;
  shown: Accessor<Projection | null>;
  sync: Accessor<Sync>;
  /** This phone's seats. */
  seats: Accessor<readonly Seat[]>;
  names: Accessor<readonly string[]>;
  /** Writes a row to the outbox, or says why not. */
  post(row: Exclude<Row, { type: "order" }>): boolean;
}

export interface Unshelved {
  token: string;
  shelf: Pick<Shelf, "shelve" | "close">;
  shelved: Shelved;
  failure: string | null;
}

/** Reads what this phone has of a game. Without storage the game still opens, and the player is told. */
export async function unshelve(id: string): Promise<Unshelved> {
  const shelf = new Shelf(id);
  const loading = shelf.load().then(
    (shelved) => ({ shelved, failure: null }),
    (fault: unknown) => ({ shelved: EMPTY_SHELF, failure: storageWords(fault) }),
  );
  return { shelf, token: await tokenFor(id), ...(await loading) };
}

const RETRY_STORAGE = 5000;

export function createSession(
  id: string,
  game: Game,
  { token, shelf, shelved, failure }: Unshelved,
): Session {
  const local = isLocal(id);
  const [changes, changed] = createSignal(undefined, { equals: false });
  const [ledgerFailure, setLedgerFailure] = createSignal(local ? failure : null);
  let link: Link | undefined;
  const replica = new Replica({
    game,
    token,
    random: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    shelved,
    // The ledger of a game on this phone is here already, so its record and table need no second copy.
    shelve: local
      ? ({ outbox, stage, unstage }, done) => shelf.shelve({ outbox, stage, unstage }, done)
      : shelf.shelve,
    send: (message) => link?.send(message),
    now: Date.now,
    after: (wait, act) => setTimeout(act, wait),
    changed: () => changed(),
  });
  link = local ? linkLocally(id, replica, setLedgerFailure) : linkToRoom(id, token, replica);
  const retry = setInterval(() => replica.save(), RETRY_STORAGE);
  onCleanup(() => {
    clearInterval(retry);
    link?.close();
    link = undefined;
    replica.disconnected();
    shelf.close();
  });

  const watched = (): Replica => {
    changes();
    return replica;
  };
  const steady = <Value>(read: () => Value): Accessor<Value> => createMemo(read, undefined, { equals: same });
  const books = createMemo(() => watched().books);
  const sync = steady((): Sync => {
    const { sync } = watched();
    const storageFailure = sync.storageFailure ?? ledgerFailure();
    return { ...sync, storageFailure, saved: sync.saved && storageFailure === null };
  });
  createEffect(() => sync().refused?.cause === "gone" && link?.close());
  const seal = createMemo(() => (sync().link === "synced" && !isOver(books()) ? books().seal : ""));
  createEffect(() => seal() && witnessSeal(id, seal()));

  const listing = steady(() =>
    watched().player === SPECTATOR ? undefined : listingFor(id, game, token, replica),
  );
  keepUp(id, () => (books().game ? listing() : undefined), sync);

  return {
    id,
    game,
    local,
    token,
    replica: watched,
    books,
    shown: createMemo(() => watched().shown),
    sync,
    seats: steady(() => watched().seats),
    names: steady(() => books().places.map(({ name }) => name)),
    post(row) {
      const refusal = replica.post(row);
      if (refusal) toast(refusal.why, "problem");
      return !refusal;
    },
  };
}
