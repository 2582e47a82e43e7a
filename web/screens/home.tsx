import { A } from "@solidjs/router";
import { createResource, createSignal, For, type JSX, Show, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import { counted } from "#shared/engine/words.ts";
import { playPath } from "#shared/room/api.ts";
import { CARDS, cardOf } from "#web/games/list.ts";
import { Menu } from "#web/stage/menu.tsx";
import { SETTINGS_ITEM } from "#web/stage/room-items.tsx";
import { allListings, type Listing } from "#web/storage/library.ts";
import { IconButton } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Section } from "#web/ui/section.tsx";
import { Sheet } from "#web/ui/sheet.tsx";
import { Masthead } from "./masthead.tsx";
import "./home.css";

const rank = ({ yourGo, phase }: Listing): number => (yourGo ? 0 : phase === "over" ? 2 : 1);

function MyGame(props: { listing: Listing }): JSX.Element {
  const card = () => cardOf(props.listing.game);
  return (
    <A
      class="card my-game"
      classList={{ "my-game-waiting": props.listing.yourGo }}
      href={playPath(props.listing.game, props.listing.id)}
    >
      <span class="cover">
        <Suspense>
          <Dynamic component={card()?.Cover} />
        </Suspense>
      </span>
      <span class="my-game-words">
        <h3>{card()?.name}</h3>
        <span class="hint">{props.listing.line}</span>
      </span>
      <Show when={props.listing.yourGo}>
        <span class="your-go">Your go</span>
      </Show>
      <Icon name="forward" />
    </A>
  );
}

export default function Home(): JSX.Element {
  const [stored] = createResource(() => allListings().catch(() => null));
  const listings = (): Listing[] => (stored() ?? []).toSorted((a, b) => rank(a) - rank(b) || b.at - a.at);
  const waiting = (): Listing[] => listings().filter(({ yourGo }) => yourGo);
  const [panel, setPanel] = createSignal<string>();
  return (
    <div class="screen">
      <main class="page">
        <Masthead>
          <IconButton icon="settings" label="Settings" onClick={() => setPanel("settings")} />
        </Masthead>
        <div class="page-body">
          <Show when={stored() === null}>
            <Notice tone="problem">
              This phone's storage is not working, so games cannot be listed. Keep their links.
            </Notice>
          </Show>
          <Show when={!isSecureContext}>
            <Notice>
              This address is plain http. Games work, but the app cannot be installed, start without the
              server or send notifications.
            </Notice>
          </Show>
          <Show when={listings().length > 0}>
            <Section title="My games">
              <For each={listings()}>{(listing) => <MyGame listing={listing} />}</For>
            </Section>
          </Show>
          <Section title="Start a game">
            <div class="game-cards">
              <For each={CARDS}>
                {(card) => (
                  <A class="card game-card" href={`/${card.solo ? "solo" : "new"}/${card.id}`}>
                    <span class="cover">
                      <Suspense>
                        <card.Cover />
                      </Suspense>
                    </span>
                    <h3>{card.name}</h3>
                    <span>{card.blurb}</span>
                    <span class="hint">{card.players}</span>
                  </A>
                )}
              </For>
            </div>
          </Section>
        </div>
      </main>
      <Show when={waiting()[0]}>
        {(first) => (
          <Sheet
            title={`Your go in ${counted(waiting().length, "game")}`}
            actions={
              <A class="button button-primary" href={playPath(first().game, first().id)}>
                Continue {cardOf(first().game)?.name}
              </A>
            }
          />
        )}
      </Show>
      <Menu items={[SETTINGS_ITEM]} open={panel()} onOpen={setPanel} />
    </div>
  );
}
