import type { Game } from "#shared/engine/game.ts";
import { API_LIMITS, type Notice, type PushTarget, playPath } from "#shared/room/protocol/api.ts";
import type { Player } from "#shared/room/protocol/entry.ts";
import type { RoomState } from "#shared/room/state/room-state.ts";
import { momentsOf, type News, newsFor } from "./news.ts";

const MINUTE = 60_000;
/** The waits after each failure. After the last, the notice is given up. */
const RETRIES = [1, 2, 5, 15, 60, 180].map((minutes) => minutes * MINUTE);
const LONGEST_WAIT = 24 * 60 * MINUTE;

export interface Subscription extends PushTarget {
  player: Player;
  /** Where the player reached this deployment, which push services are given as its contact. */
  origin: string;
}

export type Delivery = { outcome: "done" | "dead" } | { outcome: "later"; wait: number };

interface Listener extends Subscription {
  /** The latest news that it has had, or is being sent. */
  told?: News;
  /** The latest go whose plan it has been told of. */
  toldPlan?: number;
  /** Present until that news is delivered. */
  owed?: { due: number; tries: number };
}

export interface NotifierPorts {
  game: Game;
  id: string;
  room(): RoomState;
  /** What `store` was last given. */
  stored: string | undefined;
  store(text: string): void;
  deliver(subscription: Subscription, notice: Notice): Promise<Delivery>;
}

const isDeadlineNews = (news: News | undefined): boolean =>
  news?.kind === "reminder" || news?.kind === "missed";

/** Tells each subscribed device its news, once. In a game with no subscriptions it costs nothing. */
export class Notifier {
  readonly #ports: NotifierPorts;
  #listeners: Listener[];
  #stored: string;
  readonly #sending = new Set<Listener>();
  /** When it last looked. A reminder or a deadline after that still needs the alarm. */
  #looked = 0;

  constructor(ports: NotifierPorts) {
    this.#ports = ports;
    this.#stored = ports.stored ?? "[]";
    this.#listeners = JSON.parse(this.#stored);
  }

  get alarm(): number {
    if (this.#listeners.length === 0) return Number.POSITIVE_INFINITY;
    const moments = momentsOf(this.#ports.room()).filter((moment) => moment > this.#looked);
    return Math.min(
      ...moments,
      ...this.#listeners.flatMap((listener) =>
        this.#sending.has(listener) ? [] : (listener.owed?.due ?? []),
      ),
    );
  }

  /** Whoever subscribes is looking at the game, so how it stands now is no news to them. */
  subscribe(subscription: Subscription, now: number): void {
    const { player, endpoint } = subscription;
    const others = this.#listeners.filter((listener) => listener.endpoint !== endpoint);
    const oldest = others
      .filter((listener) => listener.player === player)
      .slice(0, 1 - API_LIMITS.subscriptions);
    const listener = { ...subscription, told: this.#newsFor(player, now) };
    this.#listeners = [...others.filter((other) => !oldest.includes(other)), listener];
    this.#store();
  }

  unsubscribe(player: Player, endpoint: string): void {
    this.#listeners = this.#listeners.filter(
      (other) => other.player !== player || other.endpoint !== endpoint,
    );
    this.#store();
  }

  /** Starts sending all that is due. Until bots and standing orders have `settled`, only the clock makes news. */
  notify(now: number, settled: boolean): Promise<void>[] {
    this.#looked = now;
    const due: [Listener, News][] = [];
    for (const listener of this.#listeners) {
      const news = this.#newsFor(listener.player, now);
      if (settled || isDeadlineNews(news)) review(listener, news, now);
      const { told, owed } = listener;
      if (!told || !owed || owed.due > now || this.#sending.has(listener)) continue;
      this.#sending.add(listener);
      due.push([listener, told]);
    }
    // A notice costs one row, written once it is sent. After a crash in between, it is news again at the next waking.
    if (this.#sending.size === 0) this.#store();
    return due.map(([listener, news]) => this.#send(listener, news, now));
  }

  async #send(listener: Listener, { body }: News, now: number): Promise<void> {
    const { game, id, deliver } = this.#ports;
    const { owed } = listener;
    const delivery = await deliver(listener, {
      title: game.name,
      body,
      url: playPath(game.id, id),
      game: game.id,
      id,
    });
    this.#sending.delete(listener);
    const wait = owed && delivery.outcome === "later" ? RETRIES[owed.tries] : undefined;
    if (delivery.outcome === "dead") this.#listeners = this.#listeners.filter((other) => other !== listener);
    // Newer news may have taken its place meanwhile.
    else if (owed && listener.owed === owed) {
      const asked = delivery.outcome === "later" ? Math.min(delivery.wait, LONGEST_WAIT) : 0;
      listener.owed =
        wait === undefined ? undefined : { due: now + Math.max(wait, asked), tries: owed.tries + 1 };
    }
    this.#store();
  }

  /** Rules that throw are the referee's to report. They must not stop a resignation from being stored. */
  #newsFor(player: Player, now: number): News | undefined {
    try {
      return newsFor(this.#ports.game, this.#ports.room(), player, now);
    } catch (thrown) {
      console.error(thrown);
      return undefined;
    }
  }

  #store(): void {
    const text = JSON.stringify(this.#listeners);
    if (text !== this.#stored) this.#ports.store(text);
    this.#stored = text;
  }
}

function review(listener: Listener, news: News | undefined, now: number): void {
  const { told } = listener;
  if (news?.kind === told?.kind && news?.go === told?.go) return;
  // A live clock restarts with each order, and a player who has just given one needs no telling.
  const playedOn = news?.kind === "turn" && news.go === told?.go && isDeadlineNews(told);
  const repeated = news?.kind === "planned" && news.go === listener.toldPlan;
  if (news?.kind === "planned") listener.toldPlan = news.go;
  listener.told = news;
  listener.owed = news && !playedOn && !repeated ? { due: now, tries: 0 } : undefined;
}
