import { createSignal, For, type JSX, Show } from "solid-js";
import { hasResigned, isOver } from "#shared/room/state/status.ts";
import type { GameCard } from "#web/play/contract.ts";
import { Resigning } from "#web/play/menu/leaving.tsx";
import { Menu } from "#web/play/menu/menu.tsx";
import { roomItems } from "#web/play/menu/room-items.tsx";
import { Bar } from "#web/play/status/bar.tsx";
import { createSaid } from "#web/session/said.ts";
import type { Session } from "#web/session/session.ts";
import { syncWords } from "#web/session/sync-words.ts";
import { Button } from "#web/ui/button.tsx";

/** A game that cannot be drawn. Nothing here runs its rules, so it can still be resigned, exported or deleted. */
export function Broken(props: { session: Session; card: GameCard; why: string }): JSX.Element {
  const { session } = props;
  const [panel, setPanel] = createSignal<string>();
  const items = roomItems(session, props.card, createSaid(session));
  const playing = (): number[] => session.seats().filter((seat) => !hasResigned(session.room(), seat));
  return (
    <div class="screen">
      <Bar
        title={props.card.name}
        status={syncWords(session.sync(), session.local, "Saved and sent")}
        onMenu={() => setPanel("menu")}
      />
      <main class="page-centred">
        <h2>This game cannot be shown</h2>
        <p>{props.why}</p>
        <p class="hint">Nothing is lost. An update may mend it, and the menu can export it.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
        <Show when={!isOver(session.room())} fallback={<p>The game is over.</p>}>
          <For each={playing()}>
            {(seat) => <Resigning session={session} seat={seat} onDone={() => undefined} />}
          </For>
        </Show>
      </main>
      <Menu items={items} open={panel()} onOpen={setPanel} />
    </div>
  );
}
