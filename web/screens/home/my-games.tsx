import { A } from "@solidjs/router";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { capitalised } from "#shared/engine/words.ts";
import { API_LIMITS, playPath } from "#shared/room/protocol/api.ts";
import { agoOf, createNow, spanOf } from "#web/app/now.ts";
import { cardOf } from "#web/games/list.ts";
import { type MyGames, waitsForMe } from "#web/session/my-games.ts";
import { reportOf } from "#web/session/reports.ts";
import { keptRead } from "#web/session/said.ts";
import { unsentWords } from "#web/session/sync-words.ts";
import type { Listing } from "#web/storage/library.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Section } from "#web/ui/section.tsx";
import { Removing } from "./removing.tsx";
import { Thumbnail } from "./thumbnail.tsx";

/** So many are shown at first, unless more than that wait for me. */
const FEW = 5;

function lineOf({ gone, yourGo, moved, line }: Listing, now: number): string {
  if (gone) return "Gone: deleted, or left idle too long";
  return yourGo && moved ? `${moved.name} moved ${agoOf(now - moved.at)}` : line;
}

function urgencyOf(listing: Listing, now: number): string | undefined {
  const { deadline, gone } = listing;
  const unsent = unsentWords(listing);
  if (gone) return undefined;
  if (unsent) return `${capitalised(unsent)} not sent yet`;
  if (deadline === undefined) return undefined;
  if (!waitsForMe(listing)) return deadline > now ? undefined : "Their time is up";
  return deadline > now ? `${spanOf(deadline - now)} left` : "Your time is up";
}

function MyGame(props: { listing: Listing; now: number; onRemove?: () => void }): JSX.Element {
  const { id, game } = props.listing;
  const card = cardOf(game);
  const name = card?.name ?? game;
  const [read] = keptRead(id);
  const unread = (): number => (props.listing.heard ?? 0) - read();
  return (
    <li
      class="card"
      classList={{ "my-game-waiting": waitsForMe(props.listing), "my-game-gone": props.listing.gone }}
    >
      <A class="my-game" href={playPath(game, id)}>
        {card && <Thumbnail listing={props.listing} card={card} />}
        <span class="my-game-words">
          <h3>{name}</h3>
          <Show when={props.listing.title}>
            <bdi>{props.listing.title}</bdi>
          </Show>
          <span class="hint">{lineOf(props.listing, props.now)}</span>
          <span class="hint my-game-urgency">{urgencyOf(props.listing, props.now)}</span>
          <span class="hint my-game-urgency">{reportOf(props.listing)}</span>
        </span>
        <Show when={unread() > 0}>
          <span class="my-game-unread" role="img" aria-label={`${unread()} unread`}>
            <Icon name="chat" />
          </span>
        </Show>
        <Show when={waitsForMe(props.listing)}>
          <span class="your-go">Your go</span>
        </Show>
        <Show when={!props.onRemove}>
          <Icon name="forward" />
        </Show>
      </A>
      <Show when={props.onRemove}>
        <IconButton icon="trash" label={`Remove ${name}`} onClick={() => props.onRemove?.()} />
      </Show>
    </li>
  );
}

export function MyGamesSection(props: { games: MyGames }): JSX.Element {
  const { listings, refresh } = props.games;
  const now = createNow();
  const [editing, setEditing] = createSignal(false);
  const [all, setAll] = createSignal(false);
  const [removing, setRemoving] = createSignal<Listing>();
  const shown = createMemo(() =>
    all() || editing()
      ? listings()
      : listings().slice(0, Math.max(FEW, listings().filter(waitsForMe).length)),
  );
  return (
    <Section
      title="My games"
      aside={
        <Button variant="quiet" class="my-games-edit" onClick={() => setEditing(!editing())}>
          {editing() ? "Done" : "Edit"}
        </Button>
      }
    >
      <ul class="my-games" aria-label="My games">
        <For each={shown().map(({ id }) => id)}>
          {(id) => (
            <Show when={shown().find((listing) => listing.id === id)}>
              {(listing) => (
                <MyGame
                  listing={listing()}
                  now={now()}
                  onRemove={editing() || listing().gone ? () => setRemoving(listing()) : undefined}
                />
              )}
            </Show>
          )}
        </For>
      </ul>
      <Show when={shown().length < listings().length}>
        <Button variant="quiet" icon="down" onClick={() => setAll(true)}>
          Show all {listings().length}
        </Button>
      </Show>
      <Show when={editing()}>
        <p class="hint">An online game is kept for {API_LIMITS.idleDays} days after it was last played.</p>
      </Show>
      <Removing listing={removing()} onClose={() => setRemoving()} onRemoved={refresh} />
    </Section>
  );
}
