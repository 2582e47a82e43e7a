import { createSignal, type JSX, onMount, Show } from "solid-js";
import * as v from "valibot";
import { type GameFile, historyOf } from "#shared/room/files/game-file.ts";
import type { Moment } from "#shared/room/files/moments.ts";
import { withAbout } from "#shared/room/protocol/about.ts";
import type { Sitter } from "#shared/room/protocol/rows.ts";
import { telling } from "#web/app/problems.ts";
import { shareLink } from "#web/app/share.ts";
import { createOnline, isGone, LONG_GAME } from "#web/session/games.ts";
import { persisted } from "#web/storage/persisted.ts";
import { Button } from "#web/ui/button.tsx";

/** A finished game that is on this phone alone has no link until a copy of it is put online. */
export function Sharing(props: { file: GameFile; title: string; moment: Moment }): JSX.Element {
  const { file } = props;
  const [path, keepPath] = persisted(`copy.${file.seal}`, v.string(), "");
  const [busy, setBusy] = createSignal(false);
  onMount(async () => path() && (await isGone(path().split("/").at(-1) ?? "")) && keepPath(""));
  async function upload(): Promise<void> {
    const sitters = file.seats.map(
      ({ name, bot }): Sitter => (bot ? { kind: "bot", bot } : { kind: "mine", name }),
    );
    const copy = { game: file.game, sitters, scenario: withAbout(file.scenario, file.about), finished: true };
    setBusy(true);
    await telling(async () => keepPath(await createOnline({ ...copy, history: historyOf(file) }, LONG_GAME)));
    setBusy(false);
  }
  const link = (): string => `${location.origin}${path()}?at=${props.moment}`;
  return (
    <Show
      when={path()}
      fallback={
        <div class="stack">
          <p>
            This game is only on this phone. A copy online can be watched by anyone with its link, names and
            secrets included. Its dice can be checked only from the exported file.
          </p>
          <Button variant="primary" icon="cloud" disabled={busy()} onClick={upload}>
            Put a copy online
          </Button>
        </div>
      }
    >
      <div class="stack">
        <p>
          The copy is online, at <a href={link()}>this link</a>. Open it to delete it.
        </p>
        <Button variant="primary" icon="share" onClick={() => shareLink(link(), props.title)}>
          Share the link
        </Button>
      </div>
    </Show>
  );
}
