import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from "solid-js";
import type { Game } from "#shared/engine/game.ts";
import { same } from "#shared/engine/same.ts";
import type { Seat } from "#shared/engine/types.ts";
import { SPECTATOR } from "#shared/room/protocol/entry.ts";
import type { Row } from "#shared/room/protocol/rows.ts";
import type { Projection } from "#shared/room/replica/projection.ts";
import { Replica, type ReplicaPorts } from "#shared/room/replica/replica.ts";
import { EMPTY_STORE, type StoredGame } from "#shared/room/replica/store.ts";
import type { Sync } from "#shared/room/replica/sync.ts";
import type { RoomState } from "#shared/room/state/room-state.ts";
import { isOver, loanOut } from "#shared/room/state/status.ts";
import type { Link } from "#web/connection/link.ts";
import { linkLocally } from "#web/connection/local/link.ts";
import { linkToRoom } from "#web/connection/room-link.ts";
import { storageWords } from "#web/storage/database.ts";
import { GameStore } from "#web/storage/game-store.ts";
import { isLocal } from "#web/storage/library.ts";
import { tokenFor } from "#web/storage/player.ts";
import { witnessSeal } from "#web/storage/seals.ts";
import { toast } from "#web/ui/toast.tsx";
import { listingFor } from "./listing.ts";
import type { NearbyDoor } from "./nearby.ts";
import { keepUp } from "./upkeep.ts";

/** One open game: a replica, its storage and its link, as signals. */
export interface Session {
  readonly id: string;
  readonly game: Game;
  /** False while an invitation has only the game's lobby. Nothing of a started game can be shown until then. */
  hasRules: Accessor<boolean>;
  takeRules(game: Game): void;
  readonly local: boolean;
  readonly token: string;
  /** Reading this subscribes to every change. The accessors below change less often. */
  replica: Accessor<Replica>;
  room: Accessor<RoomState>;
  shown: Accessor<Projection | null>;
  sync: Accessor<Sync>;
  /** This phone's seats. */
  seats: Accessor<readonly Seat[]>;
  names: Accessor<readonly string[]>;
  readonly nearby: NearbyDoor;
  /** Resolves once it has ended, and has stored all that it could. */
  readonly closed: Promise<void>;
  /** Leaves its referee, for good. */
  disconnect(): void;
  /** Writes a row to the outbox, or says why not. */
  post(row: Exclude<Row, { type: "order" }>): boolean;
}

export interface Loaded {
  token: string;
  store: Pick<GameStore, "write" | "close">;
  stored: StoredGame;
  failure: string | null;
  local?: boolean;
  /** Where a phone is the referee, these take the place of the usual ones. */
  ports?: Partial<ReplicaPorts>;
  connect?(replica: Replica): Link | undefined;
}

/** Reads what this phone has of a game. Without storage the game still opens, and the player is told. */
export async function loadStore(id: string): Promise<Loaded> {
  const store = new GameStore(id);
  const loading = store.load().then(
    (stored) => ({ stored, failure: null }),
    (fault: unknown) => ({ stored: EMPTY_STORE, failure: storageWords(fault) }),
  );
  return { store, local: isLocal(id), token: await tokenFor(id), ...(await loading) };
}

const RETRY_STORAGE = 5000;
const NO_DOOR: NearbyDoor = { view: () => undefined, open: () => undefined };

export function createSession(
  id: string,
  game: Game,
  { token, store, stored, failure, ports, connect }: Loaded,
  nearby: NearbyDoor = NO_DOOR,
): Session {
  const local = isLocal(id) && !ports;
  const [changes, changed] = createSignal(undefined, { equals: false });
  const [ledgerFailure, setLedgerFailure] = createSignal(local ? failure : null);
  let link: Link | undefined;
  const [hasRules, setHasRules] = createSignal("steps" in game);
  const replica = new Replica({
    game,
    token,
    random: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    stored,
    // The ledger of a game on this phone is here already, so its record and table need no second copy.
    write: local
      ? ({ outbox, stage, unstage }, done) => store.write({ outbox, stage, unstage }, done)
      : store.write,
    send: (message) => link?.send(message),
    now: Date.now,
    after: (wait, act) => setTimeout(act, wait),
    changed: () => changed(),
    ...ports,
  });
  if (connect) link = connect(replica);
  else link = local ? linkLocally(id, replica, setLedgerFailure) : linkToRoom(id, token, replica);
  const retry = setInterval(() => replica.save(), RETRY_STORAGE);
  const disconnect = (): void => {
    link?.close();
    link = undefined;
    replica.disconnected();
  };
  const closed = new Promise<void>((resolve) =>
    onCleanup(async () => {
      clearInterval(retry);
      disconnect();
      while (!replica.sync.saved && !replica.sync.storageFailure)
        await new Promise((later) => setTimeout(later, 10));
      store.close();
      resolve();
    }),
  );

  const watched = (): Replica => {
    changes();
    return replica;
  };
  const steady = <Value>(read: () => Value): Accessor<Value> => createMemo(read, undefined, { equals: same });
  const room = createMemo(() => watched().room);
  const sync = steady((): Sync => {
    const { sync } = watched();
    const storageFailure = sync.storageFailure ?? ledgerFailure();
    return { ...sync, storageFailure, saved: sync.saved && storageFailure === null };
  });
  createEffect(() => sync().refused?.cause === "gone" && link?.close());
  const seal = createMemo(() => (sync().link === "synced" && !isOver(room()) ? room().seal : ""));
  createEffect(() => seal() && witnessSeal(id, seal()));

  // Told once an opening, so that a player's two devices cannot take turns at it.
  let toldZone = local || Boolean(ports);
  createEffect(() => {
    const { state, settings, zones } = room();
    if (toldZone || sync().link !== "synced" || replica.playing.length === 0) return;
    if (isOver(room()) || loanOut(room()) || (state && settings.hours === 0)) return;
    toldZone = true;
    const ahead = 0 - new Date().getTimezoneOffset();
    if (zones[replica.player] !== ahead) replica.post({ type: "zone", ahead });
  });

  const listing = steady(() =>
    watched().player === SPECTATOR || (room().state && !hasRules())
      ? undefined
      : listingFor(id, game, token, replica, connect !== undefined || nearby.view()?.words() !== undefined),
  );
  keepUp(id, () => (room().game ? listing() : undefined), sync);

  return {
    id,
    get game() {
      return game;
    },
    hasRules,
    takeRules(rules) {
      if (hasRules()) return;
      game = rules;
      replica.takeRules(rules);
      setHasRules(true);
    },
    local,
    token,
    nearby,
    closed,
    disconnect,
    replica: watched,
    room,
    shown: createMemo(() => watched().shown),
    sync,
    seats: steady(() => watched().seats),
    names: steady(() => room().places.map(({ name }) => name)),
    post(row) {
      const refusal = replica.post(row);
      if (refusal) toast(refusal.why, "problem");
      return !refusal;
    },
  };
}
