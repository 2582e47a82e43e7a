import { A } from "@solidjs/router";
import { createEffect, createMemo, createSignal, For, type JSX, Show, Suspense } from "solid-js";
import { canInstall, promptToInstall } from "#web/app/install.ts";
import { createNow } from "#web/app/now.ts";
import { checkForUpdate } from "#web/app/updates.ts";
import { CARDS } from "#web/games/list.ts";
import { Menu } from "#web/play/menu/menu.tsx";
import { SETTINGS_ITEM } from "#web/play/menu/settings-item.tsx";
import { createMyGames } from "#web/session/my-games.ts";
import { Button, IconButton } from "#web/ui/button.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Section } from "#web/ui/section.tsx";
import { CREDITS_ITEM } from "./home/credits.tsx";
import { HomeSheet } from "./home/home-sheet.tsx";
import { INSTALL_ITEM, InstallOffer } from "./home/installing.tsx";
import { MyGamesSection } from "./home/my-games.tsx";
import { ImportList } from "./import/import-list.tsx";
import { Masthead } from "./masthead.tsx";
import "./home.css";

export default function Home(): JSX.Element {
  const games = createMyGames();
  // A phone may hold the only copy of a game or an order, so the browser should not clear it to make room.
  const some = createMemo(() => games.listings().length > 0);
  createEffect(() => some() && navigator.storage?.persist?.());
  createEffect(() => games.reach() === "outdated" && checkForUpdate());
  // A game's links may depend on the date, and this page can stay open past midnight.
  const now = createNow();
  const today = createMemo(() => new Date(now()), new Date(), {
    equals: (a, b) => a.toDateString() === b.toDateString(),
  });
  const [panel, setPanel] = createSignal<string>();
  const install = (): unknown => promptToInstall() || setPanel(INSTALL_ITEM.id);
  return (
    <div class="screen">
      <main class="page">
        <Masthead>
          <IconButton icon="settings" label="Settings" onClick={() => setPanel("settings")} />
        </Masthead>
        {/* Until my games are known, the cards below them have no place to stay in. */}
        <div class="page-body" classList={{ "home-loading": !games.loaded() }}>
          <Show when={games.unreadable()}>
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
          <Show when={some()}>
            <MyGamesSection games={games} />
            <InstallOffer onInstall={install} />
          </Show>
          <Section title="Start a game">
            <div class="game-cards">
              <For each={CARDS}>
                {(card) => (
                  <A
                    class="card game-card"
                    href={`/${card.templates ? "templates" : card.solo ? "solo" : "new"}/${card.id}`}
                  >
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
            <For each={CARDS.filter((card) => card.links)}>
              {(card) => (
                <nav class="game-links" aria-label={card.name}>
                  <span class="hint">More of {card.name}</span>
                  <For each={card.links?.(today())}>
                    {({ label, href }) => (
                      <A class="button button-plain" href={href}>
                        {label}
                      </A>
                    )}
                  </For>
                </nav>
              )}
            </For>
          </Section>
          <ImportList />
          <Section title="Design your own">
            <A class="button button-plain" href="/workshop">
              <Icon name="edit" /> Open the workshop
            </A>
          </Section>
          <nav class="menu" aria-label="More">
            <A class="button" href="/move">
              <Icon name="person" /> Move my player
            </A>
            <A class="button" href="/import">
              <Icon name="download" /> Import a game
            </A>
            <Show when={canInstall()}>
              <Button icon={INSTALL_ITEM.icon} onClick={install}>
                {INSTALL_ITEM.title}
              </Button>
            </Show>
            <Button icon={CREDITS_ITEM.icon} onClick={() => setPanel(CREDITS_ITEM.id)}>
              {CREDITS_ITEM.title}
            </Button>
          </nav>
        </div>
      </main>
      <HomeSheet games={games}>
        <A class="button" href="/join">
          <Icon name="scan" /> Join
        </A>
      </HomeSheet>
      <Menu items={[SETTINGS_ITEM, INSTALL_ITEM, CREDITS_ITEM]} open={panel()} onOpen={setPanel} />
    </div>
  );
}
