import { A } from "@solidjs/router";
import { type JSX, Show } from "solid-js";
import * as v from "valibot";
import { browserOffers, canInstall, isUninstalledIos } from "#web/app/install.ts";
import type { MenuItem } from "#web/play/menu/menu.tsx";
import { persisted } from "#web/storage/persisted.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";

const [declined, setDeclined] = persisted("install.declined", v.boolean(), false);

export function InstallOffer(props: { onInstall(): void }): JSX.Element {
  return (
    <Show when={canInstall() && !declined() && (browserOffers() || isUninstalledIos())}>
      <Notice onDismiss={() => setDeclined(true)} action={<Button onClick={props.onInstall}>Install</Button>}>
        Keep Sandtable on your home screen. It starts with no signal.
      </Notice>
    </Show>
  );
}

function OnIos(): JSX.Element {
  return (
    <>
      <p>Tap Share in the browser, then Add to Home Screen.</p>
      <p>
        The installed app starts with no games. To bring your online games, make a code here, then tap Join in
        the app and enter it.
      </p>
      <A class="button button-primary" href="/move">
        Move my player
      </A>
    </>
  );
}

/** For the browsers that have no prompt to raise. */
export const INSTALL_ITEM: MenuItem = {
  id: "install",
  title: "Install the app",
  icon: "plus",
  panel: () => (
    <div class="stack">
      <Show when={!isUninstalledIos()} fallback={<OnIos />}>
        <p>Open the browser's menu, and choose Install, Add to Home Screen or Add to Dock.</p>
        <p>If it has none of these, a bookmark does as well: this page already opens with no signal.</p>
      </Show>
    </div>
  ),
};
